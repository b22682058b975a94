"""The cabinet of a profile's trophies."""
