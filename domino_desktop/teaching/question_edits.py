"""The changes that a teacher makes to a question. Each leaves it with a right answer."""

from dataclasses import replace
from typing import NamedTuple

from domino_desktop.coach.lessons.attempt import are_interchangeable, moves_named
from domino_desktop.coach.lessons.facts import COUNTS, ENDS, end_points
from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle, kind_name
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.teaching.pack import COUNT_QUESTIONS, Question, bare_position
from domino_desktop.text import _


class Words(NamedTuple):
    title: str
    text: str


def new_question(match: Match) -> Question:
    """About a position with a seat to move. It asks for the best score, or else for any play."""
    return asking_moves(Question("", "", bare_position(match)))


def asking_moves(question: Question) -> Question:
    match = question.match
    lays = [move for move in distinct_moves(match) if isinstance(move, Lay)]
    moves = _scoring_moves(match) or lays or distinct_moves(match)
    return _reworded(question, replace(question, moves=tuple(map(str, moves)), count=""))


def asking_number(question: Question, count: str) -> Question:
    return _reworded(question, replace(question, moves=(), count=count))


def with_position(question: Question, match: Match) -> Question:
    """The words stay, and so does as much of the answer as still holds."""
    moved = _reworded(question, replace(question, match=bare_position(match)))
    if question.count in counts_offered(match):
        return moved
    legal = {str(move) for move in match.legal_moves()}
    moves = tuple(each for each in question.moves if each in legal)
    if moves and question.text != usual_words(question).text:
        return replace(moved, moves=moves)
    return asking_moves(moved)


def with_move_toggled(question: Question, move: Move) -> Question:
    """The last right move stays right."""
    others = tuple(name for name in question.moves if not _names(question, name, move))
    if len(others) == len(question.moves):
        return replace(question, moves=(*others, str(move)))
    return replace(question, moves=others or question.moves)


def is_right(question: Question, move: Move) -> bool:
    return any(_names(question, name, move) for name in question.moves)


def distinct_moves(match: Match) -> list[Move]:
    """The legal moves, with one for each set that differs only in which equal end it covers."""
    moves: list[Move] = []
    for move in match.legal_moves():
        if not any(are_interchangeable(move, other, match.round.layout) for other in moves):
            moves.append(move)
    return moves


def counts_offered(match: Match) -> list[str]:
    """The numbers that make sense in this position. In a hub game nobody adds up the ends."""
    counts = (count for count in COUNT_QUESTIONS if count != ENDS or not match.rules.has_hub)
    return [count for count in counts if COUNTS[count](match.round, match.turn or 0) is not None]


def usual_words(question: Question) -> Words:
    if question.count:
        title = _("Adding the ends") if question.count == ENDS else _("Counting")
        return Words(title, _(COUNT_QUESTIONS[question.count]))
    if _scoring_moves(question.match):
        return Words(_("Finding a score"), _("Find the play that scores the most."))
    if any(isinstance(move, Lay) for move in question.match.legal_moves()):
        return Words(_("Your move"), _("Find a bone that can be played, and lay it."))
    return Words(_("Your move"), _("What must you do now?"))


def _reworded(before: Question, after: Question) -> Question:
    """Words that the teacher has not touched follow what is asked."""
    puzzles = (Puzzle(kind, before.match, (), 1) for kind in Kind)
    made = [usual_words(before), *(Words(kind_name(each.kind), each.question) for each in puzzles)]
    titles, texts = zip(*made, ("", ""), strict=True)
    usual = usual_words(after)
    return replace(
        after,
        title=usual.title if before.title in titles else before.title,
        text=usual.text if before.text in texts else before.text,
    )


def _scoring_moves(match: Match) -> list[Move]:
    points = {move: end_points(match.round, move) for move in distinct_moves(match)}
    return [move for move in points if 0 < points[move] == max(points.values())]


def _names(question: Question, name: str, move: Move) -> bool:
    state = question.match.round
    return any(are_interchangeable(named, move, state.layout) for named in moves_named(name, state))
