"""What is said at the seats: calls, the answers to false ones, and the regulars' reactions."""

from domino_desktop.club.challenges import HOST_SEAT
from domino_desktop.club.words import line_after, line_before
from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.moves import Muggins, Partner
from domino_desktop.engine.seating import regulars_seated
from domino_desktop.play.forced_moves import has_claiming
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.play.reactions import Mood, PublicFacts, Reaction, reaction_to
from domino_desktop.text import N_, _
from domino_desktop.text.names import Names
from domino_desktop.ui.screens.match.totals import right_call
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.view import TableView

_CHALLENGE_SECONDS = 8
"""How long the line before a challenge stays, since it is often a tip."""
_QUIET_MOVES = 8
"""After a remark in play, nobody makes another for this many moves."""


_LINES = {
    Mood.GREETS: (N_("Good luck!"), N_("Let’s play!")),
    Mood.PLEASED: (N_("I’ll take that."), N_("Lovely!"), N_("Write that down!")),
    Mood.ADMIRES: (N_("Nice one."), N_("Ouch!"), N_("I didn’t see that coming.")),
    Mood.PRAISES_PARTNER: (N_("That’s it, partner!"), N_("What a team!")),
    Mood.DRAWS_ON: (N_("It must be in here somewhere…"), N_("Not that one either…")),
    Mood.TEASES: (N_("Oh, was that me?"), N_("None of those? What a pity.")),
    Mood.WORRIES: (N_("Only one left? Uh-oh."), N_("Not so fast!")),
    Mood.CAUGHT: (N_("Oops!"), N_("How did I miss that?")),
    Mood.WON_ROUND: (N_("That one’s mine."), N_("Just as I planned."), N_("Shuffle them up!")),
    Mood.LOST_ROUND: (N_("Well played."), N_("So close!"), N_("The next one’s mine.")),
    Mood.WON_MATCH: (N_("Good game!"), N_("Shall we play another?")),
    Mood.LOST_MATCH: (N_("You earned that one."), N_("I want a rematch!")),
}
_CRIES = {
    "duck": N_("Quack!"),
    "pig": N_("Oink!"),
    "sheep": N_("Baa!"),
    "frog": N_("Ribbit!"),
    "dog": N_("Woof!"),
    "bear": N_("Grr!"),
    "cat": N_("Meow."),
    "parrot": N_("Squawk!"),
    "owl": N_("Hoo-hoo."),
    "tiger": N_("Grr!"),
}
"""Those that have a cry give it as a match begins, and when they win it."""


def reaction_words(reaction: Reaction, regular: str) -> str:
    lines = _LINES[reaction.mood]
    line = _(lines[(reaction.variant + len(regular)) % len(lines)])
    cries = regular in _CRIES and reaction.mood in (Mood.GREETS, Mood.WON_MATCH)
    return f"{_(_CRIES[regular])} {line}" if cries else line


def last_word(snapshot: Snapshot) -> tuple[int, str] | None:
    """Who remarks on the end of a round or a match, and what they say."""
    if (challenge := snapshot.challenge) and snapshot.view.standing.over:
        return HOST_SEAT, line_after(challenge, is_met=snapshot.meets_challenge)
    reaction = reaction_to(PublicFacts.of(snapshot.view), snapshot.people)
    if reaction is None:
        return None
    return reaction.seat, reaction_words(reaction, regulars_seated(snapshot.players)[reaction.seat])


class TableTalk:
    def __init__(self, services: Services, table: TableView, names: Names) -> None:
        self._services, self._table, self._names = services, table, names
        self._moves_since_remark = _QUIET_MOVES
        self._waiting: Reaction | None = None

    def say(self, seat: int, words: str) -> None:
        self._table.say(seat, words)
        self._services.announce(words)

    def refuse_call(self, seat: int, number: int) -> None:
        self._services.sound("refuse")
        self.say(self._names.rules.seat_after(seat), _("That’s no {number}.").format(number=number))

    def follow(self, snapshot: Snapshot, *, counted: bool) -> None:
        """A reaction waits for `react` while points are still to be counted."""
        self._waiting, change = None, snapshot.change
        if change is Change.JUMPED:
            return
        if snapshot.view.turn is None:
            self._table.table_scene.bubbles.clear()
        if change is Change.MOVED:
            self._say_call(snapshot)
            self._moves_since_remark += 1
        if snapshot.view.turn is not None:
            self._waiting = reaction_to(PublicFacts.of(snapshot.view), snapshot.people)
        if snapshot.challenge and change is Change.DEALT and snapshot.view.round_number == 1:
            self._waiting = None
            if not self._services.settings.quiet_regulars:
                line = line_before(snapshot.challenge)
                self._table.say(HOST_SEAT, line, _CHALLENGE_SECONDS)
                self._services.announce(line)
        if counted:
            self.react(snapshot)

    def react(self, snapshot: Snapshot) -> None:
        reaction, self._waiting = self._waiting, None
        if reaction is None or self._services.settings.quiet_regulars:
            return
        if self._moves_since_remark >= _QUIET_MOVES or reaction.mood is Mood.CAUGHT:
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
