"""The boards of Mexican Train and Chicken Foot, and the run that a player lines up."""
