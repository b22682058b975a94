"""The scene. `present` brings every item into line with a state, and motion only decorates."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QSizeF
from PySide6.QtWidgets import QGraphicsScene

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Hub
from domino_desktop.engine.moves import Lay
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.table import plates, zoom_buttons
from domino_desktop.ui.table.bone_item import BonePictures
from domino_desktop.ui.table.bones import Bones, boneyard_spots, held_spots, laid_spots
from domino_desktop.ui.table.boneyard import SPREAD_BONEYARD
from domino_desktop.ui.table.bubbles import Bubbles
from domino_desktop.ui.table.camera import Zoom
from domino_desktop.ui.table.caption import caption
from domino_desktop.ui.table.drag_state import DragState, question_for
from domino_desktop.ui.table.highlights import Highlights
from domino_desktop.ui.table.hub.run import Run, Runs
from domino_desktop.ui.table.motion import Motion
from domino_desktop.ui.table.painted import Layer, Painted
from domino_desktop.ui.table.staggered_work import StaggeredWork
from domino_desktop.ui.table.table_items import board_items, near_edge_items, seat_items
from domino_desktop.ui.table.table_plan import TablePlan, plan_table, zoomed
from domino_desktop.ui.table.table_state import Marks, TableState

GLIDE = 0.3
_SHARPEN_SECONDS = 0.002


class HandOrders:
    """How each player has arranged their hand.

    A bone keeps its place while it is away, so that undo and looking back disturb nothing.
    """

    def __init__(self) -> None:
        self._orders: dict[int, list[Bone]] = {}

    def remember(self, seat: int, shown: Sequence[Bone]) -> None:
        reordered = iter(shown)
        known = self._with(seat, shown)
        self._orders[seat] = [next(reordered) if bone in shown else bone for bone in known]

    def in_order(self, seat: int, hand: Sequence[Bone]) -> list[Bone]:
        return [bone for bone in self._with(seat, hand) if bone in hand]

    def _with(self, seat: int, bones: Sequence[Bone]) -> list[Bone]:
        return list(dict.fromkeys([*self._orders.get(seat, ()), *bones]))


class TableScene(QGraphicsScene):
    """Its coordinates are the view's pixels. Nothing may be asked of it before `present`."""

    state: TableState
    plan: TablePlan
    whole_plan: TablePlan
    """The plan with no zoom."""

    def __init__(self, parent: QObject, theme: Theme, settings: Settings) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.settings, self._theme = settings, theme
        self.art = BonePictures(theme)
        self.motion = Motion(self)
        self.later = StaggeredWork(self)
        self.bones = Bones(self, self.art, self.motion)
        self.bubbles = Bubbles(self)
        self.has_state = False
        self.order: list[Bone] = []
        """The hand in the rack, from left to right."""
        self.drag: DragState | None = None
        self.cursor: int | None = None
        """The keyboard's place in `order`; one past its end for the boneyard."""
        self.alert = ""
        """Why the last try was refused. Only `MoveInput` sets this, `drag` and `cursor`."""
        self.marks = Marks()
        self.zoom = Zoom()
        self.opened: frozenset[str] = frozenset()
        """What the player has unfolded: the boneyard, or a part of the board."""
        self.offers_run = True
        """False where nobody plays, so that Mexican Train's rack needs no row for a run."""
        self._size = QSizeF()
        self._runs = Runs()
        self._orders, self._forgets_order = HandOrders(), False
        self._words, self._guides, self._tallies = Layer(self), Layer(self), Layer(self)
        self._parts: list[tuple[Layer, Callable[[Highlights], Iterator[Painted]]]] = [
            (self._guides, lambda highlights: highlights.guides(self.bones.spots)),
            (self._words, self._caption),
            (Layer(self), board_items),
            (Layer(self), near_edge_items),
            (Layer(self), seat_items),
        ]
        self.motion.stopped.connect(self._sharpen_at_rest)

    @property
    def is_spread(self) -> bool:
        return SPREAD_BONEYARD in self.opened

    def present(self, state: TableState, size: QSizeF, seconds: float) -> None:
        if self._forgets_order:
            self._orders, self._runs, self._forgets_order = HandOrders(), Runs(), False
        elif self.order:
            self._orders.remember(self.state.seats[0].number, self.order)
        if self.has_state and state.layout != self.state.layout:
            self.zoom = replace(self.zoom, follows=True)
        if not state.boneyard_bones:
            self.opened -= {SPREAD_BONEYARD}
        self.bubbles.hide(*self.bubbles.said.keys() - {seat.number for seat in state.seats})
        self.state, self.has_state = state, True
        self.art.theme = self._theme.for_set(state.rules.highest)
        self.order = self._orders.in_order(state.seats[0].number, state.hand)
        if self.settings.sort_hand:
            self.order.sort(reverse=True)
        self.lay_out(size, seconds)

    def lay_out(self, size: QSizeF, seconds: float = 0) -> None:
        self._size = size
        self._plan()
        self.setSceneRect(self.plan.area)
        self.refresh(seconds, staggered=seconds > 0)
        self.show_tallies({})

    def forget_round(self) -> None:
        """Before a deal: how the hands were arranged, what was unfolded, and what was said."""
        self.forget_hand_order()
        self.opened, self.zoom = frozenset(), Zoom()
        self.bubbles.clear()

    def forget_hand_order(self) -> None:
        """From the next `present` on. Until then the old hand is on show, and takes input."""
        self._forgets_order = True

    def arrange_as(self, other: "TableScene") -> None:
        """Takes over the hands' orders and runs, before the first `present`."""
        if other.order:
            other._orders.remember(other.state.seats[0].number, other.order)
        self._orders, self._runs = other._orders, other._runs

    def set_opened(self, opened: frozenset[str]) -> None:
        self.opened = opened
        self._plan()
        self.refresh(GLIDE)

    def set_marks(self, marks: Marks) -> None:
        self.marks = marks
        self._plan()
        self.refresh(GLIDE)

    def set_run(self, run: Run) -> None:
        """It takes the place of any hint."""
        self._runs.remember(self.state, run)
        self.set_marks(Marks() if self.marks.ghosts else self.marks)

    def sort_hand(self) -> None:
        self.order.sort(reverse=True)
        self._plan()
        self.refresh(GLIDE)

    def set_zoom(self, zoom: Zoom, seconds: float, shown: Lay | None = None) -> None:
        """`shown` is a move whose place is to be brought into view."""
        self.zoom = zoom
        self._aim_camera(shown)
        self.refresh(seconds)

    def refresh(self, seconds: float = 0.14, *, staggered: bool = False) -> None:
        """After any change to the drag, the marks, the cursor, the order or the alert.

        What is too much to draw at once waits for later frames: if `staggered`, all but the bones.
        """
        state, plan, drag, highlights = self.state, self.plan, self.drag, self._highlights()
        self.bones.assign(
            {
                **dict(laid_spots(state, plan)),
                **dict(held_spots(state, plan, self.order, highlights.raised)),
                **dict(boneyard_spots(state, plan, spread=self.is_spread)),
            }
        )
        outlines, dimmed, starred = highlights.outlines(), highlights.dimmed, highlights.starred
        for key, item in self.bones.items.items():
            outline = outlines.get(key, "") if isinstance(key, Bone) else ""
            item.set_look(outline, dim=key in dimmed, starred=key in starred)
            if not (drag and drag.loose and key == drag.bone):
                self.bones.glide(key, 0 if self.settings.reduced_motion else seconds)
        for layer, items in self._parts:
            self.later.add(layer, layer.replacing(items(highlights)), begin=not staggered)
        if not seconds:
            self.later.finish()
        self._sharpen_at_rest()

    def refresh_guides(self) -> None:
        guides = self._highlights().guides(self.bones.spots)
        self.later.add(self._guides, self._guides.replacing(guides), begin=True)

    def reveal_guides(self, delay: float, *, with_words: bool = False) -> None:
        """The guides stand where the bones will be, so they wait for them."""
        for layer in (self._guides, self._words)[: 1 + with_words]:
            layer.hide_new()
            self.motion.run(layer, layer.fade_in, 0.12, delay)

    def show_tallies(self, counted: Mapping[int, int]) -> None:
        """`counted` has, for a seat whose hand is still being counted, how many bones have been."""
        theme, plan, tallies = self.art.theme, self.plan, []
        for seat, area in zip(self.state.seats, plan.seat_areas, strict=True):
            upto = counted.get(seat.number, seat.size)
            if seat.running_count and upto and area.chips.isValid():
                pips = seat.running_count[upto - 1]
                tallies.append(plates.tally(theme, seat, pips, area.chips, plan.text_scale))
        self._tallies.replace(tallies)

    def _plan(self) -> None:
        large = self.settings.large_bones or self.state.teaching or self.state.large
        before = self.plan.seat_areas if hasattr(self, "plan") else ()
        run = self._run()
        if run:
            self.order = list(dict.fromkeys([*run.bones, *self.order]))
        self.whole_plan = plan_table(
            self._size,
            self.state,
            self._theme.text_scale,
            large=large,
            opened=self.opened,
            run=run,
            line=() if run and run.hinted else self.marks.ghosts,
        )
        self._aim_camera(None)
        if {each.plate.x() for each in before} != {each.plate.x() for each in self.plan.seat_areas}:
            self.bubbles.follow(self.art.theme, self.plan)

    def _run(self) -> Run | None:
        wanted = self.offers_run and self.state.in_play and self.state.rules.hub is Hub.TRAINS
        return self._runs.of(self.state, self.marks.ghosts) if wanted else None

    def _aim_camera(self, shown: Lay | None) -> None:
        self.plan = zoomed(self.whole_plan, self.zoom, large=self.settings.large_bones, shown=shown)
        if self.plan.zoomed:
            self.zoom = replace(self.zoom, focus=self.plan.camera.under(self.plan.chain.center()))

    def _highlights(self) -> Highlights:
        return Highlights(
            self.art.theme, self.settings, self.plan, self.marks, self.drag, self.order, self.cursor
        )

    def _caption(self, _highlights: Highlights) -> Iterator[Painted]:
        theme, state = self.art.theme, self.state
        question = question_for(state, self.drag)
        tone = theme.cloth.alert if self.alert else theme.cloth.glow if question else ""
        row = zoom_buttons.room_beside(self.plan, self.settings)
        tally = self.plan.seat_areas[0].chips
        if state.seats[0].running_count and tally.intersects(row):
            row = row.adjusted(tally.right() + 6 - row.left(), 0, 0, 0)
        prompt = self.alert or question or state.prompt
        return caption(theme, self.plan, row, state.count, prompt, tone)

    def _sharpen_at_rest(self) -> None:
        self.later.when_idle(self._sharpen)

    def _sharpen(self) -> bool:
        return self.motion.busy or self.bones.sharpen(_SHARPEN_SECONDS)
