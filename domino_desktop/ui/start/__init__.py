"""The home screen, the game chooser and house rules."""
