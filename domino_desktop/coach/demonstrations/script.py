"""Reads a game's demonstration from `resources/demonstrations`, and checks its cues."""

import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from domino_desktop.coach.demonstrations.cues import CUES, Moment
from domino_desktop.engine.awards import AwardCause, scores_after
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Move
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.files import resource_path
from domino_desktop.record.reader import read_record
from domino_desktop.text import _
from domino_desktop.text.results import goal_words

_OPENING, _CAPTIONED, _PLAIN = 1.2, 2.9, 0.9
"""Seconds for which a beat stays."""
_MOVE_LINE = re.compile(r"^\d:[^#\n]*#?(.*)$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Beat:
    """What is on show for a moment."""

    state: Round
    scores: tuple[int, ...]
    """Points are added as the captions explain them."""
    seconds: float
    caption: str = ""
    move: Move | None = None
    """The move that is acted out as it begins."""
    points: int = 0
    """What the caption says was scored."""
    counts_ends: bool = False
    shows_join: bool = False


@dataclass(frozen=True, slots=True)
class Demonstration:
    match: Match
    beats: tuple[Beat, ...]


def demonstration_of(rules: Rules) -> Demonstration:
    """Of the game as it is usually played, but with the goal of these rules."""
    return read_demonstration(_path(rules.game).read_text("utf-8"), goal_words(rules))


def has_demonstration(game: str) -> bool:
    """A game can be added as a row of options before it has one."""
    return _path(game).is_file()


def _path(game: str) -> Path:
    return resource_path("demonstrations", f"{game.lower().replace(' ', '-')}.domino")


def read_demonstration(text: str, goal: str) -> Demonstration:
    """A move's comment names its cues. Raises `ValueError` for one that is not true of it."""
    match = read_record(text)
    last = match.round
    states = [Round.start(last.rules, last.number, last.deal, last.opening_scores)]
    for event in last.events:
        states.append(states[-1].play(event.move))
    beats = [Beat(states[0], last.opening_scores, _OPENING)]
    for (before, after), comment in zip(pairwise(states), _MOVE_LINE.findall(text), strict=True):
        moment, names = Moment(before, after), comment.split()
        beats += (_cued(moment, names, at) for at in range(len(names)))
        if not names:
            beats.append(Beat(after, after.scores, _PLAIN, move=moment.event.move))
    return Demonstration(match, (*beats, Beat(last, last.scores, _CAPTIONED, goal)))


def _cued(moment: Moment, names: list[str], at: int) -> Beat:
    """The beat for one of a move's cues."""
    cue, move = CUES[names[at]], moment.event.move
    points = sum(map(moment.points, cue.causes))
    if not cue.is_true(moment) or (cue.causes and not points):
        raise ValueError(f"“{names[at]}” is not true of the move {move}")
    caption = _(cue.caption).format(points=points, total=moment.total)
    counts_ends = AwardCause.ENDS in cue.causes or "{total}" in cue.caption
    told = {AwardCause.ENDS, *(cause for name in names[: at + 1] for cause in CUES[name].causes)}
    shown = (award for award in moment.awards if award.cause in told or at == len(names) - 1)
    scores, acted = scores_after(moment.before.scores, shown), None if at else move
    return Beat(
        moment.after, scores, _CAPTIONED, caption, acted, points, counts_ends, cue.shows_join
    )
