"""Zooming and panning the laid bones. The wheel, the buttons and the keys share it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF

from domino_desktop.engine.moves import Lay
from domino_desktop.geometry.places import SHORT_SIDE
from domino_desktop.ui.table.camera import Zoom
from domino_desktop.ui.table.scene import GLIDE, TableScene

_MOST = 110
"""A laid bone's short side, in pixels at a scale of 1."""


class Zooming:
    def __init__(self, scene: TableScene, changed: Callable[[], object]) -> None:
        self._scene, self._changed = scene, changed

    def by(self, factor: float, about: QPointF | None = None) -> None:
        """What is at the point `about` stays there. With no point, the view follows the ends."""
        scene, plan = self._scene, self._scene.plan
        wanted = scene.zoom.size if plan.zoomed and scene.zoom.size else plan.size
        size = min(wanted * factor, _MOST * plan.scale)
        if size <= scene.whole_plan.size:
            zoom = Zoom(0)
        elif about is None:
            zoom = Zoom(size, plan.camera.under(plan.chain.center()), scene.zoom.follows)
        else:
            (x, y), away = plan.camera.under(about), plan.chain.center() - about
            away *= SHORT_SIDE / max(1, round(size))
            zoom = Zoom(size, (x + away.x(), y + away.y()), follows=False)
        self._set(zoom, GLIDE * 0.6 if about is None else 0)

    def pan(self, by: QPointF, seconds: float = 0) -> None:
        """The bones move by so many pixels."""
        scene = self._scene
        if scene.plan.zoomed:
            focus = scene.plan.camera.under(scene.plan.chain.center() - by)
            self._set(replace(scene.zoom, focus=focus, follows=False), seconds)

    def show(self, move: Lay) -> None:
        """Brings the place where a move would land into view."""
        if self._scene.plan.zoomed:
            self._set(replace(self._scene.zoom, follows=True), GLIDE, move)

    def _set(self, zoom: Zoom, seconds: float, shown: Lay | None = None) -> None:
        self._scene.set_zoom(zoom, seconds, shown)
        if seconds and not self._scene.settings.reduced_motion:
            self._scene.reveal_guides(seconds)
        self._changed()
