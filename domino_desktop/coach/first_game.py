"""The first game: one short round of matching, which is won by going out and never counted."""

import random
from collections.abc import Iterable

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Draw, Lay, Lead, Move
from domino_desktop.engine.round import Round
from domino_desktop.engine.view import SeatView
from domino_desktop.text import N_, _

CHILD = 0
_HAND, _MOST_MOVES = 5, 20
_RULES = rules_for("Draw", drawing=Drawing.ONE, hand_size=_HAND)
_CREATURES = (
    N_("a fish"),
    N_("a snail"),
    N_("a rabbit"),
    N_("a butterfly"),
    N_("a frog"),
    N_("a starfish"),
    N_("a ladybird"),
)
"""By number, as in `ui/art/childrens_faces.py`. Each follows the word "find"."""


def first_round(chance: random.Random) -> Round:
    """One bone lies on the table, and the child, who moves first, can match it.

    A deal is shuffled again if the child cannot win it, or if it might end in a long run of draws.
    """
    while True:
        lead, *bones = chance.sample(_RULES.bones, len(_RULES.bones))
        hands = tuple(bones[:_HAND]), tuple(bones[_HAND : 2 * _HAND])
        deal = Deal(hands, tuple(bones[2 * _HAND :]), CHILD, (Lead(*lead),))
        state = Round.start(_RULES, 1, deal, (0, 0))
        is_easy = not lead.is_doublet and Draw() not in state.legal_moves()
        if is_easy and _is_short_and_winnable(state):
            return state


def _is_short_and_winnable(state: Round) -> bool:
    can_win, open_lines = False, [state]
    while open_lines:
        line = open_lines.pop()
        if line.turn is None:
            can_win = can_win or not line.hands[CHILD]
        elif len(line.events) == _MOST_MOVES:
            return False
        elif line.turn == CHILD:
            open_lines += map(line.play, line.legal_moves())
        else:
            open_lines.append(line.play(friends_move(line.view(line.turn))))
    return can_win


def friends_move(view: SeatView) -> Move:
    """The computer plays to be kind: it leaves the ends that the most unseen bones fit."""
    return max(view.legal_moves(), key=lambda move: _fitting_after(view, move, view.unseen))


def suggested_move(view: SeatView) -> Move:
    """The play that leaves the most of the hand fitting; or else the draw or the pass."""
    return max(view.legal_moves(), key=lambda move: _fitting_after(view, move, view.hand))


def _fitting_after(view: SeatView, move: Move, bones: Iterable[Bone]) -> int:
    if not isinstance(move, Lay):
        return 0
    ends = {end.number for end in view.layout.lay(view.rules, move).ends}
    return sum(bool(ends & {*bone}) for bone in bones if bone != move.bone)


def find_sentence(view: SeatView) -> str:
    one, other = (_(_CREATURES[end.number]) for end in view.layout.ends)
    if one == other:
        return _("Find {creature}.").format(creature=one)
    return _("Find {creature} or {other}.").format(creature=one, other=other)
