"""Chicken Foot's board: the tree, and what the foot that is being filled still needs."""

import cmath
from collections.abc import Collection, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF

from domino_desktop.engine.layout import End
from domino_desktop.engine.turn_state import bare_faces
from domino_desktop.geometry.hub_arrangements import TreeArrangement
from domino_desktop.geometry.places import Box, Place
from domino_desktop.text import ngettext
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.table.board import Board, Hotspot
from domino_desktop.ui.table.camera import Camera, fitted
from domino_desktop.ui.table.hub import notices
from domino_desktop.ui.table.painted import Painted

_DIRECTIONS, _BADGE_RADIUS = 16, 13
_TAG_DISTANCES = (1.5, 2.6, 4, 5.5, 7.5)
"""From the doublet's centre to the tag's edge, in u."""


class TreeBoard(Board):
    arrangement: TreeArrangement

    def arrange(self) -> TreeArrangement:
        return TreeArrangement(self.state.layout)

    def line_places(self) -> Iterator[Place]:
        return self.arrangement.places_after(self.following)

    def fit(self) -> Camera:
        if not self.line:
            return super().fit()
        box = Box.around(self.arrangement.extent, *(place.box for place in self.line_places()))
        return fitted(box, self.room, self.largest)

    def items(self, theme: Theme, camera: Camera, lit: Collection[str]) -> Iterator[Painted]:
        bare = self._bare_faces()
        if not bare or bare[0].at:
            yield notices.halo(camera.pose(self.arrangement.places[0]), theme.cloth.plate)
        if bare:
            foot, box = (
                camera.pose(self.arrangement.places[bare[0].at]),
                self._tag_box(camera, bare),
            )
            yield notices.thread(theme, foot.centre, box.center())
            yield notices.halo(foot, theme.cloth.glow)
            for end in bare:
                yield notices.empty_place(theme, camera.pose(self.arrangement.nexts[end.arm]))
            yield notices.tag(theme, _wanted_words(bare), box)

    def hotspots(self, camera: Camera) -> Iterator[Hotspot]:
        if bare := self._bare_faces():
            foot = camera.pose(self.arrangement.places[bare[0].at])
            yield Hotspot(_wanted_sentence(bare), foot.box)

    def _bare_faces(self) -> Sequence[End]:
        return bare_faces(self.state.rules, self.state.layout) if self.state.in_play else ()

    def _tag_box(self, camera: Camera, bare: Sequence[End]) -> QRectF:
        """As near to the doublet as it can be while it covers no bone and no end."""
        arrangement, box = self.arrangement, notices.tag_box(_wanted_words(bare), self.text_scale)
        foot = camera.pose(arrangement.places[bare[0].at]).centre
        places = (*arrangement.places, *(arrangement.nexts[end.arm] for end in bare))
        centres = [half for place in places for half in place.halves]
        taken = [camera.point(*centre) for centre in (*centres, *arrangement.spots.values())]
        taken = [
            at for at in taken if (at - foot).manhattanLength() < 24 * camera.unit + box.width()
        ]
        reach, roomy = max(_BADGE_RADIUS, 1.15 * camera.unit), self.room.adjusted(-8, -8, 8, 8)

        def places_for_it() -> Iterator[QRectF]:
            for distance in _TAG_DISTANCES:
                across = distance * camera.unit + box.width() / 2
                down = distance * camera.unit + box.height() / 2
                for step in range(_DIRECTIONS):
                    way = cmath.rect(1, cmath.tau * (step / _DIRECTIONS - 0.25))
                    yield box.translated(foot + QPointF(way.real * across, way.imag * down))

        def covered(rect: QRectF) -> tuple[bool, int]:
            near = rect.adjusted(-reach, -reach, reach, reach)
            return not roomy.contains(rect), sum(map(near.contains, taken))

        free = (rect for rect in places_for_it() if covered(rect) == (False, 0))
        return next(free, None) or min(places_for_it(), key=covered)


def _wanted_words(bare: Sequence[End]) -> str:
    count = len(bare)
    if bare[0].at:
        return ngettext("Needs {count} toe", "Needs {count} toes", count).format(count=count)
    return ngettext("Needs {count} bone", "Needs {count} bones", count).format(count=count)


def _wanted_sentence(bare: Sequence[End]) -> str:
    pattern = ngettext(
        "The {number}-{number} needs {count} more bone before anything else is played.",
        "The {number}-{number} needs {count} more bones before anything else is played.",
        len(bare),
    )
    return pattern.format(number=bare[0].number, count=len(bare))
