"""Turns the engine's rules and a seat's view into the arrays that the kernel works on."""
