"""The computer players: how each level and each regular chooses its move."""
