"""Widgets and words for profiles, ratings and trophies, which several screens share."""
