"""The main window, its menus and its stack of screens, and what it offers to every screen."""
