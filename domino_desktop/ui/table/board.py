"""The board: the middle of the table, where bones are laid. The hub games extend it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from domino_desktop.engine.layout import Laid
from domino_desktop.engine.moves import Lay
from domino_desktop.geometry.arrangement import Arrangement
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.places import Box, Place
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.camera import Camera, fitted
from domino_desktop.ui.table.painted import Painted
from domino_desktop.ui.table.table_state import TableState


@dataclass(frozen=True, slots=True)
class SeatArea:
    """A seat's part of the table."""

    plate: QRectF
    poses: tuple[Pose, ...]
    """One for each bone of the hand."""
    hidden: bool = False
    """The bones rest unseen at their poses."""
    chips: QRectF = field(default_factory=QRectF)
    """For the numbers that the seat lacks or, once the round is over, the count of its hand."""
    zone: QRectF = field(default_factory=QRectF)
    """Where a loose bone may be dropped to give it to the seat."""


class Hotspot(NamedTuple):
    """A part of a board that a screen reader names."""

    name: str
    box: QRectF
    toggles: str = ""
    """A click puts this in `Board.opened`, or takes it out."""


class Board:
    """It is made afresh for each state, and for each change to `opened`."""

    holds_seats: ClassVar[bool] = False
    """It places and paints the seats' plates, so that nobody sits round the table."""
    near_plate: ClassVar[bool] = True
    """There is a plate beside the rack."""
    zooms: ClassVar[bool] = True

    def __init__(
        self,
        state: TableState,
        room: QRectF,
        text_scale: float,
        largest: float,
        opened: frozenset[str] = frozenset(),
        line: Sequence[Lay] = (),
    ) -> None:
        """`largest` is the most that a laid bone's short side may be, in pixels.

        `line` has plays that might follow one another, which are shown as ghosts.
        """
        self.state, self.room, self.text_scale = state, room, text_scale
        self.largest, self.opened, self.line = largest, opened, line
        self.arrangement = self.arrange()

    @property
    def following(self) -> tuple[Laid, ...]:
        """The bones of `line`, as they would be laid."""
        rules, layout = self.state.rules, self.state.layout
        for move in self.line:
            layout = layout.lay(rules, move)
        return layout.laid[len(self.state.layout.laid) :]

    def arrange(self) -> Arrangement:
        return arrange(self.state.rules, self.state.layout)

    def line_places(self) -> Iterator[Place]:
        """Where the plays of `line` would land, for as long as they have room."""
        rules, layout = self.state.rules, self.state.layout
        for move in self.line:
            yield arrange(rules, layout).preview(move)
            layout = layout.lay(rules, move)

    def fit(self) -> Camera:
        """The camera that shows every bone, and the ghosts of `line`."""
        box = self.arrangement.extent if self.state.in_play else self.arrangement.bounds
        box = Box.around(box, *(place.box for place in self.line_places()))
        return fitted(box, self.room, self.largest)

    def seat_areas(self, camera: Camera) -> Mapping[int, SeatArea]:
        """By seat, where it `holds_seats`. The poses of the hand in the rack are not used."""
        return {}

    def items(self, theme: Theme, camera: Camera, lit: Collection[str]) -> Iterable[Painted]:
        """`lit` are the ends that take the bone in the player's fingers."""
        return ()

    def hotspots(self, camera: Camera) -> Iterable[Hotspot]:
        return ()

    def end_at(self, camera: Camera, point: QPointF) -> str | None:
        """The end that a point stands for, however far it is from that end's badge."""
        return None
