"""The visual design: themes, bones, icons and the widgets that every screen shares."""
