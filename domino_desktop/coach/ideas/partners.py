"""The ideas for playing with a partner. None holds if it makes room for the next opponent."""

from domino_desktop.ai.levels.conventions import covers
from domino_desktop.coach.ideas.idea import (
    Proof,
    gives_up_nothing,
    idea,
    is_free_to_choose_a_suit,
    proof,
    suit_words,
)
from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.moves import Play
from domino_desktop.text import N_


@idea(
    N_("Respect your partner"),
    N_("This covers the partner’s suit without need."),
    N_(
        "A number that your partner led or opened twice is their suit. Don’t cover it without need."
    ),
)
def respect_partner(move: Prospect, other: Prospect) -> Proof | None:
    partner, suits, covering = move.reading.partner, move.reading.partners_suits, other.move
    if partner is None or not isinstance(covering, Play) or not covers(covering, suits):
        return None
    if covers(move.move, suits) or not gives_up_nothing(move, other):
        return None
    if not move.is_tighter_than(other):
        return None
    words = (
        N_("You have shown {suit}, so your partner leaves that end open for you."),
        N_("{name} has shown {suit}, and a good partner leaves that end open."),
    )
    lit = move.reading.opened_by(partner)[covering.inner]
    return proof(words, lit, [covering.arm], seat=partner, suit=suit_words(covering.inner))


@idea(
    N_("Return your partner’s suit"),
    N_("This misses the chance to open the partner’s suit."),
    N_("Open your partner’s suit again when you can, so that they have somewhere to play."),
)
def return_partners_suit(move: Prospect, other: Prospect) -> Proof | None:
    partner, play = move.reading.partner, move.move
    if partner is None or not isinstance(play, Play):
        return None
    shown = move.reading.shown_by(partner)
    if play.outer not in shown or other.opened in shown:
        return None
    is_tighter = gives_up_nothing(move, other) and move.is_tighter_than(other)
    if not (is_tighter or is_free_to_choose_a_suit(move, other)):
        return None
    words = (
        N_("You have shown {suit}, so your partner puts one on the end for you."),
        N_("{name} has shown {suit}, and a good partner puts one on the end."),
    )
    lit = (*move.reading.opened_by(partner)[play.outer], play.bone)
    return proof(words, lit, [play.arm], seat=partner, suit=suit_words(play.outer))


@idea(
    N_("Know who has the hand"),
    N_("This risks a pass while first in the race to go out."),
    N_("With the fewest bones, you have the hand. Look after your own next play first."),
)
def have_the_hand(move: Prospect, other: Prospect) -> Proof | None:
    view = move.view
    if move.reading.partner is None or not view.layout.laid or not gives_up_nothing(move, other):
        return None
    if len(view.hand) > min(view.hand_sizes) or len(move.answered) <= len(other.answered):
        return None
    if not move.is_tighter_than(other):
        return None
    words = (
        N_("Nobody has fewer bones than you, so play to go out first. This keeps you a reply."),
        N_("Nobody has fewer bones than {name}, who plays to go out first and keeps a reply."),
    )
    ends = (end.arm for end in move.answered)
    return proof(words, move.fitting(view.seat), ends, seat=view.seat)
