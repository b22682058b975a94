"""A challenge's task beside the table, with how far it has got."""

from functools import partial

from PySide6.QtWidgets import QFrame

from domino_desktop.club.challenges import Challenge
from domino_desktop.club.goals import Goal
from domino_desktop.club.words import task_of, title_of
from domino_desktop.play.messages import Snapshot
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.cards import out_of_words
from domino_desktop.ui.progress.club_medals import challenge_medal
from domino_desktop.ui.widgets.basic import column, frame, row, spaced
from domino_desktop.ui.widgets.panel_label import panel_label

_ROOM = 180
"""What the medal leaves for words, in pixels."""


def challenge_card(theme: Theme, challenge: Challenge, snapshot: Snapshot) -> QFrame:
    is_done = snapshot.meets_challenge and not snapshot.aids
    # Large text needs the medal's room, or it would break within words.
    has_medal = theme.text_scale <= 1.25 * theme.zoom
    line = partial(panel_label, theme, room=_ROOM) if has_medal else partial(panel_label, theme)
    words = column(line(title_of(challenge), "strong"), line(_task(challenge), "caption"), gap=0)
    if state := _progress_words(challenge, snapshot):
        words.addWidget(line(state, "good" if is_done else "facts"))
    inside = row(margin=GAP)
    if has_medal:
        inside.addWidget(challenge_medal(theme, challenge, spaced(44), earned=is_done))
    inside.addLayout(words, 1)
    return frame(inside)


def challenge_news(before: Snapshot, snapshot: Snapshot) -> str:
    """For a screen reader: the task as the match opens, and then each step towards it."""
    challenge = snapshot.challenge
    if challenge is None or snapshot.view.standing.over:
        return ""
    if snapshot.fresh or snapshot.challenge_progress != before.challenge_progress:
        return f"{_task(challenge)} {_progress_words(challenge, snapshot)}".strip()
    return ""


def _task(challenge: Challenge) -> str:
    """The gap of a set position is soon out of date."""
    return _("Come from behind, and win.") if challenge.position else task_of(challenge)


def _progress_words(challenge: Challenge, snapshot: Snapshot) -> str:
    """Empty while there is nothing to count."""
    if snapshot.aids:
        return _("This try is only practice now.")
    if challenge.goal is not Goal.WIN and snapshot.meets_challenge:
        return _("Done! Now finish the match.")
    return out_of_words(snapshot.challenge_progress, challenge.count) * (challenge.count > 1)
