"""The ideas for Matador."""

from domino_desktop.coach.ideas.idea import Proof, idea, keeps_as_many_replies, proof
from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.moves import Play
from domino_desktop.text import N_


@idea(
    N_("Save the matador"),
    N_("This spends a matador when there is no need."),
    N_("Keep your matadors for when nothing else fits. Often it is even better to draw."),
)
def save_the_matador(move: Prospect, other: Prospect) -> Proof | None:
    if not (other.bone and other.spends_matador) or move.spends_matador or other.goes_out:
        return None
    words = N_("A matador goes on any end, so the {bone} is worth keeping for later.")
    return proof(words, [other.bone], bone=other.bone)


@idea(
    N_("Close with a blank"),
    N_("This misses the chance to close an end with a blank."),
    N_("Only a matador goes on a blank. Leave one showing when you hold two matadors or more."),
)
def close_with_a_blank(move: Prospect, other: Prospect) -> Proof | None:
    matadors = [bone for bone in move.hand if move.rules.is_matador(bone)]
    if not isinstance(move.move, Play) or move.opened != 0 or other.opened == 0:
        return None
    if len(matadors) < 2 or not keeps_as_many_replies(move, other) or other.is_tighter_than(move):
        return None
    if len(move.fitting(move.view.seat)) < len(other.fitting(move.view.seat)):
        return None
    words = (
        N_("This leaves a blank, which takes only a matador, and you still hold {count}."),
        N_("This leaves a blank, which takes only a matador, and {name} still holds {count}."),
    )
    return proof(words, matadors, [move.move.arm], count=len(matadors))
