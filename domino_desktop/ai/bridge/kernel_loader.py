"""Loads the compiled kernel, or else its source."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from domino_desktop.ai.kernel import exports as kernel
else:
    try:
        kernel = import_module("domino_desktop.ai.compiled")
    except ImportError:
        kernel = import_module("domino_desktop.ai.kernel.exports")

__all__ = ["is_compiled", "kernel", "scaled"]

_SLOWER = 1200
"""How many times less work is asked of the uncompiled kernel."""


def is_compiled() -> bool:
    return kernel.__name__.endswith(".compiled")


def scaled(work: float) -> int:
    """An amount of work, cut down if the kernel is uncompiled."""
    return max(1, round(work if is_compiled() else work / _SLOWER))
