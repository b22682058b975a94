"""The rule book's pages. A game's rules are worded from its options, so they cannot drift."""

from dataclasses import dataclass

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.moves import Lead, Play
from domino_desktop.engine.notation import read_move
from domino_desktop.engine.rules import LeadRule, Matching, Rules, Spinner
from domino_desktop.text import N_


@dataclass(frozen=True, slots=True)
class Passage:
    title: str
    text: str
    game: str = "Draw"
    moves: str = ""
    """The plays of its diagram, as a record writes them, between commas."""

    @property
    def rules(self) -> Rules:
        return rules_for(self.game)

    @property
    def layout(self) -> Layout:
        rules, layout = self.rules, Layout()
        for text in filter(None, self.moves.split(",")):
            move = read_move(text, Turn(rules, layout, rules.bones, 0, LeadRule.SET_UP))
            assert isinstance(move, Lead | Play)
            layout = layout.lay(rules, move)
        return layout


_MATCHING = Passage(
    N_("A turn"),
    N_(
        "Lay one bone against an open end, so that the touching halves are equal. "
        "A doublet lies crosswise, and earns no extra turn."
    ),
    "Draw",
    "6-4, 4-4 right, 4-1 right",
)
_SEVENS = Passage(
    N_("A turn"),
    N_(
        "Lay one bone so that the touching halves make seven, or ten or thirteen in the larger "
        "sets. A doublet lies endwise and plays as one number."
    ),
    "Matador",
    "6-5, 2-2 right, 5-3 right",
)
_MATADORS = Passage(
    N_("The matadors"),
    N_(
        "A matador goes on any end at any time, with either half facing out. "
        "Nothing else can be laid against a blank."
    ),
    "Matador",
    "6-5, 2-0 right, 4-3 right",
)
_COUNTING = Passage(
    N_("Counting the ends"),
    N_(
        "After each play, add the open halves. A crosswise doublet at an end counts both of its "
        "halves. Here the ends make 2 + 4 + 4 = 10."
    ),
    "Muggins",
    "2-6, 6-4 right, 4-4 right",
)
_SNIFF = Passage(
    N_("The sniff"),
    N_(
        "Its player lays it crosswise or lengthwise. Each of its halves counts until a bone is "
        "laid on that half, and a bare long side counts nothing. Here the ends make 15."
    ),
    "Sniff",
    "6-6, 6-3 right, 6-2 left, 6-4 up",
)
_SPINNER = Passage(
    N_("The spinner"),
    N_(
        "It counts both halves until both long sides are covered. After that it counts nothing, "
        "and its halves open as two more ends. Here the ends make 3 + 2 + 1 = 6."
    ),
    "All Fives",
    "5-5, 5-2 right, 5-3 left, 5-1 up",
)
_ENDING = Passage(
    N_("The end of a round"),
    N_(
        "A round ends when a player lays their last bone, or when nobody can play or draw. "
        "Then it is blocked, and a tie for the fewest pips scores nothing. "
        "The match ends the moment a side reaches the target, even in mid-round."
    ),
)

GLOSSARY = (
    (N_("Bone"), N_("One piece. It is also called a tile, a stone or a domino.")),
    (N_("Pip"), N_("One of the spots on a half. A bone’s pips are its weight.")),
    (N_("Doublet"), N_("A bone with two equal halves. It is also called a double.")),
    (N_("Suit"), N_("All the bones that carry one number.")),
    (N_("Boneyard"), N_("The bones that were not dealt. It is also called the stock.")),
    (N_("Lead"), N_("The first bone of a round. It is also called the set, or the down.")),
    (N_("End"), N_("An open place where the next bone can go.")),
    (N_("Spinner"), N_("A first doublet that can be played on from all four faces.")),
    (N_("Going out"), N_("Laying your last bone. The player calls “Domino!”")),
    (N_("Blocked"), N_("Nobody can play or draw, so the round is over.")),
)
HISTORY = N_(
    "Dominoes began in China about a thousand years ago, where each bone stood for a throw of two "
    "dice. The game appeared in Italy and France about 1750, with blanks added, and spread from "
    "there across Europe and the Americas."
)


def passages_for(rules: Rules) -> tuple[Passage, ...]:
    turn = (_SEVENS, _MATADORS) if rules.matching is Matching.MATADOR else (_MATCHING,)
    counting = (_COUNTING,) if rules.multiples else ()
    spinner = {Spinner.NONE: (), Spinner.SNIFF: (_SNIFF,), Spinner.SIDES_FIRST: (_SPINNER,)}
    return (*turn, *counting, *spinner[rules.spinner], _ENDING)
