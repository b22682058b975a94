"""The one state of the match screen, and all that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from domino_desktop.ai.bridge.beliefs import known_lacks
from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.moves import Pass
from domino_desktop.play.forced_moves import has_claiming, moves_but_the_call
from domino_desktop.play.match_end import MatchEnded
from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.play.reactions import PublicFacts, feelings
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.results import closing_remarks
from domino_desktop.text.words import level_name
from domino_desktop.ui.art.portraits import Face
from domino_desktop.ui.screens.match.captions import caption_for
from domino_desktop.ui.screens.match.pending_move import Question
from domino_desktop.ui.table.table_state import TableState, table_state_of


class Phase(Enum):
    """A snapshot begins in one of the first three, and comes to rest in one of the others."""

    DEALING = auto()
    MOVING = auto()
    COUNTING = auto()
    """The last move's points are on their way to the score."""
    WAITING = auto()
    """For a person's move, for the computer's, or for the laptop to be passed."""
    RESULT = auto()
    """Play has stopped, and the result's card lies on the table."""
    BEHIND_RESULT = auto()
    """Play has stopped, and the bones are in view."""


@dataclass(frozen=True, slots=True)
class Showing:
    snapshot: Snapshot
    names: Names
    phase: Phase = Phase.MOVING
    holder: int | None = None
    """The seat of the person who last took the laptop, while nobody else can have it."""
    question: Question | None = None
    ended: MatchEnded | None = None
    masters_line: str = ""
    """What Master made of the daily deal, once that is known."""

    def followed_by(self, snapshot: Snapshot) -> "Showing":
        view, change = snapshot.view, snapshot.change
        # A miss that can still be caught must look like a play that made nothing.
        scores = change is Change.MOVED and (view.result or view.events[-1].awards)
        phase = Phase.COUNTING if scores and not view.turn_state.missed else Phase.MOVING
        # A set position has bones on the table, and no shuffle may wash over them.
        is_dealt = change is Change.DEALT and not view.table
        # Once the laptop may have changed hands, a hand comes back only from behind the cover.
        same_hands = self.holder == view.seat and view.turn is not None
        return replace(
            self,
            snapshot=snapshot,
            phase=Phase.DEALING if is_dealt else phase,
            holder=self.holder if same_hands and change is not Change.DEALT else None,
            question=None,
            ended=self.ended if snapshot.looking_back or view.standing.over else None,
        )

    @property
    def counted(self) -> bool:
        return self.phase is not Phase.COUNTING

    @property
    def has_result(self) -> bool:
        return self.phase in (Phase.RESULT, Phase.BEHIND_RESULT)

    @property
    def draws_lot(self) -> bool:
        """Nothing but the lot may then show who goes first."""
        return self.phase is Phase.DEALING and bool(self.snapshot.lot)

    @property
    def covered(self) -> bool:
        """Whether the hand in the rack is face down, until its owner has the laptop."""
        snapshot, view = self.snapshot, self.snapshot.view
        secret = len(snapshot.people) > 1 and view.turn is not None and not snapshot.open_hands
        return secret and self.holder != view.seat

    @property
    def awaits_laptop(self) -> bool:
        idle = self.snapshot.automatic or self.snapshot.looking_back
        return self.phase is Phase.WAITING and self.covered and not idle

    @property
    def may_move(self) -> bool:
        snapshot = self.snapshot
        idle = snapshot.automatic or snapshot.looking_back or self.covered or self.question
        return snapshot.view.own_turn is not None and not idle

    @property
    def people_sides(self) -> set[int]:
        return {*map(self.names.rules.side_of, self.snapshot.people)}

    @property
    def faces(self) -> list[Face]:
        """By seat. They go by public facts, so a regular thinks over a forced move too."""
        view = self.snapshot.view
        felt = feelings(PublicFacts.of(view)) if self.counted or view.turn is not None else {}
        faces = [Face.CALM] * view.rules.players
        if view.turn is not None and self.phase is not Phase.DEALING:
            faces[view.turn] = Face.THINKING
        for seat, is_pleased in felt.items():
            faces[seat] = Face.PLEASED if is_pleased else Face.GLUM
        return faces

    def table_state(self, settings: Settings, portraits: Sequence[str]) -> TableState:
        """A question takes the place of the caption and of the sum of the ends."""
        snapshot, view, caption = self.snapshot, self.snapshot.view, self._caption()
        barred = self._barred(caption)
        scores = view.scores if self.counted else view.scores_before_move
        # The table is not told of a miss, so nothing on it can give one away.
        state = table_state_of(
            replace(view, turn_state=replace(view.turn_state, missed=0)),
            self.names,
            active=self.may_move and not barred,
            covered=self.covered,
            hands=snapshot.open_hands,
            players=snapshot.players,
            notes=[level_name(each.level) if each.level else "" for each in snapshot.players],
            portraits=portraits,
            faces=self.faces,
            prompt=caption,
            teaching=settings.classroom,
            barred=barred,
            bottom_seat=next(iter(snapshot.people), None),
            scores=scores if settings.panel_folded else (),
            lacks=known_lacks(view) if settings.aid_lacks and not self.covered else (),
            boneyard_bones=snapshot.boneyard,
            # Where scores must be called, a sum on show would do the player's counting.
            counted=not (has_claiming(view.rules) and view.turn is not None),
        )
        # Headers do not go by the sum of the ends.
        no_sum = self.question or view.rules.multiples is Multiples.HEADERS
        # Once play has stopped, the caption or the card has the sum that mattered.
        told = view.turn is None and self.phase is not Phase.BEHIND_RESULT
        state = replace(state, count="") if no_sum or told else state
        return state.before_the_lot() if self.draws_lot else state

    def _caption(self) -> str:
        if self.phase is Phase.RESULT:
            return " ".join(closing_remarks(self.snapshot.view, self.names))
        if self.question:
            return self.question.caption
        return caption_for(self.snapshot, self.names, covered=self.covered, counted=self.counted)

    def _barred(self, caption: str) -> str:
        """Why no bone can be played, where the reason is not whose turn it is."""
        if self.snapshot.looking_back:
            return _("This is an earlier move. Go back to the game to play.")
        if self.question:
            return _("Answer the question first.")
        if self.awaits_laptop:
            return _("Pass the laptop to {name}").format(
                name=self.names.seats[self.snapshot.view.seat]
            )
        must_pass = self.may_move and moves_but_the_call(self.snapshot.view) == (Pass(),)
        return caption if must_pass else ""
