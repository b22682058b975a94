"""Each game shown in about twenty seconds, from a record whose comments name its captions."""
