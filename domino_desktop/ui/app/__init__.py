"""Starts the program: the application, and the commands that need Qt."""
