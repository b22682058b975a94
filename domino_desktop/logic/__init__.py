"""Logic boards: a puzzle for one, with its solver, its reasoning, its maker and its hints."""
