"""The players' careers: their profiles and matches, ratings, trophies and daily deals."""
