"""What separates two moves: facts of the view, odds from the search, and their words."""
