"""The layout's ends, and how each way of growing changes them when a bone is laid."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.primitives import copy


@cython.cfunc
@cython.nogil
@cython.inline
def end_of(move: cython.int) -> cython.int:
    return move >> 8 & k.END_MASK


@cython.cfunc
@cython.nogil
@cython.inline
def answer(s: cython.p_int, number: cython.int) -> cython.int:
    """The half that answers an end; -1 if only a matador does."""
    if s[k.MATADOR]:
        return s[k.HIGHEST] + 1 - number if number else -1
    return number


@cython.cfunc
@cython.nogil
@cython.inline
def answers(s: cython.p_int, ends: cython.int) -> cython.int:
    """A mask of the halves that answer a mask of ends."""
    halves: cython.int = 0
    for end in range(s[k.END_COUNT]):
        half = answer(s, s[k.NUMBERS + end])
        if ends >> end & 1 and half >= 0:
            halves |= 1 << half
    return halves


@cython.cfunc
@cython.nogil
@cython.inline
def every_end(s: cython.p_int) -> cython.int:
    return (1 << s[k.END_COUNT]) - 1


@cython.cfunc
@cython.nogil
@cython.inline
def total(s: cython.p_int) -> cython.int:
    counted: cython.int = 0
    for arm in range(k.ARMS):
        counted += s[k.NUMBERS + arm] * s[k.HALVES + arm]
    return counted


@cython.cfunc
@cython.nogil
@cython.inline
def twin(s: cython.p_int, end: cython.int) -> cython.int:
    """The first end on which any play comes to the same as on this one."""
    if s[k.GROWTH] == k.TRAIN:
        return end
    for other in range(end):
        if (
            s[k.NUMBERS + other] == s[k.NUMBERS + end]
            and s[k.BARE] >> other & 1 == s[k.BARE] >> end & 1
            and (not s[k.MULTIPLES] or s[k.HALVES + other] == s[k.HALVES + end])
        ):
            return other
    return end


@cython.cfunc
@cython.nogil
@cython.inline
def copy_layout(s: cython.p_int, to: cython.p_int, source: cython.p_int) -> cython.void:
    """Each branch copies a fixed length, which the C compiler unrolls."""
    if s[k.GROWTH] < k.FOOT:
        copy(to, source, k.LINE_LAYOUT_SIZE)
    else:
        copy(to, source, k.LAYOUT_SIZE)


@cython.cfunc
@cython.nogil
def lay_hub(s: cython.p_int, number: cython.int) -> cython.void:
    s[k.LAID] = 1
    s[k.END_COUNT] = s[k.PLAYERS] + 1 if s[k.GROWTH] == k.TRAIN else k.ARMS
    s[k.BARE] = 0 if s[k.GROWTH] == k.TRAIN else every_end(s)
    for end in range(s[k.END_COUNT]):
        s[k.NUMBERS + end] = number


@cython.cfunc
@cython.nogil
@cython.inline
def grow_line(s: cython.p_int, move: cython.int, crosswise: cython.int) -> cython.void:
    if move & k.LEAD:
        s[k.END_COUNT] = 2
        s[k.NUMBERS], s[k.NUMBERS + 1] = move & 15, move >> 4 & 15
        s[k.HALVES] = s[k.HALVES + 1] = 1
        return
    if s[k.LAID] == 1 and s[k.NUMBERS] == s[k.NUMBERS + 1] and s[k.GROWTH] != k.SNIFF:
        # With one side covered, a led doublet is a crosswise doublet at the other end.
        s[k.HALVES] = s[k.HALVES + 1] = 2
    s[k.NUMBERS + end_of(move)] = move >> 4 & 15
    s[k.HALVES + end_of(move)] = 1 + crosswise


@cython.cfunc
@cython.nogil
@cython.inline
def open_up_and_down(s: cython.p_int, halves: cython.int) -> cython.void:
    s[k.END_COUNT] = k.ARMS
    s[k.NUMBERS + 2] = s[k.NUMBERS + 3] = s[k.SPUN]
    s[k.HALVES + 2] = s[k.HALVES + 3] = halves


@cython.cfunc
@cython.nogil
def spin(s: cython.p_int, move: cython.int, crosswise: cython.int) -> cython.void:
    """Makes the spinner of the doublet just laid."""
    in_line: cython.int = 3 if move & k.LEAD else 1 << end_of(move)
    s[k.SPUN] = move & 15
    if s[k.GROWTH] == k.SIDES_FIRST:
        s[k.BARE] = in_line
    elif s[k.GROWTH] == k.CROSS:
        s[k.BARE] = in_line | 12
        open_up_and_down(s, 0)
    else:
        # A sniff's bare halves count, and its bare long sides do not.
        for arm in range(2):
            if in_line >> arm & 1:
                s[k.HALVES + arm] = 1 - crosswise
        open_up_and_down(s, crosswise)


@cython.cfunc
@cython.nogil
def grow_foot(s: cython.p_int, end: cython.int) -> cython.void:
    """The first toe takes the place of the end that the foot is on."""
    count = s[k.END_COUNT]
    s[k.NUMBERS + count] = s[k.NUMBERS + count + 1] = s[k.NUMBERS + end]
    s[k.BARE] = 1 << end | 3 << count
    s[k.END_COUNT] = count + 2


@cython.cfunc
@cython.nogil
def lay(s: cython.p_int, move: cython.int) -> cython.void:
    """Changes only the layout."""
    end, outer, growth = end_of(move), move >> 4 & 15, s[k.GROWTH]
    doublet: cython.int = move & 15 == outer and not s[k.MATADOR]
    s[k.BARE] &= ~(1 << end)
    if growth < k.FOOT:
        crosswise: cython.int = doublet and not move & k.LENGTHWISE
        grow_line(s, move, crosswise)
        if doublet and growth != k.LINE and s[k.SPUN] < 0:
            spin(s, move, crosswise)
        elif s[k.SPUN] >= 0 and s[k.END_COUNT] == 2 and not s[k.BARE]:
            open_up_and_down(s, 0)
    elif not doublet:
        s[k.NUMBERS + end] = outer
    elif growth == k.FOOT:
        grow_foot(s, end)
    else:
        s[k.BARE] |= 1 << end
        s[k.DOUBLET_LAID_AT + end] = s[k.LAID]
    s[k.LAID] += 1
