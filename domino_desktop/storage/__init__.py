"""Saved games, history, lesson progress and settings."""
