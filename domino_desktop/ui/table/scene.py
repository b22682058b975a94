"""The scene. `present` brings every item into line with a state, and motion only decorates."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QPointF, QSizeF, QTimer
from PySide6.QtWidgets import QGraphicsScene

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Draw, Lay, Lead, Play
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.look.theme import Theme
from domino_desktop.ui.table import furniture, guides
from domino_desktop.ui.table.bone_item import Art
from domino_desktop.ui.table.bones import Bones, bone_spots
from domino_desktop.ui.table.hand_order import HandOrders
from domino_desktop.ui.table.input.drag_state import DragState, ways_on
from domino_desktop.ui.table.motion import Motion
from domino_desktop.ui.table.painted import Layer, Painted
from domino_desktop.ui.table.table_plan import TablePlan, plan_table
from domino_desktop.ui.table.table_state import Marks, TableState

GLIDE = 0.3
_SHARPEN_SECONDS = 0.0025


class TableScene(QGraphicsScene):
    """Its coordinates are the view's pixels. Nothing may be asked of it before `present`."""

    state: TableState
    plan: TablePlan

    def __init__(self, parent: QObject, theme: Theme, settings: Settings) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.settings = settings
        self.art = Art(theme)
        self.motion = Motion(self)
        self.bones = Bones(self, self.art, self.motion)
        self.has_state = False
        self.order: list[Bone] = []
        """The near hand, from left to right."""
        self.drag: DragState | None = None
        self.marks = Marks()
        self.cursor: int | None = None
        """The keyboard's place in `order`; one past its end for the boneyard."""
        self.alert = ""
        self._orders = HandOrders()
        self._furniture, self._words, self._guides = Layer(self), Layer(self), Layer(self)
        self._sharpener = QTimer(self, interval=8)
        self._sharpener.timeout.connect(self._sharpen)
        self.motion.stopped.connect(self._sharpener.start)

    @property
    def tableau(self) -> TableState:
        return self.state

    @property
    def is_laid(self) -> bool:
        return self.has_state

    def present(self, state: TableState, size: QSizeF, seconds: float) -> None:
        if self.order:
            self._orders.remember(self.state.seats[0].number, self.order)
        self.state, self.has_state = state, True
        large = self.settings.large_bones or state.teaching
        self.plan = plan_table(size, state, self.art.theme.text_scale, large=large)
        self.setSceneRect(self.plan.area)
        near, hand = state.seats[0], state.hand
        self.order = self._orders.arranged(near.number, hand)
        if self.settings.sort_hand:
            self.order.sort(reverse=True)
        if self.drag and self.drag.bone not in hand:
            self.drag = None
        if self.cursor is not None:
            self.cursor = min(self.cursor, max(0, len(hand) - (state.boneyard is None)))
        self.refresh(seconds)

    def forget_orders(self) -> None:
        self._orders, self.order = HandOrders(), []

    def refresh(self, seconds: float = 0.14) -> None:
        """After any change to the drag, the marks, the cursor, the order or the alert."""
        state, theme, drag = self.state, self.art.theme, self.drag
        playable = {bone for bone in state.hand if state.turn and state.turn.lays(bone)}
        marking = self.settings.mark_playable and state.turn is not None and not state.is_setting_up
        raised = (playable if marking else set()) | ({drag.bone} if drag else set())
        self.bones.assign(dict(bone_spots(state, self.plan, self.order, raised)))
        outlines = self._outlines()
        for key, item in self.bones.items.items():
            dim = marking and key in state.hand and key not in (*raised, *self.marks.bones)
            item.set_look(outlines.get(key, "") if isinstance(key, Bone) else "", dim=dim)
            if not (drag and drag.loose and key == drag.bone):
                self.bones.glide(key, 0 if self.settings.reduced_motion else seconds)
        self._furniture.replace(furniture.furniture(theme, state, self.plan, self._ring()))
        prompt, alert = self.alert or state.prompt, bool(self.alert)
        self._words.replace(furniture.words(theme, self.plan, state.count, prompt, alert=alert))
        self.refresh_guides()
        self._sharpener.start()

    def refresh_guides(self) -> None:
        self._guides.replace(self._all_guides())

    def reveal_guides(self, delay: float, *, with_words: bool = False) -> None:
        """The guides stand where the bones will be, so they wait for them."""
        for layer in (self._guides, self._words)[: 1 + with_words]:
            layer.set_opacity(0)
            self.motion.run(layer, layer.set_opacity, 0.12, delay)

    def _ring(self) -> str:
        cloth = self.art.theme.cloth
        if self.cursor == len(self.order):
            return cloth.text
        drawn = any(isinstance(move, Draw) for move in (self.marks.move, self.marks.better))
        return cloth.hint if self.marks.boneyard or drawn else ""

    def _outlines(self) -> dict[Bone, str]:
        cloth, state = self.art.theme.cloth, self.state
        outlines = {state.layout.laid[-1].bone: cloth.glow} if state.laid_by else {}
        outlines.update(dict.fromkeys(self.marks.bones, cloth.hint))
        outlines.update((move.bone, colour) for move, colour in self._marked_lays())
        if self.cursor is not None and self.cursor < len(self.order):
            outlines[self.order[self.cursor]] = cloth.hint
        if self.drag and not self.drag.loose:
            outlines[self.drag.bone] = cloth.glow
        return outlines

    def _all_guides(self) -> Iterator[Painted]:
        state, plan, theme, drag = self.state, self.plan, self.art.theme, self.drag
        if not state.in_play:
            return
        # A score on show would answer the question that counting practice is about to ask.
        aids = self.settings.aid_scores and not self.settings.aid_counting
        awaited = not state.layout.laid and (state.turn or not state.barred)
        if awaited and not (drag and drag.aim) and not self.marks.move:
            yield guides.lead_place(theme, plan, lit=drag is not None)
        ghosts = [(drag.aim, theme.cloth.glow)] if drag and drag.aim else self._marked_lays()
        lays = [move for move, _colour in ghosts]
        for end in state.layout.ends:
            ways = ways_on(state, drag.bone, end.arm) if drag else ()
            marked = theme.cloth.hint if end.arm in self.marks.ends else ""
            yield guides.end_badge(theme, state, plan, end, theme.cloth.glow if ways else marked)
            points = max((guides.points_of(state, way) for way in ways if aids), default=0)
            yield from guides.end_tag(theme, state, plan, end, points, lays)
        for move, colour in ghosts:
            yield from self._pointing_at(move, colour)
        if drag and drag.choice:
            for way, box in zip(drag.choice, guides.choice_boxes(plan, drag.choice), strict=True):
                lit = way == drag.aim
                yield guides.choice_card(theme, state, plan, way, box, lit=lit, scored=aids)

    def _marked_lays(self) -> list[tuple[Lay, str]]:
        cloth, marks = self.art.theme.cloth, self.marks
        moves = (
            (marks.move, cloth.alert if marks.better else cloth.hint),
            (marks.better, cloth.hint),
        )
        return [(move, colour) for move, colour in moves if isinstance(move, Lead | Play)]

    def _pointing_at(self, move: Lay, colour: str) -> Iterator[Painted]:
        theme, plan = self.art.theme, self.plan
        yield guides.ghost(theme, plan, move, colour)
        if move.bone in self.state.hand and not self.drag:
            box = self.bones.spots[move.bone].pose.box
            start = QPointF(box.center().x(), box.top() - 6)
            pose = plan.preview(move)
            below = QPointF(pose.x, pose.box.bottom() + pose.size / 2)
            laid = (plan.pose_at(place).box for place in plan.arrangement.places)
            covered = any(each.contains(below) for each in laid)
            yield guides.arrow(start, pose, colour, 5 * plan.text_scale, from_side=covered)

    def _sharpen(self) -> None:
        if self.motion.busy or self.bones.sharpen(_SHARPEN_SECONDS):
            self._sharpener.stop()
