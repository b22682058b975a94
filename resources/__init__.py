"""Icons, themes, sounds and lessons, installed as `domino_desktop.resources`."""
