"""The screen of logic boards."""
