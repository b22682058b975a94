"""The `replay` command: checks records and prints their score sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from domino_desktop.cli.batch import Report, batch_parser, parse_batch, run_batch
from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.match import Match
from domino_desktop.engine.round import Round
from domino_desktop.record.errors import printable
from domino_desktop.record.reader import Annotated
from domino_desktop.text import _
from domino_desktop.text.awards import award_label
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names
from domino_desktop.text.results import goal_words, match_verdict, round_story

_USUAL_CAUSES = (AwardCause.GOING_OUT, AwardCause.BLOCK, AwardCause.PENALTY)


def main(arguments: list[str]) -> int:
    parser = batch_parser("replay", "Check records and print their score sheets.")
    return run_batch(parse_batch(parser, arguments), _report)


def _report(record: Annotated) -> Report:
    return Report(summary(record.match), "\n".join(_score_sheet(record.match)))


def summary(match: Match) -> dict[str, object]:
    """What `--json` prints."""
    return {
        "scores": list(match.scores),
        "winner": _from_one(match.winner),
        "winners": [side + 1 for side in match.standing.winners],
        "rounds": [_round_summary(state) for state in match.rounds],
        "turn": _from_one(match.turn),
        "legal": [str(move) for move in match.legal_moves()],
    }


def _round_summary(state: Round) -> dict[str, object]:
    result = state.result
    return {
        "totals": [event.count.total for event in state.events if event.count],
        "end": str(result.ending) if result else None,
        "winner": _from_one(result.winner) if result else None,
        "points": result.points if result else 0,
        "scores": list(state.scores),
    }


def _from_one(index: int | None) -> int | None:
    return None if index is None else index + 1


def _score_sheet(match: Match) -> Iterator[str]:
    rules = match.rules
    players = tuple(replace(each, name=printable(each.name)) for each in match.players)
    names = Names.of(rules, players)
    if names.you is not None and players[names.you].name:
        # The record may be someone else's, so a person with a name is not "you".
        names = replace(names, you=None)
    yield f"{game_name(rules.game)} · {goal_words(rules)}"
    yield ""
    rows = [[_("Round"), *names.sides, ""]]
    if any(match.opening_scores):
        rows.append([_("Start"), *map(str, match.opening_scores), ""])
    for state in match.rounds:
        rows.append([str(state.number), *map(str, state.score_changes), _outcome(state, names)])
    rows.append([_("Total"), *map(str, match.scores), ""])
    yield from _aligned(rows)
    yield ""
    if match.is_over:
        yield match_verdict(match.view(0), names)
    elif match.turn is not None:
        moves = ", ".join(map(str, match.legal_moves()))
        yield _("Seat {seat} is to move: {moves}").format(seat=match.turn + 1, moves=moves)
    else:
        yield _("Round {number} is still to be dealt.").format(number=len(match.rounds) + 1)


def _outcome(state: Round, names: Names) -> str:
    if state.turn is not None:
        return _("In play")
    awards = state.result.awards if state.result else ()
    notable = (each for each in awards if each.lost or each.cause not in _USUAL_CAUSES)
    labels = dict.fromkeys(award_label(award, state.rules) for award in notable)
    return " · ".join((round_story(state.view(0), names).headline, *labels))


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Labels to the left, numbers to the right, and the last column as it comes."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *numbers, remark in rows:
        cells = map(str.rjust, numbers, widths[1:])
        yield "  ".join((label.ljust(widths[0]), *cells, remark)).rstrip()
