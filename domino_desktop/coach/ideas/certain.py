"""The ideas that are plain facts: a win, a call, or an endgame that can be worked out."""

from domino_desktop.coach.ideas.idea import Proof, idea, proof
from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.moves import Muggins
from domino_desktop.text import N_
from domino_desktop.text.words import points_words


@idea(N_("Take the win"), N_("The match could be won right now."))
def take_the_win(move: Prospect, other: Prospect) -> Proof | None:
    if move.next_seat is not None or other.move in move.reading.winning:
        return None
    if move.move not in move.reading.winning:
        return None
    return proof(N_("This wins the match on the spot."), filter(None, [move.bone]))


@idea(N_("Call muggins"), N_("This lets a missed score go uncalled."))
def call_muggins(move: Prospect, other: Prospect) -> Proof | None:
    if move.move != Muggins() or other.move == Muggins() or not move.gained:
        return None
    words = N_("This takes the {points} just missed, and keeps the turn.")
    return proof(words, move.counted, points=points_words(move.gained))


@idea(N_("Work it out"), N_("This throws away a sure win of the round."))
def work_it_out(move: Prospect, other: Prospect) -> Proof | None:
    """Where the ends score, winning the round is too small a part of the story."""
    if move.rules.multiples or not (move.solved and move.solved[0]):
        return None
    if other.solved is None or other.solved[0]:
        return None
    words = N_("No bone is hidden any more, and this wins the round against any defence.")
    return proof(words, line=move.solved[1])
