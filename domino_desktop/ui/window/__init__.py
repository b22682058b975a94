"""The main window: its stack of screens, the table of screens, and the menus' commands."""
