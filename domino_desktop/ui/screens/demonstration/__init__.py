"""The screen on which a game plays itself, with captions."""
