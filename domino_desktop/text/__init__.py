"""Facts into translated sentences: whole ones, with named placeholders and real plurals."""

from domino_desktop.text.catalogue import N_, _, ngettext

__all__ = ["N_", "_", "ngettext"]
