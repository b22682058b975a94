"""Turns a layout into positions on the table."""
