"""Loops that serve only to teach the computer and to measure it. They run only when compiled."""
