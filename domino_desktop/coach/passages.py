"""The rule book's explanations. Each belongs to an option, so that house rules get theirs too."""

from collections.abc import Callable
from dataclasses import dataclass

from domino_desktop.engine.choices import (
    BlockWonBy,
    Finish,
    Hub,
    LeadRule,
    Matching,
    Multiples,
    Spinner,
    Tally,
)
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.moves import Lay
from domino_desktop.engine.notation import read_move
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.turn_state import TurnState
from domino_desktop.text import N_


@dataclass(frozen=True, slots=True)
class Passage:
    title: str
    text: str
    game: str = "Draw"
    moves: str = ""
    """The plays of its diagram, as a record writes them, between commas."""
    shows_join: bool = False
    """Its diagram marks the halves where the last bone touches."""

    @property
    def rules(self) -> Rules:
        """Those of the diagram, which is kept small."""
        return rules_for(self.game, highest=6, players=2)

    @property
    def layout(self) -> Layout:
        rules, layout = self.rules, Layout.of(self.rules)
        open_trains = TurnState(markers=frozenset(range(rules.players)))
        for text in filter(None, self.moves.split(",")):
            turn = Turn(rules, layout, rules.bones, 0, LeadRule.SET_UP, 0, open_trains)
            move = read_move(text, turn)
            assert isinstance(move, Lay)
            assert turn.check(move) is None
            layout = layout.lay(rules, move)
        return layout


def _blocks_by_pair(rules: Rules) -> bool:
    return rules.partners and rules.block_won_by is BlockWonBy.SIDE


PASSAGES: tuple[tuple[Callable[[Rules], object], Passage], ...] = (
    (
        lambda rules: rules.matching is Matching.SAME and not rules.has_hub,
        Passage(
            N_("A turn"),
            N_(
                "Lay one bone against an open end, so that the touching halves are equal. "
                "A doublet lies crosswise, and earns no extra turn."
            ),
            "Draw",
            "6-4, 4-4 right, 4-1 right, 1-3 right",
            shows_join=True,
        ),
    ),
    (
        lambda rules: rules.matching is Matching.MATADOR,
        Passage(
            N_("A turn"),
            N_(
                "Lay one bone so that the touching halves make seven, or ten or "
                "thirteen in the larger "
                "sets. A doublet lies endwise and plays as one number."
            ),
            "Matador",
            "6-5, 2-2 right, 5-3 right",
            shows_join=True,
        ),
    ),
    (
        lambda rules: rules.matching is Matching.MATADOR,
        Passage(
            N_("The matadors"),
            N_(
                "A matador goes on any end at any time, with either half facing out. "
                "Nothing else can be laid against a blank."
            ),
            "Matador",
            "6-5, 2-0 right, 4-3 right",
            shows_join=True,
        ),
    ),
    (
        lambda rules: rules.has_hub,
        Passage(
            N_("The hub"),
            N_(
                "Each round begins with a doublet in the middle: the highest in round one, and the "
                "next lower each time. Bones are laid so that the touching halves are equal. If you"
                " have none that fits, draw one, then play it or pass."
            ),
        ),
    ),
    (
        lambda rules: rules.hub is Hub.TRAINS,
        Passage(
            N_("Trains and markers"),
            N_(
                "You may play on your own train, on the Mexican train, and on any train with a "
                "marker. When you pass, your train gets a marker. It comes off when you play there "
                "again."
            ),
            "Mexican Train",
            "6-4 train 1, 4-1 train 1, 6-2 train 2, 6-5 mexican, 5-3 mexican",
        ),
    ),
    (
        lambda rules: rules.hub is Hub.TRAINS,
        Passage(
            N_("Open doublets"),
            N_(
                "After laying a doublet you move again. Until it is covered, it is the only place "
                "where anyone may play, unless every bone of its number is already laid."
            ),
        ),
    ),
    (
        lambda rules: rules.first_turn_is_chain,
        Passage(
            N_("The first turn"),
            N_(
                "Line up the longest run that you can, lay it on your own train, and stop when you "
                "like. You cannot stop on an open doublet: cover it, or draw one bone."
            ),
        ),
    ),
    (
        lambda rules: rules.hub is Hub.FEET,
        Passage(
            N_("Feet and toes"),
            N_(
                "All four faces of the hub are covered first. Every later doublet is a foot, and "
                "needs three toes before anything else is played. A doublet earns no extra turn."
            ),
            "Chicken Foot",
            "6-1 left, 6-2 up, 6-4 down, 6-3 right, 3-3 right, 3-5 toe 3a, 3-0 toe 3b, 3-2 toe 3c",
        ),
    ),
    (
        lambda rules: rules.multiples in (5, 3),
        Passage(
            N_("Counting the ends"),
            N_(
                "After each play, add the open halves. A crosswise doublet at "
                "an end counts both of its "
                "halves. Here the ends make 2 + 4 + 4 = 10."
            ),
            "Muggins",
            "2-6, 6-4 right, 4-4 right",
        ),
    ),
    (
        lambda rules: rules.multiples is Multiples.FIVES_AND_THREES,
        Passage(
            N_("Fives and threes"),
            N_(
                "After each play, add the open halves, and both halves of a doublet at an end. Here"
                " they make 6 + 6 + 3 = 15, which is three fives and five threes, and scores 8. A "
                "total of 9 scores 3, and 10 scores 2."
            ),
            "Fives and Threes",
            "6-6, 6-3 right",
        ),
    ),
    (
        lambda rules: rules.multiples is Multiples.HEADERS,
        Passage(
            N_("Headers"),
            N_(
                "Both ends showing one number is a double header, worth 2, and so is leading a "
                "doublet. If one of those ends is a doublet, as here, it is a triple header, worth "
                "3."
            ),
            "Bergen",
            "4-4, 4-1 right, 1-2 right, 2-4 right",
        ),
    ),
    (
        lambda rules: rules.spinner is Spinner.SNIFF,
        Passage(
            N_("The sniff"),
            N_(
                "Its player lays it crosswise or lengthwise. Each of its halves "
                "counts until a bone is "
                "laid on that half, and a bare long side counts nothing. Here the ends make 15."
            ),
            "Sniff",
            "6-6, 6-3 right, 6-2 left, 6-4 up",
        ),
    ),
    (
        lambda rules: rules.spinner is Spinner.SIDES_FIRST,
        Passage(
            N_("The spinner"),
            N_(
                "It counts both halves until both long sides are covered. After "
                "that it counts nothing, "
                "and its halves open as two more ends. Here the ends make 3 + 2 + 1 = 6."
            ),
            "All Fives",
            "5-5, 5-2 right, 5-3 left, 5-1 up",
        ),
    ),
    (
        lambda rules: rules.spinner is Spinner.CROSS,
        Passage(
            N_("The cross"),
            N_(
                "The first doublet must get a bone on every face before play goes on anywhere else."
                " Here only another 5 can be played. After that there are four ends."
            ),
            "Cross",
            "5-5, 5-2 right, 5-3 left, 5-1 up",
        ),
    ),
    (
        lambda rules: rules.claiming and rules.multiples,
        Passage(
            N_("Calling your score"),
            N_(
                "Call your points as you lay the bone. If you miss them, the next opponent may call"
                " “Muggins!” before moving, and take them. A false call costs nothing."
            ),
        ),
    ),
    (
        lambda rules: rules.partners,
        Passage(
            N_("Playing as a pair"),
            N_(
                "Partners never show or name their bones. Watch what your partner plays and passes "
                "on, keep their numbers open, and leave the others what they lack."
            ),
        ),
    ),
    (
        lambda rules: rules.capicua and rules.going_out is not Tally.ONE,
        Passage(
            N_("Capicúa"),
            N_(
                "Go out with a bone whose two numbers are the two ends, and you earn a bonus. Here "
                "the 6-4 would do it. A doublet is never a capicúa."
            ),
            "Draw",
            "6-1, 1-4 right",
        ),
    ),
    (
        lambda rules: rules.capicua and rules.going_out is Tally.ONE,
        Passage(
            N_("The key bone"),
            N_(
                "Go out with a bone whose two numbers are the two ends, and you earn a bonus. Here "
                "the 6-4 would do it. A doublet is never the key bone."
            ),
            "Draw",
            "6-1, 1-4 right",
        ),
    ),
    (
        lambda rules: rules.going_out is Tally.LAST_BONE,
        Passage(
            N_("The last bone"),
            N_(
                "A plain last bone is worth 1, and a carroça, or doublet, 2. One that fits both "
                "ends, as the 6-4 would here, is lá-e-lô, worth 3. A doublet that fits both is a "
                "cruzada, worth 4."
            ),
            "Draw",
            "6-1, 1-4 right",
        ),
    ),
    (
        lambda rules: rules.all_pass,
        Passage(
            N_("Pase corrido"),
            N_(
                "When everyone else passes and the turn comes back to you, your side scores a bonus"
                " at once. If nobody at all can play, that is a block instead."
            ),
        ),
    ),
    (
        lambda rules: not rules.has_hub,
        Passage(
            N_("The end of a round"),
            N_(
                "Whoever lays their last bone goes out, and wins the round. The match ends the "
                "moment a side reaches the target, even in mid-round."
            ),
        ),
    ),
    (
        lambda rules: not rules.has_hub and not _blocks_by_pair(rules),
        Passage(
            N_("A blocked round"),
            N_(
                "When nobody can play or draw, the round is blocked. Everyone counts the pips that "
                "they still hold, and the lighter hand, the one with fewer pips, wins the round."
            ),
        ),
    ),
    (
        _blocks_by_pair,
        Passage(
            N_("A blocked round"),
            N_(
                "When nobody can play or draw, the round is blocked. Each pair adds up the pips "
                "that it still holds, and the lighter pair, with fewer pips, wins the round."
            ),
        ),
    ),
    (
        lambda rules: rules.has_hub,
        Passage(
            N_("The end of a round"),
            N_(
                "A round ends when a player lays their last bone, or when the boneyard is empty and"
                " no bone fits. Everyone then adds their own pips to their score. After the last "
                "round the lowest score wins, and a tie is shared."
            ),
        ),
    ),
    (
        lambda rules: rules.low_wins and not rules.has_hub,
        Passage(
            N_("The goat"),
            N_(
                "Points are bad here. The side that loses a round writes down its own pips, and "
                "whoever reaches the target is the goat. A block is called a fish, and a tied one "
                "eggs."
            ),
        ),
    ),
    (
        lambda rules: rules.finish is Finish.EXACT,
        Passage(
            N_("Finishing exactly"),
            N_(
                "All that one bone earns is counted together. If that would take you past the "
                "target, you get none of it, and play goes on."
            ),
        ),
    ),
    (
        lambda rules: rules.finish is Finish.LOVE,
        Passage(
            N_("Six-love"),
            N_(
                "You must reach the target while a side still has nothing. As soon as every side "
                "has scored, all go back to 0. So a side that is far behind needs just one round to"
                " save itself."
            ),
        ),
    ),
)
"""In reading order, each with the rules to which it applies."""
