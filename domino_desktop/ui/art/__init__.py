"""Themes, and functions that paint bones, cloths, portraits and icons. It has no widgets."""
