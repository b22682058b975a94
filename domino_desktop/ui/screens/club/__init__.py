"""The club: its ladder of regulars, their challenges, and its prizes."""
