"""The table as a widget. A screen gives it states, and hears of the moves that are chosen."""

from typing import Any

from PySide6.QtCore import QEvent, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsView

from domino_desktop.ai.search.cores import make_way_for_frames
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.deal import Lot
from domino_desktop.engine.moves import Draw, Lay, Move, Pass
from domino_desktop.geometry.chain import arrange
from domino_desktop.text import _
from domino_desktop.ui.art.cloth_art import paint_cloth, paint_rim
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table import animations
from domino_desktop.ui.table.input.input_view import InputView
from domino_desktop.ui.table.placing import clear_rect
from domino_desktop.ui.table.scene import GLIDE
from domino_desktop.ui.table.table_plan import rim_width
from domino_desktop.ui.table.table_state import Marks, TableState

PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55}
_KNOCK_SECONDS = 3.0
_KEPT_TABLES = 3
"""The items' pictures overlap, so together they may be this many times the table's size."""
_REFLOW = 0.9
"""Seconds for laid bones to move to new places, so that the eye can follow them."""


class TableView(InputView):
    def __init__(self, shell: Services, **fixed: Any) -> None:
        super().__init__(shell, **fixed)
        self.haste = 1.0
        """Multiplies the times of the next moves' animations."""
        self._held_talk: list[tuple[int, str, float]] | None = None
        """What is said during a deal, where it would cover the bones of the lot."""
        self.motion.stopped.connect(self._release_talk)
        self.setObjectName("table")
        self.setAccessibleName(_("Table"))
        self.setAccessibleDescription(
            _(
                "The arrow keys choose a bone, and Enter plays it. "
                "D draws, E reads the ends, and B reads your bones."
            )
        )
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        # The cloth covers it all, so nothing need be painted under it first.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)

    @property
    def still(self) -> bool:
        """Whether animations are left out."""
        return self._shell.settings.reduced_motion or not self.isVisible()

    def present(self, state: TableState, move: Move | None = None, *, glide: bool = True) -> None:
        """`move` is the one move that led to the state, which is acted out."""
        scene = self.table_scene
        scene.settings = self._settings
        scene.art.ratio = self.devicePixelRatioF()
        self.motion.pace = PACES[scene.settings.pace] * self.haste
        before = scene.state if scene.has_state else None
        moved = before is not None and before.layout != state.layout
        self.move_input.prepare_for(state, carrying=self.pointer.carried is not None)
        scene.marks = Marks()
        glide = glide and before is not None and not self.still
        reflows = before is not None and isinstance(move, Lay) and _moves_laid_bones(before, state)
        seconds = (_REFLOW if reflows else GLIDE) * glide
        scene.present(state, QSizeF(self.size()), seconds)
        if before and isinstance(move, Draw):
            self.move_input.follow_draw(before)
        if move is not None:
            animations.act_out(scene, move, self._shell.sound, glide=glide)
        if moved and glide and (move is None or reflows):
            scene.reveal_guides(seconds)
        self._follow_talk(before, move)
        if before and _face_up(before) - _face_up(state):
            self._update_screen_reader()  # A hidden bone is never named, even for a frame.
        else:
            scene.later.add_call(self._update_screen_reader)
        if not glide:
            scene.later.finish()
        self._resume_input()

    def forget_round(self) -> None:
        """Before a position that does not follow from the one on show."""
        self.motion.finish()
        self.pointer.cancel()
        self.table_scene.forget_round()
        self.move_input.forget_cursor()

    def deal(self, state: TableState, lot: Lot = ()) -> None:
        self.forget_round()
        self.present(state, glide=False)
        if self.still:
            self._shell.sound("deal")
        else:
            self._held_talk = []
            animations.deal(self.table_scene, lot, self._shell.sound)

    def mark(self, marks: Marks) -> None:
        self.table_scene.set_marks(marks)
        self.move_input.follow_hint()
        self._update_screen_reader()
        if isinstance(marks.move, Lay):
            self.zooming.show(marks.move)

    def say(self, seat: int, text: str, seconds: float = 2.5) -> None:
        """A bubble at a seat. Play does not wait for it."""
        scene = self.table_scene
        if self._held_talk is None:
            scene.bubbles.show(scene.art.theme, scene.plan, seat, text, seconds)
        else:
            self._held_talk.append((seat, text, seconds))

    def count_hands(self, delay: float) -> float:
        """Counts the turned-up hands bone by bone. Returns the seconds that it takes."""
        return (
            0 if self.still else animations.count_hands(self.table_scene, delay, self._shell.sound)
        )

    def plate_of(self, seat: int) -> QRectF:
        return self.table_scene.plan.area_of(seat).plate

    def clear_rect(self, size: QSizeF) -> QRectF:
        """The place among the laid bones that covers fewest of them, and never the last play."""
        return clear_rect(self.table_scene.plan, size)

    def sort_hand(self) -> None:
        self.table_scene.sort_hand()
        self._update_screen_reader()

    def settle(self) -> None:
        """Ends all motion, and draws every bone sharp."""
        self.motion.finish()
        self.table_scene.later.finish()
        self.table_scene.bones.sharpen(60)

    def use_vectors(self) -> None:
        """From now on nothing is drawn from a kept picture."""
        self.table_scene.art.vector = True
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        for item in self.table_scene.items():
            item.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def paintEvent(self, event: QPaintEvent) -> None:
        make_way_for_frames()
        super().paintEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme, whole = self.table_scene.art.theme, QRectF(self.rect())
        paint_cloth(painter, theme, whole)
        paint_rim(painter, theme, whole, rim_width(whole.size()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Qt keeps the items' pictures there, and its usual 10 MB cannot hold a dense screen's.
        kilobytes = 4 * self.width() * self.height() * self.devicePixelRatioF() ** 2 / 1024
        QPixmapCache.setCacheLimit(max(10_240, round(_KEPT_TABLES * kilobytes)))
        self._lay_again()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_again()
        return super().event(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """The table never scrolls."""

    def _release_talk(self) -> None:
        held, self._held_talk = self._held_talk or [], None
        for said in held:
            self.say(*said)

    def _follow_talk(self, before: TableState | None, move: Move | None) -> None:
        """A seat that passes says why, and one that moves again has stopped talking."""
        state, bubbles = self.state, self.table_scene.bubbles
        if before is not None and move is None and before.layout != state.layout:
            bubbles.clear()
        elif before is not None and isinstance(move, Lay | Draw):
            bubbles.hide(*(seat.number for seat in before.seats if seat.to_move))
        is_new = isinstance(move, Pass) or before is None or before.knock != state.knock
        if state.knock and is_new:
            self.say(*state.knock, _KNOCK_SECONDS)

    def _lay_again(self) -> None:
        if self.has_state:
            self.motion.finish()
            self.resetCachedContent()
            self.table_scene.art.ratio = self.devicePixelRatioF()
            self.table_scene.lay_out(QSizeF(self.size()))
            self._update_screen_reader()


def _face_up(state: TableState) -> set[Bone]:
    held = (bone for seat in state.seats for bone in seat.bones or ())
    return {*held, *state.boneyard_bones, *(laid.bone for laid in state.layout.laid)}


def _moves_laid_bones(before: TableState, after: TableState) -> bool:
    """Whether a chain is laid afresh. The hub games' bones give way a little at many plays."""
    if after.rules.has_hub:
        return False
    old, new = (arrange(state.rules, state.layout).places for state in (before, after))
    return new[: len(old)] != old
