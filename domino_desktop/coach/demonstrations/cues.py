"""The cues that a demonstration may give a move: a caption, and what makes it true."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from domino_desktop.engine.awards import Award, AwardCause
from domino_desktop.engine.choices import (
    BlockWonBy,
    Drawing,
    Hub,
    Matching,
    Multiples,
    Spinner,
    Tally,
)
from domino_desktop.engine.layout import Laid
from domino_desktop.engine.moves import MEXICAN, Draw, Lay, Pass, Play, train_owner
from domino_desktop.engine.result import Ending
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import Event
from domino_desktop.text import N_


@dataclass(frozen=True, slots=True)
class Moment:
    """One move, with the round before and after it."""

    before: Round
    after: Round

    @property
    def rules(self) -> Rules:
        return self.after.rules

    @property
    def event(self) -> Event:
        return self.after.events[-1]

    @property
    def laid(self) -> Laid:
        """The latest bone on the table."""
        return self.after.layout.laid[-1]

    @property
    def total(self) -> int:
        return self.after.layout.total

    @property
    def awards(self) -> tuple[Award, ...]:
        return self.after.awards[len(self.before.awards) :]

    def points(self, cause: AwardCause) -> int:
        """What the move gained for that cause."""
        return sum(award.gained for award in self.awards if award.cause is cause)

    def is_play(self) -> bool:
        return isinstance(self.event.move, Play)

    def is_stuck(self, move: Draw | Pass) -> bool:
        """That kind of move was made, and no bone could have been laid."""
        can_lay = any(isinstance(each, Lay) for each in self.before.legal_moves())
        return type(self.event.move) is type(move) and not can_lay

    def ends_by(self, ending: Ending) -> bool:
        return self.after.result is not None and self.after.result.ending is ending

    def is_tallied(self, tally: Tally) -> bool:
        return self.after.result is not None and self.after.result.tally is tally

    def goes_on_train_of(self) -> int | None:
        return train_owner(self.laid.arm or "") if self.is_play() else None

    def is_on_a_fork(self) -> bool:
        """The next bone, whoever lays it, must go on a face of one doublet."""
        ends = self.after.view(self.after.turn or 0).open_ends(self.after.turn or 0)
        return len({end.at for end in ends}) == 1 and self.after.layout.shows_doublet(ends[0])


class Cue(NamedTuple):
    caption: str
    """It may name the `{points}` that the cue is about, and the ends' `{total}`."""
    is_true: Callable[[Moment], object]
    causes: tuple[AwardCause, ...] = ()
    """Of its points. If it names any, the move must gain some."""
    shows_join: bool = False


_ENDS = (AwardCause.ENDS,)
_ROUND = (AwardCause.GOING_OUT, AwardCause.BLOCK)
_PENALTY = (AwardCause.PENALTY,)

CUES = {
    # What fits.
    "match": Cue(
        N_("Touching halves must match."),
        lambda m: m.is_play() and m.rules.matching is Matching.SAME,
        shows_join=True,
    ),
    "doublet": Cue(N_("A doublet lies crosswise."), lambda m: m.is_play() and m.laid.crosswise),
    "draw": Cue(
        N_("Nothing fits? Draw until something does."),
        lambda m: m.is_stuck(Draw()) and m.rules.drawing is Drawing.FORCED,
    ),
    "pass": Cue(N_("Nothing fits? Then pass."), lambda m: m.is_stuck(Pass())),
    "asleep": Cue(
        N_("Some bones stay asleep. Nobody draws."),
        lambda m: m.rules.drawing is Drawing.NONE and m.after.boneyard,
    ),
    "partner": Cue(
        N_("Your partner sits opposite you."), lambda m: m.rules.partners and m.event.seat == 2
    ),
    "seven": Cue(
        N_("Touching halves must add up to seven."),
        lambda m: m.is_play() and m.rules.needed(m.laid.inner) == 7 - m.laid.inner,
        shows_join=True,
    ),
    "blank": Cue(
        N_("Only a matador can go on a blank."), lambda m: m.rules.needed(m.laid.outer) is None
    ),
    "matador": Cue(
        N_("A matador has a star, and goes anywhere."),
        lambda m: m.is_play() and m.rules.is_matador(m.laid.bone),
    ),
    "sniff": Cue(
        N_("The first doublet opens four ways."),
        lambda m: m.laid.spinner and m.rules.spinner is Spinner.SNIFF,
    ),
    "spinner": Cue(
        N_("Cover both its sides, and two more ends open."),
        lambda m: len(m.after.layout.ends) - len(m.before.layout.ends) == 2,
    ),
    "cross": Cue(N_("First cover all four faces of the doublet."), Moment.is_on_a_fork),
    "four-ends": Cue(
        N_("Now play on any of the four ends."),
        lambda m: len(m.after.layout.ends) == 4 and not m.is_on_a_fork(),
    ),
    "foot": Cue(
        N_("A doublet makes a foot with three toes."),
        lambda m: m.rules.hub is Hub.FEET and m.laid.crosswise,
    ),
    "toes": Cue(N_("The toes must be covered first."), Moment.is_on_a_fork),
    "own-train": Cue(
        N_("Build your own train from the hub."), lambda m: m.goes_on_train_of() == m.event.seat
    ),
    "marker": Cue(
        N_("A pass puts a marker on that player’s train."),
        lambda m: m.is_stuck(Pass()) and m.event.seat in m.after.turn_state.markers,
    ),
    "marked-train": Cue(
        N_("Anyone may play on a marked train."),
        lambda m: m.goes_on_train_of() in set(m.before.turn_state.markers) - {m.event.seat},
    ),
    "mexican": Cue(N_("The Mexican train is always open."), lambda m: m.laid.arm == MEXICAN),
    # What scores.
    "fives": Cue(
        N_("Ends that add up to 5, 10, 15 or 20 score."), lambda m: m.rules.multiples == 5, _ENDS
    ),
    "threes": Cue(
        N_("Ends that add up to 3, 6, 9 or 12 score."), lambda m: m.rules.multiples == 3, _ENDS
    ),
    "no-score": Cue(
        N_("A total of {total} scores nothing."),
        lambda m: m.event.count and not m.event.count.points,
    ),
    "both-halves": Cue(
        N_("A doublet counts both its halves."),
        lambda m: m.laid.crosswise and any(end.halves == 2 for end in m.after.layout.ends),
        _ENDS,
    ),
    "each-three": Cue(
        N_("Ends that make threes score 1 for each."),
        lambda m: m.points(AwardCause.ENDS) * 3 == m.total,
        _ENDS,
    ),
    "each-five": Cue(
        N_("Ends that make fives score 1 for each."),
        lambda m: m.points(AwardCause.ENDS) * 5 == m.total,
        _ENDS,
    ),
    "fifteen": Cue(N_("15 makes both, and scores {points}."), lambda m: m.total == 15, _ENDS),
    "header": Cue(
        N_("Make both ends alike to score {points}."),
        lambda m: m.rules.multiples is Multiples.HEADERS and not m.laid.crosswise,
        _ENDS,
    ),
    "triple-header": Cue(
        N_("If one is a doublet, that scores {points}."),
        lambda m: m.rules.multiples is Multiples.HEADERS and m.laid.crosswise,
        _ENDS,
    ),
    # How it ends.
    "out": Cue(N_("Lay your last bone to win the round."), lambda m: m.ends_by(Ending.DOMINO)),
    "pair-out": Cue(
        N_("Your last bone wins the round for you both."),
        lambda m: m.ends_by(Ending.DOMINO) and m.rules.partners,
    ),
    "blocked": Cue(N_("Nobody can play, so the round ends."), lambda m: m.ends_by(Ending.BLOCKED)),
    "lighter": Cue(
        N_("The hand with fewer pips wins."),
        lambda m: m.ends_by(Ending.BLOCKED) and m.rules.players == 2,
    ),
    "lightest": Cue(
        N_("The lightest hand wins for its pair."),
        lambda m: m.ends_by(Ending.BLOCKED) and m.rules.block_won_by is BlockWonBy.HAND,
    ),
    "pips": Cue(
        N_("You score the pips that are left."),
        lambda m: m.is_tallied(Tally.OPPONENTS) and not m.rules.rounding,
        _ROUND,
    ),
    "rounded": Cue(
        N_("You score the pips that are left, rounded."),
        lambda m: m.is_tallied(Tally.OPPONENTS) and m.rules.rounding,
        _ROUND,
    ),
    "difference": Cue(
        N_("It scores the difference."), lambda m: m.is_tallied(Tally.DIFFERENCE), _ROUND
    ),
    "pair-pips": Cue(
        N_("You score the other pair’s pips."),
        lambda m: m.is_tallied(Tally.OPPONENTS) and m.rules.partners,
        _ROUND,
    ),
    "all-pips": Cue(
        N_("You score the pips in every hand."), lambda m: m.is_tallied(Tally.COMBINED), _ROUND
    ),
    "one-point": Cue(N_("A round is worth one point."), lambda m: m.is_tallied(Tally.ONE), _ROUND),
    "last-bone": Cue(
        N_("The last bone is worth from 1 to 4 points."), lambda m: m.is_tallied(Tally.LAST_BONE)
    ),
    "last-doublet": Cue(N_("This doublet is worth {points}."), lambda m: m.laid.crosswise, _ROUND),
    "penalty": Cue(
        N_("The losers’ pips count against them."), lambda m: not m.rules.has_hub, _PENALTY
    ),
    "lowest": Cue(
        N_("The pips left in a hand count against it."), lambda m: m.rules.has_hub, _PENALTY
    ),
    "capicua": Cue(
        N_("It fitted both ends, for {points} more."), Moment.is_play, (AwardCause.CAPICUA,)
    ),
    "chuchazo": Cue(
        N_("Ending with the 0-0 earns {points} more."), Moment.is_play, (AwardCause.CHUCHAZO,)
    ),
    "early": Cue(
        N_("The first four rounds have prizes too."), Moment.is_play, (AwardCause.EARLY_ROUND,)
    ),
    "wipe": Cue(
        N_("Once both pairs have points, they start again."),
        lambda m: m.after.result and m.after.result.wiped,
    ),
}
