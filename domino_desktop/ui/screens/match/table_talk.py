"""What is said at the seats: calls, the answers to false ones, and the regulars' reactions."""

from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.moves import Muggins, Partner
from domino_desktop.engine.seating import regulars_seated
from domino_desktop.play.forced_moves import has_claiming
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.play.reactions import Mood, PublicFacts, Reaction, reaction_to
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.screens.match.reaction_words import reaction_words
from domino_desktop.ui.screens.match.totals import right_call
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.table.view import TableView

_QUIET_MOVES = 8
"""After a remark in play, nobody makes another for this many moves."""
_AT_ANY_TIME = (Mood.WON_ROUND, Mood.LOST_ROUND, Mood.WON_MATCH, Mood.LOST_MATCH, Mood.CAUGHT)


class TableTalk:
    def __init__(self, shell: Shell, table: TableView, names: Names) -> None:
        self._shell, self._table, self._names = shell, table, names
        self._moves_since_remark = _QUIET_MOVES
        self._waiting: Reaction | None = None

    def say(self, seat: int, words: str) -> None:
        self._table.say(seat, words)
        self._shell.announce(words)

    def refuse_call(self, number: int) -> None:
        assert self._shell.snapshot
        view = self._shell.snapshot.view
        self._shell.sound("refuse")
        self.say(view.rules.seat_after(view.seat), _("That’s no {number}.").format(number=number))

    def follow(self, snapshot: Snapshot, change: Change, *, counted: bool) -> None:
        """A reaction waits for `react` while points are still to be counted."""
        self._waiting = None
        if change is Change.JUMPED:
            return
        if snapshot.view.turn is None:
            self._table.table_scene.bubbles.clear()
        if change is Change.MOVED:
            self._say_call(snapshot)
            self._moves_since_remark += 1
        self._waiting = reaction_to(PublicFacts.of(snapshot.view), snapshot.people)
        if counted:
            self.react(snapshot)

    def react(self, snapshot: Snapshot) -> None:
        reaction, self._waiting = self._waiting, None
        if reaction is None or self._shell.settings.quiet_regulars:
            return
        if self._moves_since_remark >= _QUIET_MOVES or reaction.mood in _AT_ANY_TIME:
            self._moves_since_remark = 0
            regular = regulars_seated(snapshot.players)[reaction.seat]
            self._table.say(reaction.seat, reaction_words(reaction, regular))

    def _say_call(self, snapshot: Snapshot) -> None:
        event, rules = snapshot.view.events[-1], self._names.rules
        if isinstance(event.move, Muggins):
            self._table.say(event.seat, _("Muggins!"))
        elif isinstance(event.move, Partner):
            self._table.say(event.seat, _("You lead, partner."))
        elif has_claiming(rules) and event.lay and event.count and not event.lay.missed:
            scored = any(award.cause is AwardCause.ENDS for award in event.awards)
            if scored:
                number = right_call(rules, event.count)
                self._table.say(event.seat, _("{number}!").format(number=number))
