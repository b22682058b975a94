"""The numbers of a lesson, each taken from the engine."""

from collections.abc import Callable

from domino_desktop.engine.bones import Bone, pips_of
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.engine.round import Round
from domino_desktop.text import _
from domino_desktop.text.awards import award_sentences
from domino_desktop.text.names import Names
from domino_desktop.text.results import round_story
from domino_desktop.text.words import sum_of, together

PLACEHOLDERS = ("bone", "weight", "ends", "open")
"""What the answer to a wrong move may say of that move."""
ENDS = "ends"


def end_points(state: Round, move: Move) -> int:
    """What a legal move scores from the ends."""
    count = state.play(move).events[-1].count
    return count.points if count else 0


def _halves_of_suit(state: Round, seat: int) -> list[int]:
    """For each bone of the set, how many halves show the number commonest in the hand."""
    halves = [half for bone in state.hands[seat] for half in bone]
    suit = max(halves, key=halves.count, default=0)
    return [bone.count(suit) for bone in state.rules.bones]


def _gain(state: Round, seat: int) -> int:
    side = state.rules.side_of(seat)
    return state.scores[side] - state.opening_scores[side]


def _best_score(state: Round, seat: int) -> int | None:
    if state.turn != seat or not state.rules.multiples:
        return None
    return max(end_points(state, move) for move in state.legal_moves())


def _bones_that_fit(state: Round, seat: int) -> int | None:
    return len({move.bone for move in state.legal_moves() if isinstance(move, Lay)})


COUNTS: dict[str, Callable[[Round, int], int | None]] = {
    ENDS: lambda state, seat: state.layout.total if state.layout.laid else None,
    "best score": _best_score,
    "bones that fit": _bones_that_fit,
    "hand": lambda state, seat: pips_of(state.hands[seat]),
    "boneyard": lambda state, seat: len(state.boneyard),
    "suit bones": lambda state, seat: sum(map(bool, _halves_of_suit(state, seat))),
    "suit halves": lambda state, seat: sum(_halves_of_suit(state, seat)),
    "gain": _gain,
    "their gain": lambda state, seat: _gain(state, state.rules.seat_after(seat)),
}
"""What a question may ask of the learner's seat. None means that there is no such number."""


def facts_of(bone: Bone, after: Round) -> dict[str, str]:
    """The values of `PLACEHOLDERS` for a bone that was just laid."""
    return {
        "bone": str(bone),
        "weight": sum_of(bone),
        "ends": sum_of(after.layout.terms),
        "open": together([str(end.number) for end in after.layout.ends]),
    }


def outcome_sentences(start: Round, state: Round, names: Names) -> list[str]:
    """The last points that were made since `start`, with their arithmetic."""
    view = state.view(names.you or 0)
    if state.turn is None:
        story = round_story(view, names)
        paying = sorted({award.side for award in view.awards}) if state.rules.low_wins else []
        return [story.headline, *story.details, *(story.sides[side] for side in paying)]
    last = state.events[-1] if len(state.events) > len(start.events) else None
    if last and last.awards:
        return award_sentences(last.awards, names)
    if last and last.count and last.seat == names.you:
        return [ends_sentence(state)]
    return []


def ends_sentence(state: Round) -> str:
    return _("The ends make {sum}.").format(sum=sum_of(state.layout.terms))
