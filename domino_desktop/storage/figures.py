"""What is worked out from a match so that lists and charts need not replay it."""

import hashlib
from typing import NamedTuple

from domino_desktop.engine.bones import pips_of
from domino_desktop.engine.match import Aid, Level, Match
from domino_desktop.engine.round import Round
from domino_desktop.engine.scoring import Ending


class SeatFigures(NamedTuple):
    """One person's finished match. The fields are also columns of the `results` table."""

    seat: int
    side: int
    game: str
    level: str
    """Of the strongest computer on another side; empty if there was none."""
    people: int
    won: int
    score: int
    against: int
    """The best score of another side."""
    rounds: int
    rounds_won: int
    from_ends: int
    from_going_out: int
    from_blocks: int
    best_round: int
    best_play: int
    undo: int
    hints: int
    highest: int
    players: int
    hand_size: int
    computers: int
    deals: int
    """Rounds that the program shuffled. The figures below count only those."""
    first_deals: int
    pips: int
    doublets: int
    first_leads: int
    computer_pips: int
    computer_doublets: int
    computer_first_leads: int
    deal_number: int | None


def _course_of(match: Match) -> list[str]:
    """The rules, then every deal and move, as lines."""
    rules = match.rules
    lines = [f"{rules.game} {rules.target} {match.opening_scores} {match.date}"]
    for played in match.rounds:
        lines += (" ".join(map(str, sorted(hand))) for hand in played.deal.hands)
        lines += (f"{event.seat} {event.move}" for event in played.events)
    return lines


def fingerprint_of(match: Match) -> str:
    """The same for every copy of a match, whatever its players are called.

    Fingerprints are stored, so a change to them needs a migration.
    """
    text = "\n".join([*_course_of(match), str(match.scores)])
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def figures_of(match: Match) -> tuple[SeatFigures, ...]:
    """For each person in a finished match. Of two with the same name, only the first counts."""
    first_seats: dict[str, int] = {}
    for seat, player in enumerate(match.players):
        if player.level is None:
            first_seats.setdefault(player.name, seat)
    return tuple(_seat_figures(match, seat) for seat in first_seats.values())


def _seat_figures(match: Match, seat: int) -> SeatFigures:
    rules, rounds = match.rules, match.rounds
    side = rules.side_of(seat)
    computers = [other for other, player in enumerate(match.players) if player.level]
    levels = {match.players[other].level for other in computers if rules.side_of(other) != side}
    events = [event for played in rounds for event in played.events]
    won = [played.result for played in rounds if played.result and played.result.winner == side]
    # Hands that somebody typed in or arranged say nothing about the shuffle.
    shuffled = [played for played in rounds if match.deal_number and played.deal.table is None]
    return SeatFigures(
        seat,
        side,
        rules.game,
        next((level.value for level in reversed(Level) if level in levels), ""),
        rules.players - len(computers),
        int(match.winner == side),
        match.scores[side],
        max(score for other, score in enumerate(match.scores) if other != side),
        len(rounds),
        len(won),
        sum(event.points for event in events if rules.side_of(event.seat) == side),
        sum(result.points for result in won if result.ending is Ending.DOMINO),
        sum(result.points for result in won if result.ending is Ending.BLOCKED),
        max((played.scores[side] - played.opening_scores[side] for played in rounds), default=0),
        max((event.points for event in events if event.seat == seat), default=0),
        int(Aid.UNDO in match.aids),
        int(Aid.HINTS in match.aids),
        rules.highest,
        rules.players,
        rules.hand_size,
        len(computers),
        len(shuffled),
        sum(played.number == 1 for played in shuffled),
        *_dealt_to([seat], shuffled),
        *_dealt_to(computers, shuffled),
        match.deal_number,
    )


def _dealt_to(seats: list[int], rounds: list[Round]) -> tuple[int, int, int]:
    """Pips, doublets and first leads."""
    bones = [bone for played in rounds for seat in seats for bone in played.deal.hands[seat]]
    leads = sum(played.number == 1 and played.deal.leader in seats for played in rounds)
    return pips_of(bones), sum(bone.is_doublet for bone in bones), leads
