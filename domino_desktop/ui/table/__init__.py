"""The table: a scene that shows a seat's view and takes the player's moves."""
