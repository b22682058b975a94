"""A package for each screen, or each group of screens. None imports another."""
