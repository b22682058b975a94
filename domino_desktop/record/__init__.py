"""The .domino text format: reading and writing."""
