"""The errors for a wrong argument to the Python API."""


class WrongTypeError(TypeError, ValueError):
    """Names the argument and what it takes. Code that catches bad values catches this too."""

    def __init__(self, argument: str, takes: str, given: object) -> None:
        kind = "None" if given is None else type(given).__name__
        super().__init__(f"{argument} must be {takes}, not {kind}")


class NoSuchSeatError(IndexError, ValueError):
    """A seat that the table does not have."""
