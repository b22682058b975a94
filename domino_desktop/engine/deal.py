"""Shuffles, the lot and the deal, all fixed by a deal number.

The stream is SHA-256 and the shuffle is written out here, so that a number gives the same deals on
every machine and in every release.
"""

import hashlib
import os
from dataclasses import dataclass
from itertools import count

from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.moves import Lay
from domino_desktop.engine.rules import Rules

DEAL_NUMBERS = range(1, 1_000_000_000)
_REDEALT_DOUBLETS = 5

Lot = tuple[tuple[tuple[int, Bone], ...], ...]
"""Each turning-up as (seat, bone) pairs. Only the seats that tied take part in the next."""


@dataclass(frozen=True, slots=True)
class Deal:
    hands: Hands
    boneyard: tuple[Bone, ...]
    leader: int
    table: tuple[Lay, ...] | None = None
    """For a position that was set up and not dealt: the bones already laid, which score nothing.

    Its hands may be of any size but empty, and `leader` is the seat to move.
    """


def new_deal_number() -> int:
    return DEAL_NUMBERS[int.from_bytes(os.urandom(8)) % len(DEAL_NUMBERS)]


def _shuffled(rules: Rules, stream: str) -> list[Bone]:
    bones = list(rules.bones)
    for place in range(len(bones) - 1, 0, -1):
        digest = hashlib.sha256(f"{stream} {place}".encode()).digest()
        other = int.from_bytes(digest) % (place + 1)
        bones[place], bones[other] = bones[other], bones[place]
    return bones


def deal_bones(rules: Rules, deal_number: int, round_number: int) -> tuple[Hands, tuple[Bone, ...]]:
    """The hands and the boneyard of a round, counted from 1."""
    size, hub = rules.hand_size, rules.hub_bone(round_number)
    for again in count():
        stream = f"deal {deal_number} {round_number}" + (f" again {again}" if again else "")
        bones = tuple(bone for bone in _shuffled(rules, stream) if bone != hub)
        hands = tuple(bones[seat * size : (seat + 1) * size] for seat in range(rules.players))
        doublets = max(sum(bone.is_doublet for bone in hand) for hand in hands)
        if not rules.redeal or doublets < _REDEALT_DOUBLETS:
            break
    return hands, bones[rules.players * size :]


def draw_lot(rules: Rules, deal_number: int, round_number: int = 1) -> Lot:
    """The bones turned up for a round's lead. The heaviest of the last turning-up leads."""
    seats = list(range(rules.players))
    stream = f"lot {deal_number}" + (f" round {round_number}" if round_number > 1 else "")
    lot: list[tuple[tuple[int, Bone], ...]] = []
    while len(seats) > 1:
        turned = tuple(zip(seats, _shuffled(rules, f"{stream} {len(lot)}"), strict=False))
        lot.append(turned)
        heaviest = max(bone.pips for _, bone in turned)
        seats = [seat for seat, bone in turned if bone.pips == heaviest]
    return tuple(lot)


def lot_winner(lot: Lot) -> int:
    return max(lot[-1], key=lambda turned: turned[1].pips)[0]
