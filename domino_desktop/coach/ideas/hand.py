"""The ideas about one's own hand: what to get rid of, and what to keep."""

from domino_desktop.coach.ideas.idea import (
    Proof,
    gives_up_nothing,
    idea,
    is_free_to_choose_a_suit,
    keeps_as_many_replies,
    proof,
    suit_words,
)
from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.choices import Hub, Matching
from domino_desktop.engine.moves import Lead, Play
from domino_desktop.text import N_
from domino_desktop.text.ends import number_name


@idea(
    N_("Lead a doublet with company"),
    N_("There is a better bone to lead."),
    N_("Lead a doublet when you hold more of its suit. You shed it, and can follow it up."),
)
def escorted_lead(move: Prospect, other: Prospect) -> Proof | None:
    def is_escorted(each: Prospect) -> bool:
        lead = each.move
        return isinstance(lead, Lead) and each.lays_doublet and bool(each.held_with(lead.left))

    if not move.bone or not is_escorted(move) or is_escorted(other):
        return None
    if move.rules.matching is not Matching.SAME or move.gained < other.gained:
        return None
    words = (
        N_("The {bone} is hard to lay later, and you hold more {suit} to follow it."),
        N_("The {bone} is hard to lay later, and {name} holds more {suit} to follow it."),
    )
    number = move.bone.high
    lit = (move.bone, *move.held_with(number))
    return proof(words, lit, bone=move.bone, suit=suit_words(number))


@idea(
    N_("Doublets first"),
    N_("This passes up a chance to lay a doublet."),
    N_("Lay a doublet when you can. Other bones have two ways to fit, and it has only one."),
)
def doublet_early(move: Prospect, other: Prospect) -> Proof | None:
    if not (move.bone and move.lays_doublet) or other.lays_doublet:
        return None
    # A foot closes every other end for a while, so its replies cannot be compared.
    is_safe = gives_up_nothing if move.rules.hub is Hub.FEET else keeps_as_many_replies
    if not is_safe(move, other) or other.is_tighter_than(move, by=3):
        return None
    if other.is_heavier_than(move) and not move.is_tighter_than(other):
        return None
    words = N_("The {bone} fits only one number, so it should go while it can.")
    return proof(words, [move.bone], bone=move.bone)


@idea(
    N_("Keep a reply"),
    N_("This leaves an end with no answer in the hand."),
    N_("Leave ends that you can play on yourself, so that you are not stuck on your next turn."),
)
def keep_a_reply(move: Prospect, other: Prospect) -> Proof | None:
    if not gives_up_nothing(move, other) or len(move.answered) <= len(other.answered):
        return None
    seat = move.view.seat
    if len(other.answered) == len(other.ends_for(seat)) or other.is_tighter_than(move, by=2):
        return None
    if len(move.answered) == len(move.ends_for(seat)) > 1:
        every = (
            N_("After this, you still have a bone for every end."),
            N_("After this, {name} still has a bone for every end."),
        )
        return proof(every, move.fitting(seat), (end.arm for end in move.answered))
    shared = {end.number for end in other.answered}
    end = min(move.answered, key=lambda end: end.number in shared)
    words = (
        N_("After this, you still have a bone that goes on {end}."),
        N_("After this, {name} still has a bone that goes on {end}."),
    )
    lit = move.reading.going_on(end, move.hand)
    return proof(words, lit, [end.arm], end=number_name(end.number))


@idea(
    N_("Repeat your suit"),
    N_("This drops a suit that was going well."),
    N_("Open a number that you opened before, if you hold more. The others run out of it first."),
)
def repeat_your_suit(move: Prospect, other: Prospect) -> Proof | None:
    shown = move.reading.opened_by(move.view.seat)

    def repeats(each: Prospect) -> bool:
        return each.opened in shown

    number = move.opened
    if number is None or not repeats(move) or repeats(other) or not move.held_with(number):
        return None
    if not is_free_to_choose_a_suit(move, other):
        return None
    words = (
        N_("You opened {suit} before and hold more of them, so this brings them back."),
        N_("{name} opened {suit} before and holds more of them, so this brings them back."),
    )
    return proof(words, (*shown[number], *move.held_with(number)), suit=suit_words(number))


@idea(
    N_("Play your long suit"),
    N_("This makes no use of the longest suit in the hand."),
    N_("Open the number that you hold most of. You can follow it, and the others may not."),
)
def long_suit(move: Prospect, other: Prospect) -> Proof | None:
    numbers = range(move.rules.highest + 1)
    longest = max(sum(number in bone for bone in move.view.hand) for number in numbers)

    def opens_it(each: Prospect) -> bool:
        return each.opened is not None and len(each.held_with(each.opened)) >= max(2, longest - 1)

    if not (isinstance(move.move, Play) and opens_it(move)) or opens_it(other):
        return None
    if not is_free_to_choose_a_suit(move, other):
        return None
    words = (
        N_("You are rich in {suit}, so you can keep playing on the end that this opens."),
        N_("{name} is rich in {suit}, and can keep playing on the end that this opens."),
    )
    number = move.move.outer
    return proof(words, move.held_with(number), [move.move.arm], suit=suit_words(number))


@idea(
    N_("Shed weight"),
    N_("This keeps a heavier bone that could have gone."),
    N_("When nothing else decides, lay your heaviest bone. What you keep counts against you."),
)
def shed_weight(move: Prospect, other: Prospect) -> Proof | None:
    if not (move.bone and keeps_as_many_replies(move, other)):
        return None
    if not move.is_heavier_than(other):
        return None
    words = N_("The {bone} is the heavier bone, and a light hand is safer when the round ends.")
    return proof(words, [move.bone], bone=move.bone)
