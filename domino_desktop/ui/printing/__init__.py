"""Pages to print or to save as PDF, in black on white."""
