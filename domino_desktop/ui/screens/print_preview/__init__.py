"""The screen that shows pages before they are printed or saved as a PDF."""
