"""The laid bones, their ends, and how each kind of layout grows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Hub, Matching, Spinner
from domino_desktop.engine.moves import MEXICAN, Arm, EndId, Lay, Lead, toes_of, train_of
from domino_desktop.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Laid:
    """A bone on the table. For the lead or a hub, `arm` is None and `inner` is its left half."""

    inner: int
    outer: int
    arm: EndId | None
    crosswise: bool
    spinner: bool
    parent: int | None = None
    """The index in `Layout.laid` of the bone that it touches."""

    @property
    def bone(self) -> Bone:
        return Bone.of(self.inner, self.outer)


@dataclass(frozen=True, slots=True)
class End:
    arm: EndId
    number: int
    halves: int
    """How many times `number` counts toward the total of the ends: 0, 1 or 2."""
    at: int
    """The index in `Layout.laid` of the bone that shows it."""


@dataclass(frozen=True, slots=True)
class Layout:
    laid: tuple[Laid, ...] = ()
    ends: tuple[End, ...] = ()
    """Every end that exists. `turn_state.open_ends` gives those that a seat may play on now."""
    spinner: int | None = None
    """Its index in `laid`."""

    @staticmethod
    def of(rules: Rules, lays: Iterable[Lay] = (), round_number: int = 1) -> "Layout":
        """The table before that round's deal, with any hub, and then those legal moves."""
        layout = Layout()
        if hub := rules.hub_bone(round_number):
            trains = (*map(train_of, range(rules.players)), MEXICAN)
            arms = trains if rules.hub is Hub.TRAINS else tuple(Arm)
            ends = tuple(End(arm, hub.high, 0, 0) for arm in arms)
            layout = Layout((Laid(*hub, None, True, False),), ends)
        for move in lays:
            layout = layout.lay(rules, move)
        return layout

    def end(self, arm: EndId) -> End | None:
        return next((end for end in self.ends if end.arm == arm), None)

    @property
    def terms(self) -> tuple[int, ...]:
        """The numbers that add up to the total of the ends."""
        return tuple(end.number for end in self.ends for _ in range(end.halves))

    @property
    def total(self) -> int:
        return sum(end.number * end.halves for end in self.ends)

    def shows_doublet(self, end: End) -> bool:
        laid = self.laid[end.at]
        return laid.inner == laid.outer

    def would_spin(self, rules: Rules, bone: Bone) -> bool:
        return bone.is_doublet and self.spinner is None and rules.spinner is not Spinner.NONE

    def lay(self, rules: Rules, move: Lay) -> "Layout":
        """The layout after a move that is known to be legal."""
        spins = self.would_spin(rules, move.bone)
        crosswise = move.bone.is_doublet and rules.matching is Matching.SAME
        at = len(self.laid)
        if isinstance(move, Lead):
            laid = Laid(move.left, move.right, None, crosswise, spins)
            # Alone, even a doublet counts each of its halves once.
            ends = (End(Arm.LEFT, move.left, 1, at), End(Arm.RIGHT, move.right, 1, at))
            grown = Layout((laid,), ends, at if spins else None)
        else:
            covered = next(end for end in self.ends if end.arm == move.arm)
            crosswise = crosswise and not move.lengthwise
            laid = Laid(move.inner, move.outer, covered.arm, crosswise, spins, covered.at)
            tip = End(covered.arm, move.outer, 1 + crosswise, at)
            tips = tuple(tip if end is covered else end for end in self.ends)
            grown = Layout((*self.laid, laid), tips, at if spins else self.spinner)
        grow = _FROM_HUB[rules.hub] if rules.has_hub else _FROM_LEAD[rules.spinner]
        return Layout(grown.laid, grow(grown), grown.spinner)


# Each way of growing is given the layout with only the covered end moved on, and gives its ends.
_Growth = Callable[[Layout], tuple[End, ...]]


def _grow_line(layout: Layout) -> tuple[End, ...]:
    if len(layout.laid) == 2 and layout.laid[0].crosswise:
        # With one side covered, a led doublet is a crosswise doublet at the other end.
        return tuple(replace(end, halves=2) if end.at == 0 else end for end in layout.ends)
    return layout.ends


def _grow_sniff(layout: Layout) -> tuple[End, ...]:
    laid, at = layout.laid[-1], len(layout.laid) - 1
    if not laid.spinner:
        return layout.ends
    # A sniff's bare halves count, and its bare long sides do not.
    in_line, across = (0, 1) if laid.crosswise else (1, 0)
    ends = (replace(end, halves=in_line) if end.at == at else end for end in layout.ends)
    return (*ends, *_faces_across(layout, at, across))


def _grow_sides_first(layout: Layout) -> tuple[End, ...]:
    ends, spinner = _grow_line(layout), layout.spinner
    if spinner is not None and len(ends) == 2 and all(end.at != spinner for end in ends):
        return (*ends, *_faces_across(layout, spinner, 0))
    return ends


def _grow_cross(layout: Layout) -> tuple[End, ...]:
    if layout.laid[-1].spinner:
        return (*layout.ends, *_faces_across(layout, len(layout.laid) - 1, 0))
    return layout.ends


def _grow_foot(layout: Layout) -> tuple[End, ...]:
    laid, at = layout.laid[-1], len(layout.laid) - 1
    if not laid.crosswise:
        return layout.ends
    toes = (End(toe, laid.outer, 0, at) for toe in toes_of(laid.outer))
    return (*(end for end in layout.ends if end.at != at), *toes)


def _grow_train(layout: Layout) -> tuple[End, ...]:
    return layout.ends


def _faces_across(layout: Layout, at: int, halves: int) -> tuple[End, ...]:
    return tuple(End(arm, layout.laid[at].outer, halves, at) for arm in (Arm.UP, Arm.DOWN))


_FROM_LEAD: dict[Spinner, _Growth] = {
    Spinner.NONE: _grow_line,
    Spinner.SNIFF: _grow_sniff,
    Spinner.SIDES_FIRST: _grow_sides_first,
    Spinner.CROSS: _grow_cross,
}
_FROM_HUB: dict[Hub, _Growth] = {Hub.TRAINS: _grow_train, Hub.FEET: _grow_foot}
