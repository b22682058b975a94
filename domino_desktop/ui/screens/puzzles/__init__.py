"""The screens of puzzles, and of a step of the course Playing well."""
