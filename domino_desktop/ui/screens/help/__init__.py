"""The About and Keyboard shortcuts screens."""
