"""Pointers, bits and random numbers that behave alike compiled and uncompiled."""

from typing import Any

import cython

from domino_desktop.ai.kernel import fields as k

# Old processors have no instruction for these, and tables are quicker than arithmetic.
BIT_COUNTS = cython.declare(cython.char[65536])  # type: ignore[attr-defined]
LOWEST_BITS = cython.declare(cython.char[65536])  # type: ignore[attr-defined]


@cython.cfunc
def fill_bit_tables() -> None:
    mask: cython.int
    BIT_COUNTS[0] = LOWEST_BITS[0] = 0
    for mask in range(1, 65536):
        BIT_COUNTS[mask] = BIT_COUNTS[mask >> 1] + (mask & 1)
        LOWEST_BITS[mask] = 0 if mask & 1 else LOWEST_BITS[mask >> 1] + 1


fill_bit_tables()


@cython.cfunc
def address(buffer: Any) -> cython.size_t:
    return int(buffer.buffer_info()[0])


@cython.cfunc
def ints(buffer: Any) -> cython.p_int:
    if cython.compiled:
        return cython.cast(cython.p_int, address(buffer))
    else:
        return memoryview(buffer)  # type: ignore[return-value]


@cython.cfunc
def floats(buffer: Any) -> cython.p_float:
    if cython.compiled:
        return cython.cast(cython.p_float, address(buffer))
    else:
        return buffer  # type: ignore[no-any-return]


@cython.cfunc
def doubles(buffer: Any) -> cython.p_double:
    if cython.compiled:
        return cython.cast(cython.p_double, address(buffer))
    else:
        return buffer  # type: ignore[no-any-return]


@cython.cfunc
@cython.nogil
@cython.inline
def at(start: cython.p_int, offset: cython.int) -> cython.p_int:
    if cython.compiled:
        return start + offset
    else:
        return start[offset:]


@cython.cfunc
@cython.nogil
@cython.inline
def copy(to: cython.p_int, source: cython.p_int, count: cython.int) -> cython.void:
    if cython.compiled:
        memcpy(to, source, 4 * count)  # type: ignore[name-defined]  # noqa: F821
    else:
        to[:count] = source[:count]


@cython.cfunc
@cython.nogil
@cython.inline
def differ(one: cython.p_int, other: cython.p_int, count: cython.int) -> cython.bint:
    differences: cython.int = 0
    for index in range(count):
        differences |= one[index] ^ other[index]
    return differences != 0


@cython.cfunc
@cython.nogil
@cython.inline
def bits(mask: cython.int) -> cython.int:
    """How many bits are set, in a mask of at most 16."""
    return BIT_COUNTS[mask]  # type: ignore[no-any-return]


@cython.cfunc
@cython.nogil
@cython.inline
def lowest(mask: cython.int) -> cython.int:
    return LOWEST_BITS[mask]  # type: ignore[no-any-return]


@cython.cfunc
@cython.nogil
@cython.inline
def below(s: cython.p_int, limit: cython.int) -> cython.int:
    """A random number from the state's own stream, which is Lehmer's."""
    seed: cython.longlong = s[k.RANDOM]
    seed = seed * 48271 % 2147483647
    s[k.RANDOM] = seed
    return seed * limit >> 31


@cython.cfunc
@cython.nogil
@cython.inline
def uniform(s: cython.p_int) -> cython.double:
    """From 0 up to 1."""
    return below(s, 1 << 20) / 1048576.0
