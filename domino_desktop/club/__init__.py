"""The club: the ladder of regulars, their challenges, and the medals and prizes to be won."""
