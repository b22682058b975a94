"""The habits of good players, each with a name, words and a proof that shows on the table."""
