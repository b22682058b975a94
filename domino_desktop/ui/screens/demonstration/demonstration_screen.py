"""Plays a game's demonstration on the table, under its captions."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QProgressBar

from domino_desktop.coach.demonstrations.script import Beat, demonstration_of
from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.moves import Draw, Lay
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.text.events import last_sentence
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names
from domino_desktop.ui.art.icons import icon
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table import animations
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import button, column, label
from domino_desktop.ui.widgets.caption_bar import caption_bar

_SLOW = 1.4
"""With the slow pace. The fast one would leave no time to read."""
_VOICE_POLL_MS, _MOST_POLLS = 150, 40
"""A caption is let finish, but a voice that hangs does not stop the show."""
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class DemonstrationScreen(Screen):
    def __init__(self, shell: Shell, rules: Rules, at: int = 0) -> None:
        super().__init__(shell)
        theme, self._rules, self.at = self.theme, rules, at
        shown = demonstration_of(rules)
        self.beats, self._players = shown.beats, shown.match.players
        self._names = Names.of(shown.match.rules, self._players)
        self._is_paused, self._polls = False, 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self._title = _("How to play {game}").format(game=game_name(rules.game))
        self.setAccessibleName(self._title)

        self.table = TableView(shell, large_bones=False, sort_hand=False, mark_playable=False)
        self.table.table_scene.offers_run = False
        self.table.setEnabled(False)
        self.caption = label(role="title")
        self._pause = button(theme, _("Pause"), self._toggle, "icon", "pause")
        self._leave = button(theme, _("Skip"), shell.back, "primary")
        self._bar = QProgressBar(maximum=len(self.beats), textVisible=False)
        self._bar.setAccessibleName(self._title)
        head = caption_bar(theme, self._pause, self.caption, self._leave)
        self.setLayout(column(head, self._bar, self.table, gap=2))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(
            _("Enter or Escape skips it, Space pauses it, and the arrow keys step through it.")
        )

    @property
    def is_over(self) -> bool:
        return self.at == len(self.beats) - 1

    def reopen(self) -> Screen:
        screen = DemonstrationScreen(self.shell, self._rules, self.at)
        screen._is_paused = self._is_paused
        return screen

    def entered(self) -> None:
        super().entered()
        self.turn_to(self.at)

    def left(self) -> None:
        self._timer.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self._pause.hasFocus():
            if not event.isAutoRepeat():
                self.shell.back()
        elif key == Qt.Key.Key_Space:
            self._toggle()
        elif key in _STEPS:
            self._is_paused = True
            self.turn_to(max(0, min(self.at + _STEPS[key], len(self.beats) - 1)))
        else:
            event.ignore()

    def turn_to(self, at: int) -> None:
        follows, self.at, beat = at == self.at + 1, at, self.beats[at]
        self.table.motion.finish()
        if not follows:
            self.table.forget_round()
        self._lay_table(beat, follows=follows)
        caption = beat.caption if at else self._title
        self.caption.setText(caption)
        self._bar.setValue(at + 1)
        if beat.move:
            self.shell.announce(last_sentence(beat.state.view(0), self._names))
        if caption:
            self.shell.speak(caption)
        if self.is_over:
            self.shell.announce(_("Press Enter to go on."))
        self._follow_pause()

    def _lay_table(self, beat: Beat, *, follows: bool) -> None:
        view, move = beat.state.view(0), beat.move if follows else None
        state = table_state_of(
            view,
            self._names,
            active=False,
            hands=beat.state.hands,
            players=self._players,
            scores=beat.scores,
            counted=view.rules.multiples is not Multiples.HEADERS,
        )
        self.table.present(replace(state, large=True), move, glide=follows)
        drawn = beat.move.bone if isinstance(beat.move, Draw) else None
        lit = Marks(halves=beat.counts_ends, join=True, touching=beat.shows_join)
        self.table.mark(replace(lit, bones=(drawn,) if drawn else ()))
        if beat.points and not self.table.still:
            delay = animations.LANDING if isinstance(move, Lay) else 0
            tone = "" if view.rules.low_wins else "win"
            animations.banner(self.table.table_scene, f"+{beat.points}", delay, 2.2, tone=tone)
            self.table.motion.cue(lambda: self.shell.sound("score"), delay)

    def _toggle(self) -> None:
        if self.is_over:
            self._is_paused = False
            self.turn_to(0)
        else:
            self._is_paused = not self._is_paused
            self._follow_pause()

    def _follow_pause(self) -> None:
        """Sets the buttons, and the time of the next beat."""
        name, picture = (_("Go on"), "play") if self._is_paused else (_("Pause"), "pause")
        name, picture = (_("Watch again"), "again") if self.is_over else (name, picture)
        self._pause.setIcon(icon(picture, self.theme.surround.text, self._pause.iconSize().width()))
        self._pause.setAccessibleName(name)
        self._pause.setToolTip(name)
        self._leave.setText(_("Done") if self.is_over else _("Skip"))
        self._leave.setAccessibleName(self._leave.text())
        self._timer.stop()
        if not self._is_paused and not self.is_over:
            pace = _SLOW if self.shell.settings.pace == "slow" else 1
            self._polls = 0
            self._timer.start(round(1000 * pace * self.beats[self.at].seconds))

    def _go_on(self) -> None:
        self._polls += 1
        if self.shell.voice.is_speaking and self._polls < _MOST_POLLS:
            self._timer.start(_VOICE_POLL_MS)
        else:
            self.turn_to(self.at + 1)
