"""Review of a record, and setting up a position."""
