"""The ids of a lesson pack in format 1, whose file holds none.

Up to 1.2.1, progress was stored under a hash of a question's words and of its record as the writer
of that day printed it. That hash becomes the question's id, so the printing here must never change.
"""

import hashlib
import re
from collections.abc import Collection, Iterable, Iterator

from domino_desktop.engine.choices import Hub
from domino_desktop.engine.match import Match
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.storage.entries import new_id

_OLD_ID = re.compile(r"(pack-[0-9a-f]{20})(-[0-9]+)?")
_FIRST_GAMES = (
    *("Draw", "Block", "Muggins", "Sniff", "Matador"),
    *("All Fives", "All Threes", "Partnership"),
)
_FIRST_OPTIONS = (
    *("highest", "players", "partners", "hand_size", "matching", "spinner", "multiples"),
    *("drawing", "reserve", "first_lead", "later_leads", "highest_is_set", "going_out"),
    *("blocked", "rounding", "target"),
)
_LATER_OPTIONS = {
    "direction": "clockwise",
    "redeal": "no",
    "partner_may_lead": "no",
    "both_partners_out": "no",
    "claiming": "no",
    "block_won_by": "side",
    "tied_block": "nothing",
    "double_blank": "0",
    "capicua": "0",
    "chuchazo": "0",
    "early_rounds": "no",
    "all_pass": "0",
    "lead_pass": "0",
    "first_score": "0",
    "finish": "target",
}
"""Each with the one value that record format 1 could stand for."""
_FIRST_VALUES = {
    "players": ("2", "3", "4"),
    "spinner": ("none", "sniff", "sides first"),
    "multiples": ("none", "5", "3"),
    "drawing": ("none", "forced", "free"),
    "first_lead": ("lot", "highest"),
    "later_leads": ("rotate", "winner", "highest"),
    "going_out": ("opponents", "combined"),
    "blocked": ("opponents", "difference", "combined"),
    **{field: (value,) for field, value in _LATER_OPTIONS.items()},
}
_HUB_OPTIONS = ("highest", "players", "hand_size", "direction", "double_blank", "rounds")


def old_question_id(
    words: Iterable[str], match: Match, count: str, moves: Iterable[str], earlier: Iterable[str]
) -> str:
    """`words` are the pack's title, and the question's title and text.

    A question that repeats one of the `earlier` ones in its pack has a number after the hash.
    """
    asked = "\n".join((*words, _record(match), count, *sorted(moves)))
    hashed = f"pack-{hashlib.sha256(asked.encode()).hexdigest()[:20]}"
    repeats = sum(each.startswith(hashed) for each in earlier)
    return f"{hashed}-{repeats + 1}" if repeats else hashed


def old_pack_id(question_ids: Collection[str]) -> str:
    """The same on every laptop that opens the pack. An empty draft has nothing to be known by."""
    if not question_ids:
        return new_id()
    return hashlib.sha256("\n".join(sorted(question_ids)).encode()).hexdigest()[:32]


def old_step_id(question_id: str) -> str | None:
    """What 1.2.1 stored the question's progress under, if it is as old as that."""
    found = _OLD_ID.fullmatch(question_id)
    return found[1] if found else None


def _record(match: Match) -> str:
    parts = (_header(match), *map(_round, match.rounds))
    return "\n".join("".join(f"{line}\n" for line in part) for part in parts)


def _header(match: Match) -> Iterator[str]:
    rules = match.rules
    is_first = rules.game in _FIRST_GAMES and all(
        _value(rules, field) in values for field, values in _FIRST_VALUES.items()
    )
    fields: tuple[str, ...] = _FIRST_OPTIONS if is_first else (*_FIRST_OPTIONS, *_LATER_OPTIONS)
    if rules.has_hub:
        fields = (*_HUB_OPTIONS, *["first_turn"] * (rules.hub is Hub.TRAINS))
    yield f"Dominoes record {1 if is_first else 2}"
    yield f"Game: {rules.game}"
    for field in fields:
        name = "Set" if field == "highest" else field.replace("_", " ").capitalize()
        yield f"{name}: {_value(rules, field)}"
    if any(match.opening_scores):
        yield _listed("Scores", match.opening_scores)
    yield "Seat 1: person"
    yield from (f"Seat {seat}: casual" for seat in range(2, rules.players + 1))


def _value(rules: Rules, field: str) -> str:
    value = getattr(rules, field)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value == 0 and field in ("multiples", "rounding") else str(value)


def _round(state: Round) -> Iterator[str]:
    deal = state.deal
    yield f"Round {state.number}"
    if deal.table is not None:
        yield f"Table: {', '.join(map(str, deal.table)) or 'empty'}"
    yield from (_listed(f"Hand {seat}", hand) for seat, hand in enumerate(deal.hands, 1))
    if deal.boneyard:
        yield _listed("Boneyard", deal.boneyard)
    yield f"Leader: {deal.leader + 1}"
    yield from (f"{event.seat + 1}: {event.move}" for event in state.events)


def _listed(key: str, items: Iterable[object]) -> str:
    return f"{key}: {' '.join(map(str, items))}"
