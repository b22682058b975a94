"""Reads what earlier releases stored. Nothing outside this package knows the old shapes."""
