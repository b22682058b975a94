"""A teacher's screens, and those on which pupils do the work."""
