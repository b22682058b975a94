"""Reads the lines that open a round: its hands, boneyard, leader and any set-up table."""

import re

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import IllegalMoveError, Turn
from domino_desktop.engine.moves import Lay, Lead, Play
from domino_desktop.engine.notation import BONE, halves_of, read_move
from domino_desktop.engine.round import Round, leader_by_rule
from domino_desktop.engine.rules import LeadRule, Rules
from domino_desktop.engine.scoring import Hands
from domino_desktop.record.errors import excerpt
from domino_desktop.record.keys import EMPTY_TABLE, begins_round, is_deal_line, misplaced, mover_of
from domino_desktop.record.lines import Line, Lines, items_of, squashed, whole_number
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.refusals import refusal_sentence

_MOST_LINES = 8
"""Four hands and the three other keys make seven, so a fault shows within this many."""
_MISSING_SHOWN = 5
_BONE = re.compile(f"((?<![0-9]){BONE})")
_WHY_LEADER = {
    LeadRule.HIGHEST: N_("Seat {seat} holds the highest bone, so it must lead this round."),
    LeadRule.ROTATE: N_("The lead goes round the table, so seat {seat} must lead this round."),
    LeadRule.WINNER: N_("Seat {seat} went out in the last round, so it must lead this one."),
}


def read_deal(lines: Lines, start: Line, rules: Rules, previous: Round | None) -> Deal:
    """The deal of the round that begins at `start`, which has been taken."""
    block: list[Line] = []
    while (line := lines.next) and len(block) < _MOST_LINES:
        if begins_round(line) or mover_of(line) is not None:
            break
        block.append(lines.take())
    dealer = _DealReader(rules, is_set_up=any(line.key == "table" for line in block))
    for line in block:
        dealer.read(line)
    hands, boneyard = dealer.hands(start), dealer.boneyard()
    leader = dealer.leader
    if dealer.table is None:
        ruled = leader_by_rule(rules, previous, hands)
        if ruled is not None and leader not in (None, ruled):
            sentence = _(_WHY_LEADER[_rule_in_force(rules, previous)])
            raise dealer.given["leader"].error(sentence, seat=ruled + 1)
        if leader is None:
            leader = _first_mover(lines.next, rules) if ruled is None else ruled
    return Deal(hands, boneyard, leader or 0, dealer.table)


def _rule_in_force(rules: Rules, previous: Round | None) -> LeadRule:
    if previous is None:
        return rules.first_lead
    was_blocked = previous.result is not None and previous.result.went_out is None
    if rules.later_leads is LeadRule.WINNER and was_blocked:
        return LeadRule.ROTATE
    return rules.later_leads


def _first_mover(line: Line | None, rules: Rules) -> int:
    number = mover_of(line) if line else None
    return 0 if line is None or number is None else line.seat(number, rules.players)


class _DealReader:
    """Takes a deal's lines in the order written, so that a fault is found where it first shows."""

    def __init__(self, rules: Rules, *, is_set_up: bool) -> None:
        self._rules = rules
        self._is_set_up = is_set_up
        self._placed: set[Bone] = set()
        self._hands: dict[int, tuple[Bone, ...]] = {}
        self._boneyard: tuple[Bone, ...] = ()
        self.given: dict[str, Line] = {}
        self.leader: int | None = None
        self.table: tuple[Lay, ...] | None = None

    def read(self, line: Line) -> None:
        if not is_deal_line(line):
            raise misplaced(line, in_round=True)
        hand = line.index("hand")
        key = line.key if hand is None else f"hand{hand}"
        if self.given.setdefault(key, line) is not line:
            raise line.error(_("“{key}” is given twice in this round."))
        if hand is not None:
            seat = line.seat(hand, self._rules.players)
            self._hands[seat] = self._hand(line)
        elif key == "boneyard":
            self._boneyard = self._bones(line)
        elif key == "table":
            self.table = () if squashed(line.value) == EMPTY_TABLE else self._lays(line)
        elif (number := whole_number(line.value)) is not None:
            self.leader = line.seat(number, self._rules.players)
        else:
            raise line.error(_("“{key}” must be the number of a seat, not “{value}”."))

    def hands(self, start: Line) -> Hands:
        seats = range(self._rules.players)
        for seat in seats:
            if seat not in self._hands:
                raise start.error(_("“Hand {seat}” is missing from this round."), seat=seat + 1)
        return tuple(self._hands[seat] for seat in seats)

    def boneyard(self) -> tuple[Bone, ...]:
        rest = tuple(bone for bone in self._rules.bones if bone not in self._placed)
        line = self.given.get("boneyard")
        if line is None:
            return rest
        if rest:
            sentence = ngettext(
                "The boneyard is missing {count} bone: {bones}.",
                "The boneyard is missing {count} bones: {bones}.",
                len(rest),
            )
            more = " …" if len(rest) > _MISSING_SHOWN else ""
            shown = " ".join(map(str, rest[:_MISSING_SHOWN])) + more
            raise line.error(sentence, count=len(rest), bones=shown)
        return self._boneyard

    def _hand(self, line: Line) -> tuple[Bone, ...]:
        hand, size = self._bones(line), self._rules.hand_size
        if not hand:
            raise line.error(_("“{key}” has no bones."))
        if len(hand) != size and not self._is_set_up:
            sentence = ngettext(
                "“{key}” has {count} bone, but the hand size is {size}.",
                "“{key}” has {count} bones, but the hand size is {size}.",
                len(hand),
            )
            raise line.error(sentence, count=len(hand), size=size)
        return hand

    def _bones(self, line: Line) -> tuple[Bone, ...]:
        bones = []
        for written, after in _pieces(line):
            bones.append(self._place(line, written))
            _refuse_words(line, after)
        return tuple(bones)

    def _lays(self, line: Line) -> tuple[Lay, ...]:
        layout, lays = Layout(), []
        for written, after in _pieces(line):
            turn = Turn(self._rules, layout, (self._place(line, written),), 0, LeadRule.SET_UP)
            try:
                lay = read_move(" ".join((written, *items_of(after))), turn)
                if refusal := turn.check(lay):
                    raise IllegalMoveError(refusal)
            except IllegalMoveError as error:
                raise line.error(refusal_sentence(error.refusal, self._rules)) from None
            assert isinstance(lay, Lead | Play)
            layout = layout.lay(self._rules, lay)
            lays.append(lay)
        return tuple(lays)

    def _place(self, line: Line, written: str) -> Bone:
        bone = Bone.of(*halves_of(written))
        if bone.high > self._rules.highest:
            sentence = _("The {bone} is not in the set, which goes up to {highest}-{highest}.")
            raise line.error(sentence, bone=bone, highest=self._rules.highest)
        if bone in self._placed:
            raise line.error(_("The {bone} is dealt twice."), bone=bone)
        self._placed.add(bone)
        return bone


def _pieces(line: Line) -> list[tuple[str, str]]:
    """Each bone of a list as it was written, with the text up to the next."""
    before, *parts = _BONE.split(line.value)
    _refuse_words(line, before)
    return list(zip(parts[::2], parts[1::2], strict=True))


def _refuse_words(line: Line, between_bones: str) -> None:
    if words := items_of(between_bones):
        sentence = _("“{word}” is not a bone. Write a bone like 6-4.")
        raise line.error(sentence, word=excerpt(words[0]))
