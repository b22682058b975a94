"""What is worked out from a match so that lists and charts need not replay it."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from domino_desktop.career.daily import day_of
from domino_desktop.career.feats import feats_of, points_by_play
from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.bones import pips_of
from domino_desktop.engine.choices import LeftOut
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.match import LADDER, Aid, Match, people_seats
from domino_desktop.engine.round import Round
from domino_desktop.engine.seating import rival_regulars
from domino_desktop.storage.match_details import MatchDetails

EDITION = 3
"""Raise it when any figure is worked out differently, and stored matches are replayed for it."""


class SeatFigures(NamedTuple):
    """One person's finished match. The fields are stored by name, and are columns of `results`."""

    seat: int
    side: int
    game: str
    level: str
    """Of the strongest computer on another side; empty if there was none."""
    people: int
    won: int
    """Alone or with other sides."""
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
    margin: int = 0
    """Positive when the side ended ahead, whichever way the game counts."""
    low_wins: int = 0
    shared: int = 0
    from_bonuses: int = 0
    from_penalties: int = 0
    hub_pips: int | None = None
    """The pips of the hubs, or of the 0-0 that is left out, which the counted deals lacked."""
    family: str = ""
    rated_against: str = ""
    """Each other side's levels and the result against it, as in `4+5:1`; empty if unrated."""
    rated_with: str = ""
    """The partner's level."""
    daily: str = ""
    feats: str = ""
    """Separated by spaces."""
    rivals: str = ""
    """The ids of the regulars on other sides, separated by spaces."""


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


def figures_of(match: Match, details: MatchDetails | None = None) -> tuple[SeatFigures, ...]:
    """For each person in a finished match."""
    details = details or MatchDetails()
    shuffled = [each for each in match.rounds if not details.unrated and _was_shuffled(match, each)]
    figures = (_seat_figures(match, seat, shuffled) for seat in people_seats(match.players))
    if details.has_twin:
        figures = (each._replace(feats="") for each in figures)
    if details.for_fun or details.has_twin:
        return tuple(each._replace(rated_against="", rated_with="") for each in figures)
    return tuple(figures)


def _was_shuffled(match: Match, played: Round) -> bool:
    """Hands that somebody typed in or arranged say nothing about the shuffle, or the player."""
    if match.deal_number is None or played.deal.table is not None:
        return False
    try:
        own = replace(match, rounds=match.rounds[: played.number - 1]).next_round().round.deal
    except ValueError:
        return False
    hands = [[sorted(hand) for hand in deal.hands] for deal in (own, played.deal)]
    return hands[0] == hands[1] and own.leader == played.deal.leader


def _seat_figures(match: Match, seat: int, shuffled: list[Round]) -> SeatFigures:
    rules, rounds, standing = match.rules, match.rounds, match.standing
    side = rules.side_of(seat)
    computers = [other for other, player in enumerate(match.players) if player.level]
    levels = {match.players[other].level for other in computers if rules.side_of(other) != side}
    own, others = match.scores[side], (*match.scores[:side], *match.scores[side + 1 :])
    against = min(others) if standing.low_wins else max(others)
    by_round = [_gains(played, side) for played in rounds]
    gains: Counter[str] = sum(by_round, Counter())
    hubs = [rules.hub_bone(played.number) for played in shuffled]
    lacks_a_doublet = rules.has_hub or rules.left_out is not LeftOut.NONE
    as_dealt = len(shuffled) == len(rounds) and not any(match.opening_scores)
    fair = as_dealt and not match.aids
    rated = fair and len(computers) == rules.players - 1
    partner = [match.players[other].level for other in rules.seats_of(side) if other != seat]
    day = day_of(match) if as_dealt else None
    return SeatFigures(
        seat,
        side,
        rules.game,
        next((level.value for level in reversed(LADDER) if level in levels), ""),
        rules.players - len(computers),
        int(side in standing.winners),
        own,
        against,
        len(rounds),
        sum(played.result is not None and played.result.winner == side for played in rounds),
        gains["ends"],
        gains["going out"],
        gains["blocks"],
        0 if standing.low_wins else max((each.total() for each in by_round), default=0),
        max((points for played in rounds for points in points_by_play(played, seat)), default=0),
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
        deal_number=match.deal_number,
        margin=against - own if standing.low_wins else own - against,
        low_wins=int(standing.low_wins),
        shared=int(side in standing.winners and standing.winner is None),
        from_bonuses=gains["bonuses"],
        from_penalties=gains["penalties"],
        hub_pips=pips_of(filter(None, hubs)) if lacks_a_doublet else None,
        family=GAMES[rules.game].family.value,
        rated_against=_results_by_side(match, side) if rated else "",
        rated_with="".join(map(str, partner)) if rated else "",
        daily=day.isoformat() if day else "",
        feats=" ".join(feats_of(match, seat)) if fair else "",
        rivals=" ".join(rival_regulars(match.players, rules.sides, side)),
    )


def _gains(played: Round, side: int) -> Counter[str]:
    """The points that a side's awards added, by their source. A wipe does not undo the earning."""
    sources = {
        AwardCause.ENDS: "ends",
        AwardCause.MUGGINS: "ends",
        AwardCause.GOING_OUT: "going out",
        AwardCause.BLOCK: "blocks",
    }
    gains: Counter[str] = Counter()
    for award in played.awards:
        if award.side == side and award.cause is not AwardCause.WIPE:
            source = "penalties" if played.rules.low_wins else sources.get(award.cause, "bonuses")
            gains[source] += award.gained
    return gains


def _results_by_side(match: Match, side: int) -> str:
    own, low_wins = match.scores[side], match.standing.low_wins
    results = []
    for other, score in enumerate(match.scores):
        if other != side:
            levels = (str(match.players[seat].level) for seat in match.rules.seats_of(other))
            result = 0.5 if score == own else int((own < score) == low_wins)
            results.append(f"{'+'.join(levels)}:{result}")
    return " ".join(results)


def _dealt_to(seats: list[int], rounds: list[Round]) -> tuple[int, int, int]:
    """Pips, doublets and first leads."""
    bones = [bone for played in rounds for seat in seats for bone in played.deal.hands[seat]]
    leads = sum(played.number == 1 and played.deal.leader in seats for played in rounds)
    return pips_of(bones), sum(bone.is_doublet for bone in bones), leads
