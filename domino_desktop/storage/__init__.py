"""Keeps matches, profiles, progress, drafts and settings on disk, and knows no rule of play."""
