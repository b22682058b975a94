"""The computer players. They are given a seat's view and nothing else."""
