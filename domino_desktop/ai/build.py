"""The former name of `kernel_loader`."""

from domino_desktop.ai.kernel_loader import is_compiled

__all__ = ["is_compiled"]
