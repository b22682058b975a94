"""The former home of `ui.transfers`."""

from domino_desktop.ui.transfers import back_up, restore

__all__ = ["back_up", "restore"]
