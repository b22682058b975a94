"""Keeps an error in a method that overrides Qt's from crashing the program on Python 3.11.

Before 3.12, an error from C, such as an IndexError or the use of a deleted widget, travels as a
bare message until something catches it. PySide takes that message for an exception object, and
crashes. Python does make the object at once if another exception is being handled, so the
window's thread is told that one always is. That covers pyqtgraph's overrides as well as ours.
"""

import ctypes
import sys

_STAND_IN = Exception("This is no fault. It only makes Python 3.11 build each error at once.")


def survive_override_errors() -> None:
    """Call it outside any `except` block or generator, whose end would undo it."""
    if sys.version_info < (3, 12):
        ctypes.pythonapi.PyErr_SetHandledException(ctypes.py_object(_STAND_IN))


def drop_stand_in(error: BaseException) -> None:
    """So that its traceback shows real errors alone."""
    while (earlier := error.__context__) is not None and earlier is not _STAND_IN:
        error = earlier
    error.__context__ = None
