"""All that passes between the window and the controller."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from domino_desktop.club.challenges import Challenge
from domino_desktop.engine.bones import Bone, Hands
from domino_desktop.engine.deal import Lot
from domino_desktop.engine.match import Aid, Match, Player, people_seats
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView
from domino_desktop.play.match_end import MatchEnded
from domino_desktop.play.race import Moment, Step
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.storage.notices import Notice

if TYPE_CHECKING:
    from domino_desktop.career.feats import Feat
    from domino_desktop.career.store import Store


@dataclass(frozen=True, slots=True)
class Open:
    """Puts a match on the table. Unless it begins now, it is stored only once a move is made."""

    match: Match
    dealing: bool = False
    """It begins now: it gets today's date, and its deal is shown."""
    profile: str = ""
    """Whoever is playing, who takes the seat of a person who is alone and has no profile."""
    details: MatchDetails | None = None


@dataclass(frozen=True, slots=True)
class Resume:
    match_id: str


@dataclass(frozen=True, slots=True)
class MakeMove:
    revision: int
    move: Move
    then: tuple[Move, ...] = ()
    """The rest of a run that one gesture lays. Each comes after a `Proceed`."""


@dataclass(frozen=True, slots=True)
class Proceed:
    """The window is ready for the computer's move, a forced move, or the next deal."""

    revision: int
    if_plainly_forced: bool = False
    """It is too soon for any move that might have been a choice."""


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Redo:
    pass


@dataclass(frozen=True, slots=True)
class Look:
    """Shows an earlier moment or, with None, the present. The match does not change."""

    moment: Moment | None


@dataclass(frozen=True, slots=True)
class UseAid:
    aid: Aid


@dataclass(frozen=True, slots=True)
class OpenHands:
    on: bool


@dataclass(frozen=True, slots=True)
class AutoDraw:
    on: bool


@dataclass(frozen=True, slots=True)
class InView:
    """While the table is out of view, `OpenHands` and `AutoDraw` leave its match untouched."""

    on: bool


@dataclass(frozen=True, slots=True)
class Export:
    """Asks for the whole match, to save or review it."""

    token: int


@dataclass(frozen=True, slots=True)
class Ask:
    token: int
    job: "Callable[[Store], Any]"


@dataclass(frozen=True, slots=True)
class Work:
    token: int
    job: Generator[Any, None, Any]


@dataclass(frozen=True, slots=True)
class Cancel:
    token: int


@dataclass(frozen=True, slots=True)
class Quit:
    pass


Command = (Open | Resume | MakeMove | Proceed | Undo | Redo | Look | UseAid | OpenHands) | (
    AutoDraw | InView | Export | Ask | Work | Cancel | Quit
)


class Change(Enum):
    """How a snapshot follows from the one before."""

    DEALT = auto()
    MOVED = auto()
    JUMPED = auto()


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The table as one seat may see it."""

    revision: int
    change: Change
    fresh: bool
    """The table is to be set afresh and brought into view."""
    match_id: str
    players: tuple[Player, ...]
    view: SeatView
    whole_round: SeatView
    """With all the moves of the round in view, even while looking back at part of it."""
    race: tuple[Step, ...]
    looking_back: bool
    automatic: bool
    """The next move needs no person, and comes after `Proceed`."""
    think_seconds: float
    """How long a real choice has lately taken. A pause this long hides a forced move."""
    can_undo: bool
    can_redo: bool
    lot: Lot
    """The lot for the first lead, when that round has just been dealt."""
    open_hands: Hands | None
    mover_view: SeatView | None
    """What the computer saw as it chose the last move. Given only while the hands are open."""
    boneyard: tuple[Bone, ...]
    """Given only once the round is over."""
    stored: bool
    """It is one of the player's matches, and not a copy that was only looked at."""
    deal_number: int | None
    """Given only once the match is over."""
    aids: frozenset[Aid]
    new_feats: "tuple[tuple[int, Feat], ...]"
    """The trophies that the last move earned, each with its seat, unless it ended the match."""
    challenge: Challenge | None
    """The club's, if the match is a try at one."""
    challenge_progress: int
    is_first_of_game: bool
    """It has been dealt for someone who has no other match of this game."""

    @property
    def people(self) -> tuple[int, ...]:
        return people_seats(self.players)

    @property
    def meets_challenge(self) -> bool:
        return self.challenge is not None and self.challenge_progress == self.challenge.count


@dataclass(frozen=True, slots=True)
class NoLongerRated:
    """The match on the table has had its first aid."""


@dataclass(frozen=True, slots=True)
class Progress:
    token: int
    value: Any


@dataclass(frozen=True, slots=True)
class Answer:
    token: int
    value: Any


@dataclass(frozen=True, slots=True)
class Failure:
    """An unexpected error. The match is as it was before."""

    error: Exception
    token: int | None = None


TableUpdate = Snapshot | MatchEnded | NoLongerRated
Update = TableUpdate | Progress | Answer | Failure | Notice
