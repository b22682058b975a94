"""Which build of the search is in use."""


def is_compiled() -> bool:
    return False
