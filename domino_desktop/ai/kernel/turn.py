"""The state within a turn: the ends open to a seat, its legal moves, and who moves next."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.ends import answer, answers, end_of, every_end, twin
from domino_desktop.ai.kernel.hands import drawable, is_wild, seat_after
from domino_desktop.ai.kernel.primitives import lowest


@cython.cfunc
@cython.nogil
@cython.inline
def is_open_doublet(s: cython.p_int, train: cython.int) -> cython.bint:
    return s[k.BARE] >> train & 1 != 0 and s[k.UNLAID + s[k.NUMBERS + train]] != 0


@cython.cfunc
@cython.nogil
def open_trains(s: cython.p_int, seat: cython.int) -> cython.int:
    if s[k.FIRST_TURNS] >> seat & 1:
        return 1 << seat
    oldest: cython.int = -1
    doublets = s[k.BARE]
    while doublets:
        train = lowest(doublets)
        doublets &= doublets - 1
        if is_open_doublet(s, train) and (
            oldest < 0 or s[k.DOUBLET_LAID_AT + train] < s[k.DOUBLET_LAID_AT + oldest]
        ):
            oldest = train
    return 1 << oldest if oldest >= 0 else 1 << seat | 1 << s[k.PLAYERS] | s[k.MARKERS]


@cython.cfunc
@cython.nogil
@cython.inline
def due_faces(s: cython.p_int) -> cython.int:
    """A mask of the faces of a cross, a hub or a foot that come before anything else."""
    return s[k.BARE] if k.CROSS <= s[k.GROWTH] <= k.FOOT else 0


@cython.cfunc
@cython.nogil
@cython.inline
def open_ends(s: cython.p_int, seat: cython.int) -> cython.int:
    """A mask of the ends on which the seat may play."""
    if s[k.GROWTH] == k.TRAIN:
        return open_trains(s, seat)
    return due_faces(s) or every_end(s)


@cython.cfunc
@cython.nogil
@cython.inline
def needs(s: cython.p_int, seat: cython.int) -> cython.int:
    """A mask of the halves that the seat could play."""
    return answers(s, open_ends(s, seat))


@cython.cfunc
@cython.nogil
def holds_any(s: cython.p_int, seat: cython.int, halves: cython.int) -> cython.bint:
    """Whether the seat has a matador, or a bone with one of those halves."""
    while halves:
        if s[k.HANDS + seat * k.ROW + lowest(halves)]:
            return True
        halves &= halves - 1
    return s[k.MATADORS + seat] != 0


@cython.cfunc
@cython.nogil
def is_blocked(s: cython.p_int) -> cython.bint:
    if drawable(s):
        return False
    # A pass raises a marker, so every train counts.
    halves = answers(s, due_faces(s) or every_end(s))
    for seat in range(s[k.PLAYERS]):  # noqa: SIM110
        if holds_any(s, seat, halves):
            return False
    return True


@cython.cfunc
@cython.nogil
def list_leads(s: cython.p_int, out: cython.p_int) -> cython.int:
    count: cython.int = 0
    for high in range(s[k.HIGHEST] + 1):
        for low in range(high + 1):
            held = s[k.HANDS + s[k.TURN] * k.ROW + high] >> low & 1
            if held and (s[k.REQUIRED_LEAD] < 0 or s[k.REQUIRED_LEAD] == 16 * high + low):
                out[count] = k.LEAD + high + 16 * low
                count += 1
    out[count] = k.PARTNER
    return count + s[k.PARTNER_MAY_LEAD]


@cython.cfunc
@cython.nogil
@cython.inline
def list_matches(s: cython.p_int, out: cython.p_int) -> cython.int:
    """The plays of every bone but the matadors."""
    count: cython.int = 0
    hand, ends = k.HANDS + s[k.TURN] * k.ROW, open_ends(s, s[k.TURN])
    for end in range(s[k.END_COUNT]):
        inner = answer(s, s[k.NUMBERS + end])
        row = s[hand + inner] if inner >= 0 and ends >> end & 1 else 0
        if not row or twin(s, end) != end:
            continue
        while row:
            outer = lowest(row)
            row &= row - 1
            if not is_wild(s, inner, outer):
                out[count] = inner + 16 * outer + k.END * end
                count += 1
            if inner == outer and s[k.GROWTH] == k.SNIFF and s[k.SPUN] < 0:
                out[count] = out[count - 1] + k.LENGTHWISE
                count += 1
    return count


@cython.cfunc
@cython.nogil
def add_matadors(s: cython.p_int, out: cython.p_int, count: cython.int) -> cython.int:
    for end in range(s[k.END_COUNT]):
        if twin(s, end) == end:
            for inner in range(s[k.HIGHEST] + 1):
                outer = s[k.HIGHEST] + 1 - inner if inner else 0
                if s[k.HANDS + s[k.TURN] * k.ROW + inner] >> outer & 1:
                    out[count] = inner + 16 * outer + k.END * end
                    count += 1
    return count


@cython.cfunc
@cython.nogil
@cython.inline
def move_without_bone(s: cython.p_int, matches: cython.int, plays: cython.int) -> cython.int:
    """The draw, pass or stop that is open to a seat with so many plays; 0 if none is."""
    drawing = s[k.DRAWING] if drawable(s) else k.NO_DRAWING
    if s[k.CHAIN_BEGUN] and not is_open_doublet(s, s[k.TURN]):
        return k.STOP
    if not plays:
        spent: cython.bint = drawing == k.DRAW_ONE and s[k.DRAWS_THIS_TURN] != 0
        return k.DRAW if drawing and not spent else k.PASS
    if drawing == k.FREE or (drawing == k.SPARE and not matches):
        return k.DRAW
    return k.DRAW_INSTEAD if drawing == k.INSTEAD and not s[k.DRAWS_THIS_TURN] else 0


@cython.cfunc
@cython.nogil
def list_moves(s: cython.p_int, out: cython.p_int) -> cython.int:
    """Returns how many. Of twin ends, only the first is used. Plays come first, and a call last."""
    if not s[k.LAID]:
        return list_leads(s, out)
    matches = list_matches(s, out)
    count: cython.int = add_matadors(s, out, matches) if s[k.MATADORS + s[k.TURN]] else matches
    out[count] = move_without_bone(s, matches, count)
    count += out[count] != 0
    out[count] = k.MUGGINS
    return count + (s[k.MISSED_POINTS] != 0)


@cython.cfunc
@cython.nogil
@cython.inline
def end_turn(s: cython.p_int) -> cython.void:
    """A seat with no bones is skipped. Some seat has bones, or the round would be over."""
    s[k.FIRST_TURNS] &= ~(1 << s[k.TURN])
    s[k.DRAWS_THIS_TURN] = s[k.CHAIN_BEGUN] = 0
    s[k.TURN] = seat_after(s, s[k.TURN])
    while not s[k.SIZES + s[k.TURN]]:
        s[k.TURN] = seat_after(s, s[k.TURN])


@cython.cfunc
@cython.nogil
@cython.inline
def turn_after_play(s: cython.p_int, move: cython.int) -> cython.void:
    seat = s[k.TURN]
    if s[k.GROWTH] == k.TRAIN:
        s[k.MARKERS] &= ~(1 << seat & 1 << end_of(move))
        s[k.DRAWS_THIS_TURN] = 0
        s[k.CHAIN_BEGUN] = s[k.FIRST_TURNS] >> seat & 1
        if s[k.CHAIN_BEGUN] or is_open_doublet(s, end_of(move)):
            return
    end_turn(s)
