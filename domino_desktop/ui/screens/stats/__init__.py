"""Charts of this match and of the player's history."""
