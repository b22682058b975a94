"""The ideas about the ends: keeping the other side out, and keeping an end for oneself."""

from statistics import fmean

from domino_desktop.coach.ideas.idea import (
    Proof,
    gives_up_nothing,
    idea,
    keeps_as_many_replies,
    proof,
    suit_words,
)
from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.blocks import bone_weight, hand_weight, lightest_sides
from domino_desktop.engine.choices import Matching
from domino_desktop.engine.moves import Move, Play
from domino_desktop.text import N_
from domino_desktop.text.ends import number_name
from domino_desktop.text.words import pips_words

_SAFE_PIPS = 3
"""A block that is closer than this is too close to call."""


def _block_outlook(move: Prospect) -> int:
    """1 for a sure block that its side should win, -1 for one that it should lose, and else 0."""
    if not move.blocks:
        return 0
    view, rules = move.view, move.rules
    average = fmean(bone_weight(rules, bone) for bone in move.reading.unseen)
    # In hundredths, since the rules weigh whole numbers.
    weights = [round(100 * average) * size for size in view.hand_sizes]

    def lightest(shift: int) -> tuple[int, ...]:
        weights[view.seat] = 100 * (hand_weight(rules, move.hand) + shift)
        return lightest_sides(rules, weights, view.seat)

    return 1 if lightest(_SAFE_PIPS) == (view.side,) else -(view.side not in lightest(-_SAFE_PIPS))


@idea(
    N_("Count the block"),
    N_("This misjudges who would win a block."),
    N_("Before you block, count. Block when your side is lighter, and never when it is heavier."),
)
def count_the_block(move: Prospect, other: Prospect) -> Proof | None:
    own, others = _block_outlook(move), _block_outlook(other)
    if own == 1 and not other.blocks:
        words = (
            N_("This blocks the round with {pips} in your hand, and the count should go your way."),
            N_("This blocks the round, and with {pips} in hand {name} should win the count."),
        )
        pips = pips_words(sum(bone.pips for bone in move.hand))
        return proof(words, (*move.hand, *move.suits_in_sight()), pips=pips)
    if others == -1 and not move.blocks:
        words = (
            N_("Another play would block the round, and you would probably lose the count."),
            N_("Another play would block the round, and {name} would probably lose the count."),
        )
        return proof(words, other.hand)
    return None


@idea(
    N_("Shut them out"),
    N_("This lets the next player off the hook."),
    N_("Leave only ends that the next player can’t have a bone for, and keep one for yourself."),
)
def shut_out(move: Prospect, other: Prospect) -> Proof | None:
    def shuts(each: Prospect) -> bool:
        seat = each.next_opponent
        return seat is not None and bool(each.answered) and not each.fitting(seat)

    seat = move.next_opponent
    if seat is None or not shuts(move) or shuts(other) or move.gained < other.gained:
        return None
    if not other.bone or move.spends_matador > other.spends_matador:
        return None
    words = (
        N_("After this, nothing that you could be holding fits any end."),
        N_("After this, nothing that {name} could be holding fits any end."),
    )
    lit = move.suits_in_sight(but=move.reading.holdings.lacks[seat])
    return proof(words, lit, (end.arm for end in move.ends_for(seat)), seat=seat)


@idea(
    N_("Keep the key"),
    N_("This gives up an end that nobody else could use."),
    N_("If only you can play on an end, play elsewhere. That end will wait for you."),
)
def keep_the_key(move: Prospect, other: Prospect) -> Proof | None:
    if not (isinstance(move.move, Play) and isinstance(other.move, Play)):
        return None
    reading, ends = move.reading, move.view.layout
    key, used = ends.end(other.move.arm), ends.end(move.move.arm)
    if not (key and used and gives_up_nothing(move, other)):
        return None
    is_kept = any(end.arm == key.arm != used.arm for end in move.own_ends)
    if not is_kept or not reading.going_on(used, reading.unseen):
        return None
    words = N_("Nobody else can play on {end}, so it is best to save that end for later.")
    lit = reading.going_on(key, reading.in_sight)
    return proof(words, lit, [key.arm], end=number_name(key.number))


@idea(
    N_("Make a hard end"),
    N_("This misses an end that nobody else could use."),
    N_("Open a number when you hold all that are left of it. That end is then yours alone."),
)
def hard_end(move: Prospect, other: Prospect) -> Proof | None:
    if not isinstance(move.move, Play) or not gives_up_nothing(move, other):
        return None
    end = next((end for end in move.own_ends if end.arm == move.move.arm), None)
    if end is None or any(each.number == other.opened for each in other.own_ends):
        return None
    if len(move.own_ends) <= len(other.own_ends):
        return None
    words = (
        N_("This opens {end}, and you hold every bone that can still go on it."),
        N_("This opens {end}, and {name} holds every bone that can still go on it."),
    )
    lit = move.reading.going_on(end, move.reading.in_sight)
    return proof(words, lit, [end.arm], end=number_name(end.number))


@idea(
    N_("Hit the pass"),
    N_("This forgets what the next player is out of."),
    N_("A player who passes or draws has none of the numbers showing. Put them back on the ends."),
)
def hit_the_pass(move: Prospect, other: Prospect) -> Proof | None:
    seat = move.next_opponent
    if seat is None or seat != other.next_opponent or not gives_up_nothing(move, other):
        return None
    lacks, needed = move.reading.holdings.lacks[seat], move.rules.needed
    hit, hit_anyway = (
        [end for end in each.ends_for(seat) if needed(end.number) in lacks]
        for each in (move, other)
    )
    if len(hit) <= len(hit_anyway) or other.is_tighter_than(move):
        return None
    number = needed(min(hit, key=hit_anyway.count).number) or 0
    words = (
        N_("You are out of {suit}, and this leaves an end that needs one."),
        N_("{name} is out of {suit}, and this leaves an end that needs one."),
    )
    ends = [end for end in hit if needed(end.number) == number]
    lit = (move.layout.laid[end.at].bone for end in ends)
    return proof(words, lit, (end.arm for end in ends), seat=seat, suit=suit_words(number))


@idea(
    N_("Square the ends"),
    N_("This misses the chance to make both ends alike."),
    N_("Make both ends the same number when you hold more of it. Nothing else can be played."),
)
def square(move: Prospect, other: Prospect) -> Proof | None:
    def squares(each: Prospect) -> bool:
        ends = each.layout.ends
        return len(ends) == 2 and ends[0].number == ends[1].number == each.opened

    number = move.opened
    if number is None or not squares(move) or squares(other) or move.lays_doublet:
        return None
    if not (move.rules.has_two_ends and move.answered and gives_up_nothing(move, other)):
        return None
    words = (
        N_("This leaves only {suit} to play on, and you still hold one for your next turn."),
        N_("This leaves only {suit} to play on, and {name} still holds one for the next turn."),
    )
    ends = (end.arm for end in move.layout.ends)
    return proof(words, move.held_with(number), ends, suit=suit_words(number))


@idea(
    N_("Cover their number"),
    N_("This leaves open a number that an opponent wants."),
    N_("Players open the numbers that they hold more of. Cover one that an opponent has opened."),
)
def cover_their_number(move: Prospect, other: Prospect) -> Proof | None:
    reading, play = move.reading, move.move
    theirs = {n: seat for seat in reversed(reading.opponents) for n in reading.shown_by(seat)}

    def covers(each: Move) -> bool:
        return isinstance(each, Play) and each.inner in theirs and each.outer not in theirs

    if not (isinstance(play, Play) and covers(play)) or covers(other.move):
        return None
    number, seat = play.inner, theirs[play.inner]
    if not any(number in bone for bone in reading.holdings.possible[seat]):
        return None
    if not gives_up_nothing(move, other) or other.is_tighter_than(move, by=2):
        return None
    words = (
        N_("You opened {suit} and may hold more of them, so this covers that end."),
        N_("{name} opened {suit} and may hold more of them, so this covers that end."),
    )
    lit = reading.opened_by(seat)[number]
    return proof(words, lit, [play.arm], seat=seat, suit=suit_words(number))


@idea(
    N_("Count the suit"),
    N_("This leaves the next player more bones that fit."),
    N_(
        "Count a suit on the table and in your hand. Leave the number with the fewest bones unseen."
    ),
)
def count_the_suit(move: Prospect, other: Prospect) -> Proof | None:
    seat, reading = move.next_opponent, move.reading
    if seat is None or seat != other.next_opponent or move.rules.matching is not Matching.SAME:
        return None
    if not keeps_as_many_replies(move, other) or not move.is_tighter_than(other):
        return None
    if other.is_heavier_than(move) and not move.is_tighter_than(other, by=2):
        return None
    anyway = {end.number for end in other.ends_for(seat)}
    ends = [end for end in move.ends_for(seat) if end.number not in anyway]
    end = min(ends, key=lambda end: len(reading.going_on(end, reading.unseen)), default=None)
    seen, whole = reading.going_on(end, reading.in_sight) if end else (), move.rules.highest + 1
    if end is None or 2 * len(seen) < whole - 1:
        return None
    words = (
        N_("You can see {count} of the {all} bones for {end}, so it is a good end to leave."),
        N_("{name} can see {count} of the {all} bones for {end}, so it is a good end to leave."),
    )
    whole = len(seen) + len(reading.going_on(end, reading.unseen))
    return proof(words, seen, [end.arm], count=len(seen), all=whole, end=number_name(end.number))
