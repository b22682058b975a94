"""A controller that is stepped with no thread."""

from domino_desktop.career.store import Store
from domino_desktop.play import messages as m
from domino_desktop.play.controller import Controller


class Rig:
    def __init__(self):
        self.updates, self.on_disk = [], []
        self.controller = Controller(Store(), self._hear)

    def _hear(self, update):
        self.updates.append(update)
        if isinstance(update, m.Snapshot):
            self.shown = update
            self.on_disk.append(Store().load(update.match_id))

    def do(self, *commands):
        for command in commands:
            self.controller.send(command)
        while self.controller.busy:
            self.controller.step()
