"""Reads the lines that open a round: its hands, boneyard, leader and any set-up table."""

from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.choices import LeadRule
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import IllegalMoveError, Turn
from domino_desktop.engine.moves import Lay
from domino_desktop.engine.notation import read_move
from domino_desktop.engine.round import Round, lead_rule_after, leader_by_rule
from domino_desktop.engine.rules import Rules
from domino_desktop.record.bone_lists import continues, is_one_move, listed_bones, refuse_words
from domino_desktop.record.keys import EMPTY_TABLE, begins_round, is_deal_line, misplaced
from domino_desktop.record.lines import Line, Lines, squashed
from domino_desktop.record.names import Seats
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.refusals import refusal_sentence

_MOST_LINES = 110
"""Eleven keys, and a line for each bone of the largest set: a fault shows within this many."""
_MISSING_SHOWN = 5
_WHY_LEADER = {
    LeadRule.HIGHEST: N_("Seat {seat} holds the highest bone, so it must lead this round."),
    LeadRule.LOWEST_DOUBLET: N_(
        "Seat {seat} holds the bone that opens, so it must lead this round."
    ),
    LeadRule.LOWEST: N_("Seat {seat} holds the bone that opens, so it must lead this round."),
    LeadRule.WINNING_HAND: N_("Seat {seat} won the last round, so it must lead this one."),
    LeadRule.LAST_TO_PLAY: N_("Seat {seat} laid the last bone, so it must lead this round."),
    LeadRule.ROTATE: N_("The lead goes round the table, so seat {seat} must lead this round."),
    LeadRule.WINNER: N_("Seat {seat} went out in the last round, so it must lead this one."),
}


def read_deal(
    lines: Lines, start: Line, rules: Rules, seats: Seats, previous: Round | None
) -> Deal:
    """The deal of the round that begins at `start`, which has been taken."""
    entries = _entries(lines, seats)
    is_set_up = any(entry[0].key == "table" for entry in entries)
    if is_set_up and rules.has_hub:
        line = next(entry[0] for entry in entries if entry[0].key == "table")
        raise line.error(_("A game with a hub cannot be set up with “{key}”. Write out its moves."))
    hub = rules.hub_bone(previous.number + 1 if previous else 1)
    dealer = _DealReader(rules, seats, hub, is_set_up=is_set_up)
    for entry in entries:
        dealer.read(entry)
    hands, boneyard = dealer.hands(start), dealer.boneyard()
    leader = dealer.leader
    if dealer.table is None:
        ruled = leader_by_rule(rules, previous, hands)
        if ruled is not None and leader not in (None, ruled):
            sentence = _(_WHY_LEADER[lead_rule_after(rules, previous)])
            raise dealer.given["leader"].error(sentence, seat=ruled + 1)
        if leader is None:
            leader = _first_mover(lines.next, seats) if ruled is None else ruled
    return Deal(hands, boneyard, leader or 0, dealer.table)


def _entries(lines: Lines, seats: Seats) -> list[list[Line]]:
    """The lines up to the first move, each with any that it is wrapped onto."""
    entries: list[list[Line]] = []
    for _line in range(_MOST_LINES):
        if (line := lines.next) is None or begins_round(line):
            break
        if entries and entries[-1][0].key != "leader" and continues(line, entries[-1][0]):
            entries[-1].append(lines.take())
        elif seats.hand_in(line) is not None or seats.move_in(line) is None:
            entries.append([lines.take()])
        else:
            break
    return entries


def _first_mover(line: Line | None, seats: Seats) -> int:
    move = seats.move_in(line) if line else None
    return move[0] if move else 0


class _DealReader:
    """Takes a deal's lines in the order written, so that a fault is found where it first shows."""

    def __init__(self, rules: Rules, seats: Seats, hub: Bone | None, *, is_set_up: bool) -> None:
        self._rules = rules
        self._seats = seats
        self._is_set_up = is_set_up
        self._hub = hub
        self._placed: set[Bone] = {hub} if hub else set()
        self._hands: dict[int, tuple[Bone, ...]] = {}
        self._boneyard: tuple[Bone, ...] = ()
        self.given: dict[str, Line] = {}
        self.leader: int | None = None
        self.table: tuple[Lay, ...] | None = None

    def read(self, entry: list[Line]) -> None:
        line = entry[0]
        seat = self._seats.hand_in(line)
        if seat is None and not is_deal_line(line):
            raise misplaced(line, in_round=True)
        key = line.key if seat is None else f"hand {seat}"
        if self.given.setdefault(key, line) is not line:
            raise line.error(_("“{key}” is given twice in this round."))
        if seat is not None:
            self._hands[seat] = self._hand(entry)
        elif key == "boneyard":
            self._boneyard = self._bones(entry)
        elif key == "table":
            is_empty = squashed(line.value) == EMPTY_TABLE and len(entry) == 1
            self.table = () if is_empty else self._lays(entry)
        elif (leader := self._seats.named(line, line.value)) is not None:
            self.leader = leader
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

    def _hand(self, entry: list[Line]) -> tuple[Bone, ...]:
        line, hand, size = entry[0], self._bones(entry), self._rules.hand_size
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

    def _bones(self, entry: list[Line]) -> tuple[Bone, ...]:
        bones = []
        for listed in listed_bones(entry, self._rules.highest):
            line = listed.line
            # A move that lacks its seat looks like the end of a wrapped list.
            is_again = line is not entry[0] and listed.bone in self._placed
            if is_again and is_one_move(line, self._rules.highest):
                raise misplaced(line, in_round=True)
            bones.append(self._place(line, listed.bone))
            refuse_words(line, listed.words)
        return tuple(bones)

    def _lays(self, entry: list[Line]) -> tuple[Lay, ...]:
        layout, lays = Layout(), []
        for listed in listed_bones(entry, self._rules.highest):
            line = listed.line
            turn = Turn(self._rules, layout, (self._place(line, listed.bone),), 0, LeadRule.SET_UP)
            try:
                lay = read_move(" ".join((listed.written, *listed.words)), turn)
                if refusal := turn.check(lay):
                    raise IllegalMoveError(refusal)
            except IllegalMoveError as error:
                raise line.error(refusal_sentence(error.refusal, self._rules)) from None
            assert isinstance(lay, Lay)
            layout = layout.lay(self._rules, lay)
            lays.append(lay)
        return tuple(lays)

    def _place(self, line: Line, bone: Bone) -> Bone:
        if bone.high > self._rules.highest:
            sentence = _("The {bone} is not in the set, which goes up to {highest}-{highest}.")
            raise line.error(sentence, bone=bone, highest=self._rules.highest)
        if bone not in self._rules.bones:
            raise line.error(
                _("The {bone} is left out of this game, so it is not dealt."), bone=bone
            )
        if bone == self._hub:
            raise line.error(_("The {bone} is this round’s hub, so it is not dealt."), bone=bone)
        if bone in self._placed:
            raise line.error(_("The {bone} is dealt twice."), bone=bone)
        self._placed.add(bone)
        return bone
