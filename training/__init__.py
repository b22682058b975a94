"""Teaches the computer its policies and fits its levels. None of it ships with the product."""
