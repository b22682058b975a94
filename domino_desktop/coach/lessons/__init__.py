"""Lessons: what they are made of, how they are read, and how a step is played."""
