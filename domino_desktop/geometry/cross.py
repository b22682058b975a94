"""A chain of four arms about a spinner, and when its bones are laid afresh."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from domino_desktop.engine.layout import Laid
from domino_desktop.engine.moves import Arm
from domino_desktop.geometry.line import Line
from domino_desktop.geometry.pinwheel import NEAREST_WALL, Pinwheel, Shape, Trail, candidates
from domino_desktop.geometry.places import Box, Place, Point
from domino_desktop.geometry.snake import EAST, SOUTH, WEST

NOMINAL_AREA = (1030, 505)
"""In px. Choices are made for this area whatever the window, so that resizing only zooms."""
LARGEST = 60
"""In px. A short side over this counts as no better."""
RESCUE_GAIN = 1.03
"""How much larger the bones must become to be worth moving."""


@dataclass(frozen=True, slots=True)
class Cross:
    spinner: Place
    crosswise: bool
    wheel: Pinwheel
    shapes: Mapping[Arm, Shape]
    slots: tuple[tuple[Arm, int, bool] | None, ...]
    """For each laid bone: its arm from the spinner, its index there, and whether its inner half
    is the farther from the spinner. None for the spinner."""
    width: int

    @staticmethod
    def about_last(laid: Sequence[Laid], line: Line, width: int) -> "Cross":
        """The cross that a line becomes when its last bone is the spinner."""
        *before, spinner = laid
        x, y = line.places[-1].x, line.places[-1].y
        back = Arm.RIGHT if spinner.arm == Arm.LEFT else Arm.LEFT
        between = [at for at, bone in enumerate(before) if bone.arm == spinner.arm]
        beyond = [at for at, bone in enumerate(before) if bone.arm != spinner.arm]
        order = [*reversed(between), *beyond]
        # The lead points east, so it is backwards on an arm that runs west.
        slots = [
            (back, order.index(at), at in between or (bone.arm is None and back is Arm.LEFT))
            for at, bone in enumerate(before)
        ]
        shapes = dict.fromkeys(Arm, ()) | {back: tuple(before[at].crosswise for at in order)}
        angle = SOUTH if spinner.crosswise else WEST if spinner.arm == Arm.LEFT else EAST

        # Walls that leave a straight row as it lies.
        behind = max(width / 2, abs(line.tips[back].x - x) + 1)
        ahead = max(NEAREST_WALL, width - behind)
        wheel = Pinwheel(behind, ahead) if back is Arm.LEFT else Pinwheel(ahead, behind)
        cross = Cross(Place(x, y, angle), spinner.crosswise, wheel, shapes, (*slots, None), width)
        return cross if line.is_straight else cross._largest()

    @property
    def places(self) -> tuple[Place, ...]:
        trails = {arm: self._trail(arm) for arm in Arm}
        places = []
        for slot in self.slots:
            if slot is None:
                places.append(self.spinner)
            else:
                arm, index, backwards = slot
                place = self._on_table(trails[arm].places[index])
                places.append(place.turned_round() if backwards else place)
        return tuple(places)

    def spot(self, arm: Arm) -> Point:
        x, y = self._trail(arm).tip.spot(self.wheel.lane(arm))
        return self.spinner.x + x, self.spinner.y + y

    def place(self, laid: Laid, arm: Arm) -> Place:
        return self._on_table(self._trail(arm).tip.after(self.wheel.lane(arm), laid.crosswise)[0])

    def after(self, laid: Laid, arm: Arm) -> "Cross":
        shape = self.shapes[arm]
        shapes = {**self.shapes, arm: (*shape, laid.crosswise)}
        return replace(self, shapes=shapes, slots=(*self.slots, (arm, len(shape), False)))

    def rescued(self, under: float) -> "Cross":
        """Laid afresh, with each arm still turning the same way, if bones under so many px gain."""
        size = self._size(self.wheel)
        if size >= under:
            return self
        best = self._largest()
        return best if self._size(best.wheel) >= size * RESCUE_GAIN else self

    def _largest(self) -> "Cross":
        return replace(self, wheel=max(candidates(self.width), key=self._size))

    def _size(self, wheel: Pinwheel) -> float:
        bounds = (wheel.trail(arm, self.crosswise, self.shapes[arm]).bounds for arm in Arm)
        return min(LARGEST, Box.around(*bounds).short_side_in(*NOMINAL_AREA))

    def _trail(self, arm: Arm) -> Trail:
        return self.wheel.trail(arm, self.crosswise, self.shapes[arm])

    def _on_table(self, place: Place) -> Place:
        return Place(self.spinner.x + place.x, self.spinner.y + place.y, place.angle)
