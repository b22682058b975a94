"""Only until the set-up screen imports `ui.match_draft`."""

from domino_desktop.ui.match_draft import Draft as Draft
