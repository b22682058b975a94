"""Lining bones up, turning them and laying the run. Mouse, keys and screen readers share it."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.legality import Cause, Refusal
from domino_desktop.engine.moves import Lay, Play, train_of
from domino_desktop.text import _
from domino_desktop.text.refusals import refusal_sentence
from domino_desktop.ui.table.hub.run import Run
from domino_desktop.ui.table.hub.run_rack import RunRack, lay_words
from domino_desktop.ui.table.scene import TableScene

Button = tuple[str, QRectF, Callable[[], object]]


class RunInput(QObject):
    """Where the rack has no run, nothing here does anything."""

    chosen = Signal(object)
    """Plays that are legal one after another."""
    refused = Signal(str)
    changed = Signal(str)
    """With what the run now is, for a screen reader."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene

    @property
    def rack(self) -> RunRack | None:
        rack = self._scene.plan.rack
        return rack if isinstance(rack, RunRack) and self._scene.state.hand else None

    @property
    def bones(self) -> list[Bone]:
        return self.rack.run.bones if self.rack else []

    def buttons(self) -> Iterator[Button]:
        if (rack := self.rack) and rack.run.faces:
            count = len([*rack.run.plays(self._scene.state.turn)])
            yield lay_words(count), rack.lay_button, self.lay
            yield _("Put the run back in the hand"), rack.clear_button, self.clear

    def toggle(self, bone: Bone) -> None:
        """Adds a bone to the end of the run, or takes it out."""
        if rack := self.rack:
            self._set(rack.run.without(bone) if bone in self.bones else rack.run.with_bone(bone))

    def turn(self, bone: Bone) -> None:
        """A bone that is not yet in the run joins it."""
        if rack := self.rack:
            self._set(rack.run.turned(bone) if bone in self.bones else rack.run.with_bone(bone))

    def takes_click(self, bone: Bone) -> bool:
        """For a bone that cannot be played: it turns in the run, or joins one that it continues."""
        rack = self.rack
        begun = rack is not None and (bool(rack.run.faces) or self._scene.state.turn is None)
        if taken := bone in self.bones or (begun and rack is not None and rack.run.tail in bone):
            self.turn(bone)
        return taken

    def move(self, bone: Bone, place: int) -> None:
        if (rack := self.rack) and 0 <= place < len(self.bones):
            self._set(rack.run.with_bone(bone, place))

    def is_over_run(self, point: QPointF) -> bool:
        return (rack := self.rack) is not None and point.y() <= rack.row.bottom() + 4

    def drop(self, bone: Bone, point: QPointF) -> None:
        """For a bone that is let go over the rack."""
        place = self.bones.index(bone) if bone in self.bones else None
        if (rack := self.rack) and self.is_over_run(point):
            at = rack.place_at(point, place)
            run = rack.run.with_bone(bone, at)
            # A new bone that fits only the end of the run goes there, wherever it is dropped.
            to_end = place is None and not run.joins[at] and rack.run.tail in bone
            self._set(rack.run.with_bone(bone) if to_end else run)
        elif rack and place is not None:
            self._set(rack.run.without(bone))

    def keep_hint(self, move: Lay) -> None:
        """A hinted chain becomes the player's own run once they lay its first bone."""
        if (rack := self.rack) and rack.run.hinted and move.bone == self.bones[0]:
            self._scene.set_run(rack.run)

    def clear(self) -> None:
        if rack := self.rack:
            self._set(Run(rack.run.start))

    def lay(self) -> None:
        rack, state = self.rack, self._scene.state
        if rack is None or not rack.run.faces:
            self.refused.emit(_("Line up some bones first. R adds the chosen bone to the run."))
        elif plays := tuple(rack.run.plays(state.turn)):
            self.keep_hint(plays[0])
            self.chosen.emit(plays)
        elif state.turn is None:
            why = refusal_sentence(Refusal(Cause.OUT_OF_TURN), state.rules, state.names)
            self.refused.emit(state.barred or why)
        elif refusal := state.turn.check(Play(*rack.run.faces[0], train_of(state.turn.seat))):
            turned = _("Turn the first bone, so that its {number} is toward your train.")
            if state.turn.check_bone(rack.run.bones[0], train_of(state.turn.seat)) is None:
                self.refused.emit(turned.format(number=rack.run.start))
            else:
                self.refused.emit(refusal_sentence(refusal, state.rules, state.names))

    def _set(self, run: Run) -> None:
        self._scene.set_run(run)
        if self._scene.settings.sort_hand:
            self._scene.sort_hand()
        self.changed.emit(run_sentence(run))


def run_sentence(run: Run) -> str:
    if not run.faces:
        return _("Your run is empty. R adds the chosen bone, T turns it, and L lays the run.")
    bones = [f"{inner}-{outer}" for inner, outer in run.faces]
    sentence = _("Your run from the {number} is {bones}.")
    sentence = sentence.format(number=run.start, bones=", ".join(bones))
    if all(run.joins):
        return sentence
    return f"{sentence} {_('It breaks at the {bone}.').format(bone=bones[run.joins.index(False)])}"
