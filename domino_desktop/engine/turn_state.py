"""What a round remembers from move to move, and which ends that leaves open. It is all public."""

from dataclasses import dataclass, replace

from domino_desktop.engine.choices import Hub, Spinner
from domino_desktop.engine.layout import End, Layout
from domino_desktop.engine.moves import (
    Draw,
    Lead,
    Move,
    Muggins,
    Partner,
    Pass,
    Play,
    Stop,
    train_of,
    train_owner,
)
from domino_desktop.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class TurnState:
    drawn: bool = False
    """The seat to move has drawn since the last bone was laid."""
    markers: frozenset[int] = frozenset()
    """The seats whose trains are open to everyone."""
    first_turns: frozenset[int] = frozenset()
    """The seats whose first turn, in which they may lay a chain, is not yet over."""
    chaining: bool = False
    """The seat to move has begun that chain."""
    missed: int = 0
    """The points that the seat to move may take by calling muggins."""
    handed_over: bool = False
    """The lead was handed to the partner."""
    just_led: bool = False
    """The lead was the last move, but for any call of muggins."""
    last_to_lay: int | None = None
    """The seat that laid the last bone."""

    @staticmethod
    def opening(rules: Rules, layout: Layout, first_mover: int) -> "TurnState":
        if rules.first_turn_is_chain:
            return TurnState(first_turns=frozenset(range(rules.players)))
        if layout.laid and not rules.has_hub:
            # In a position that was set up, the seat before counts as having laid the last bone.
            return TurnState(last_to_lay=(first_mover - 1) % rules.players)
        return TurnState()

    def after(
        self, rules: Rules, seat: int, move: Move, layout: Layout, *, ends_turn: bool = False
    ) -> tuple["TurnState", bool]:
        """The state after a move, and whether the same seat moves again.

        `layout` has the move in it. `ends_turn` is for a draw that is made in place of a play.
        What a play has missed is for the round to add, since it knows who moves next.
        """
        state = replace(self, missed=0) if self.missed else self
        match move:
            case Muggins():
                return state, True
            case Partner():
                return replace(state, handed_over=True), False
            case Draw() if not ends_turn:
                return replace(state, drawn=True, just_led=False), True
            case Draw() | Stop():
                return state._with_turn_over(seat), False
            case Pass():
                markers = self.markers | {seat} if rules.hub is Hub.TRAINS else self.markers
                return replace(state._with_turn_over(seat), markers=markers), False
        own_train = isinstance(move, Play) and move.arm == train_of(seat)
        state = replace(
            state,
            drawn=False,
            markers=self.markers - {seat} if own_train else self.markers,
            chaining=seat in self.first_turns,
            just_led=isinstance(move, Lead),
            last_to_lay=seat,
        )
        newest = len(layout.laid) - 1
        return state, state.chaining or any(
            end.at == newest for end in open_doublets(rules, layout)
        )

    def _with_turn_over(self, seat: int) -> "TurnState":
        first_turns = self.first_turns - {seat}
        return replace(self, drawn=False, chaining=False, just_led=False, first_turns=first_turns)


def open_doublets(rules: Rules, layout: Layout) -> tuple[End, ...]:
    """The trains that end in a doublet which some unlaid bone can still cover, oldest first."""
    if rules.hub is not Hub.TRAINS:
        return ()
    found = (
        end
        for end in layout.ends
        if end.at
        and layout.shows_doublet(end)
        and sum(end.number in (each.inner, each.outer) for each in layout.laid) <= rules.highest
    )
    return tuple(sorted(found, key=lambda end: end.at))


def bare_faces(rules: Rules, layout: Layout) -> tuple[End, ...]:
    """The faces of a cross, a foot or its hub that must be covered before anything else."""
    if rules.hub is Hub.FEET:
        return tuple(end for end in layout.ends if layout.shows_doublet(end))
    if rules.spinner is Spinner.CROSS:
        return tuple(end for end in layout.ends if end.at == layout.spinner)
    return ()


def open_ends(rules: Rules, layout: Layout, state: TurnState, seat: int) -> tuple[End, ...]:
    """The ends on which a seat could play, were it to move now."""
    if rules.hub is not Hub.TRAINS:
        return reachable_ends(rules, layout)
    if seat in state.first_turns:
        return tuple(end for end in layout.ends if end.arm == train_of(seat))
    allowed = {None, seat, *state.markers}
    return open_doublets(rules, layout)[:1] or tuple(
        end for end in layout.ends if train_owner(end.arm) in allowed
    )


def reachable_ends(rules: Rules, layout: Layout) -> tuple[End, ...]:
    """The ends that passes alone could open. A round is blocked if no held bone fits one."""
    return bare_faces(rules, layout) or layout.ends
