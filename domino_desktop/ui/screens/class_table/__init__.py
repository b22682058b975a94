"""How every profile is doing in the lessons."""
