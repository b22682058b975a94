"""Writes a match as a record, with every option, so that it never changes its meaning."""

import json
from collections.abc import Iterable, Iterator

from domino_desktop.engine.arguments import WrongTypeError
from domino_desktop.engine.match import NAME_LIMIT, Aid, Match
from domino_desktop.engine.round import Round
from domino_desktop.record.keys import EMPTY_TABLE, FORMAT, PERSON, SIGNATURE, written_value


def write_record(match: Match) -> str:
    """The text of a record that `read_record` turns back into the same match."""
    if not isinstance(match, Match):
        raise WrongTypeError("match", "a Match, such as read_record returns", match)
    parts = (_header(match), *map(_round, match.rounds))
    return "\n".join("".join(f"{line}\n" for line in part) for part in parts)


def _header(match: Match) -> Iterator[str]:
    yield f"{SIGNATURE} {FORMAT}"
    yield f"Game: {match.rules.game}"
    for option in match.rules.options:
        yield f"{option.name}: {written_value(option, getattr(match.rules, option.field))}"
    if any(match.opening_scores):
        yield _listed("Scores", match.opening_scores)
    for seat, player in enumerate(match.players, 1):
        yield f"Seat {seat}: {player.level or PERSON}"
        if player.name:
            yield f"Name {seat}: {_quoted(player.name[:NAME_LIMIT])}"
        if player.regular:
            yield f"Regular {seat}: {player.regular}"
    if match.deal_number is not None:
        yield f"Deal number: {match.deal_number}"
    if match.date:
        yield f"Date: {match.date}"
    if match.daily:
        yield f"Daily deal: {match.daily}"
    if match.aids:
        yield _listed("Aids", (aid for aid in Aid if aid in match.aids))


def _round(state: Round) -> Iterator[str]:
    deal = state.deal
    yield f"Round {state.number}"
    if deal.table is not None:
        yield f"Table: {', '.join(map(str, deal.table)) or EMPTY_TABLE}"
    for seat, hand in enumerate(deal.hands, 1):
        yield _listed(f"Hand {seat}", hand)
    if deal.boneyard:
        yield _listed("Boneyard", deal.boneyard)
    yield f"Leader: {deal.leader + 1}"
    for event in state.events:
        yield f"{event.seat + 1}: {event.move}"


def _listed(key: str, items: Iterable[object]) -> str:
    return f"{key}: {' '.join(map(str, items))}"


def _quoted(name: str) -> str:
    """A JSON string that escapes only what would not show, or would not survive an editor."""
    escaped = (json.dumps(each, ensure_ascii=not each.isprintable())[1:-1] for each in name)
    return f'"{"".join(escaped)}"'
