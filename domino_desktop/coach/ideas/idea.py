"""What an idea is: a test of whether it favours one move over another, with its words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Matching
from domino_desktop.engine.moves import EndId, Lay
from domino_desktop.text import N_, _
from domino_desktop.text.names import Names

_SUITS = (
    *(N_("blanks"), N_("1s"), N_("2s"), N_("3s"), N_("4s"), N_("5s"), N_("6s")),
    *(N_("7s"), N_("8s"), N_("9s"), N_("10s"), N_("11s"), N_("12s")),
)
"""Most languages have a word of their own for each."""


@dataclass(frozen=True, slots=True)
class Lights:
    """What lights up on the table. Every bone is laid, or in the mover's own hand."""

    bones: tuple[Bone, ...] = ()
    ends: tuple[EndId, ...] = ()
    seats: tuple[int, ...] = ()


NO_LIGHTS = Lights()


@dataclass(frozen=True, slots=True)
class Proof:
    """How an idea holds in one position."""

    words: str | tuple[str, str]
    """One sentence for anyone; or one for "you", and one for a `{name}`."""
    lights: Lights
    seat: int | None = None
    """Whom the sentence speaks of, if that is not the mover."""
    values: Mapping[str, object] = field(default_factory=dict)
    line: tuple[Lay, ...] = ()
    """Bones that are sure to follow, or are planned to."""

    def sentence(self, names: Names, mover: int) -> str:
        you, named = (self.words, self.words) if isinstance(self.words, str) else self.words
        seat = mover if self.seat is None else self.seat
        return names.say(seat, _(you), _(named), **self.values)


Test = Callable[[Prospect, Prospect], Proof | None]
"""The proof that the idea favours the first move over the second, or None if it does not."""


@dataclass(frozen=True, slots=True)
class Idea:
    id: str
    """As JSON and stored statistics have it, so it never changes."""
    favours: Test
    _name: str
    _warning: str
    _habit: str
    is_certain: bool
    """It is a fact and no rule of thumb, so it holds in every game and needs no lesson."""

    @property
    def name(self) -> str:
        return _(self._name)

    @property
    def warning(self) -> str:
        """What is wrong with a move that misses it, without giving the better one away."""
        return _(self._warning)

    @property
    def habit(self) -> str:
        """The idea as advice for any position. Empty for one that is certain."""
        return self._habit and _(self._habit)


def idea(name: str, warning: str, habit: str = "") -> Callable[[Test], Idea]:
    """Makes an idea of a test, whose name is its id. One with no habit to teach is certain."""
    return lambda test: Idea(test.__name__, test, name, warning, habit, is_certain=not habit)


def proof(
    words: str | tuple[str, str],
    lit: Iterable[Bone] = (),
    ends: Iterable[EndId] = (),
    *,
    seat: int | None = None,
    line: tuple[Lay, ...] = (),
    **values: object,
) -> Proof:
    """The plate of any `seat` that the sentence speaks of lights up too."""
    lights = Lights(tuple(sorted(set(lit))), tuple(ends), () if seat is None else (seat,))
    return Proof(words, lights, seat, values, line)


def suit_words(number: int) -> str:
    return _(_SUITS[number])


def gives_up_nothing(move: Prospect, other: Prospect) -> bool:
    """Whether both lay a bone, and the first gives up nothing that comes before the finer ideas.

    Those are points, a doublet's chance to go, a matador in hand, and the run for a train.
    """
    if move.bone is None or other.bone is None or move.gained < other.gained:
        return False
    if move.rules.matching is Matching.MATADOR:
        return move.spends_matador <= other.spends_matador
    return move.lays_doublet >= other.lays_doublet and len(move.run) >= len(other.run)


def keeps_as_many_replies(move: Prospect, other: Prospect) -> bool:
    return gives_up_nothing(move, other) and len(move.answered) >= len(other.answered)


def is_free_to_choose_a_suit(move: Prospect, other: Prospect) -> bool:
    is_matched = move.rules.matching is Matching.SAME
    is_outdone = other.is_heavier_than(move) or other.is_tighter_than(move)
    return is_matched and keeps_as_many_replies(move, other) and not is_outdone
