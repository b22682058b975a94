"""Every trophy in the order shown, with its name, what it takes, and what its medal bears."""

from typing import Literal, NamedTuple

from domino_desktop.career.feats import Feat
from domino_desktop.career.trophies import Milestone, Trophy
from domino_desktop.text import N_

Metal = Literal["bronze", "silver", "gold"]


class Medal(NamedTuple):
    metal: Metal
    emblem: str | tuple[int, int]
    """A bone, a line icon's name, or a few figures."""
    name: str
    task: str


GROUPS: dict[str, dict[Trophy, Medal]] = {
    N_("Winning"): {
        Feat.WIN: Medal("bronze", "trophy", N_("First win"), N_("Win a match.")),
        Feat.PARTNERS_WIN: Medal(
            "bronze", "2+2", N_("Good company"), N_("Win a match with a partner.")
        ),
        Feat.NARROW_WIN: Medal(
            "bronze",
            "flag",
            N_("By a whisker"),
            N_("Win a match to 50 or more with an opponent 5 points or less from the target."),
        ),
        Feat.COMEBACK: Medal(
            "silver",
            "chart",
            N_("The comeback"),
            N_("Win a match to 50 or more after trailing by half the target."),
        ),
        Feat.SHUTOUT: Medal(
            "silver",
            "0",
            N_("Shut out"),
            N_("Win a match of three rounds or more in which no opponent scores."),
        ),
        Feat.FULL_TABLE: Medal(
            "silver", "6+", N_("A full table"), N_("Win a match of six players or more.")
        ),
        Milestone.WINNING_RUN: Medal(
            "silver", "×5", N_("On a roll"), N_("Win five matches in a row.")
        ),
        Feat.BEAT_MASTER: Medal(
            "gold",
            "learn",
            N_("Giant killer"),
            N_("Beat Master in a match of three rounds or more."),
        ),
    },
    N_("Ending a round"): {
        Feat.UNBROKEN_ROUND: Medal(
            "bronze",
            "check",
            N_("Without a hitch"),
            N_("Lay a hand of seven bones or more without drawing or passing."),
        ),
        Feat.BLOCKER: Medal(
            "bronze", "close", N_("Shut the door"), N_("Block a round yourself, and win it.")
        ),
        Feat.CAPICUA: Medal(
            "silver",
            (5, 3),
            N_("Capicúa"),
            N_("Go out with a bone whose two different numbers fit the two ends."),
        ),
        Feat.CHUCHAZO: Medal("silver", (0, 0), N_("Chuchazo"), N_("Go out with the double blank.")),
        Feat.TOP_DOUBLET: Medal(
            "silver", (6, 6), N_("Heavy finish"), N_("Go out with the highest doublet of the set.")
        ),
        Feat.CLOSE_BLOCK: Medal(
            "silver", (1, 0), N_("One pip in it"), N_("Win a blocked round by a single pip.")
        ),
        Feat.DUG_OUT: Medal(
            "silver",
            "+7",
            N_("Back from the boneyard"),
            N_("Draw seven bones in a round, and still go out."),
        ),
        Feat.BIG_ROUND: Medal(
            "gold",
            "50",
            N_("Caught holding"),
            N_("Score 50 from the hands left in one round, with the double-six set."),
        ),
    },
    N_("Scoring"): {
        Feat.ENDS_20: Medal(
            "bronze", "20", N_("Twenty up"), N_("Score 20 or more from the ends with one bone.")
        ),
        Feat.MUGGINS: Medal(
            "bronze", "!", N_("Sharp eyes"), N_("Call “muggins” on a score that was missed.")
        ),
        Feat.SCORING_RUN: Medal(
            "silver", "×4", N_("Hot hand"), N_("Score with four bones in a row in one round.")
        ),
        Feat.ENDS_35: Medal(
            "gold", "35", N_("The big 35"), N_("Score 35 or more from the ends with one bone.")
        ),
    },
    N_("Around the world"): {
        Feat.MATADOR_OUT: Medal("bronze", (4, 3), N_("Olé"), N_("Go out with a matador.")),
        Feat.TRIPLE_HEADER: Medal(
            "bronze", (3, 3), N_("Three of a kind"), N_("Score a triple header in Bergen.")
        ),
        Feat.EXACT_FINISH: Medal(
            "bronze", "61", N_("Pegged out"), N_("Win Fives and Threes on exactly 61.")
        ),
        Feat.ALL_PASS: Medal(
            "silver",
            "again",
            N_("Round the table"),
            N_("Earn the Dominican bonus for making everyone else pass."),
        ),
        Feat.LONG_TRAIN: Medal(
            "silver", "10", N_("Express"), N_("Lay ten bones in one turn of Mexican Train.")
        ),
        Feat.CLEAN_SHEET: Medal(
            "gold",
            "scores",
            N_("Clean sheet"),
            N_("Where low wins, win a match of three rounds or more without a point."),
        ),
        Feat.SIX_LOVE: Medal(
            "gold", "6–0", N_("Six-love"), N_("Win a Jamaican match six to none.")
        ),
        Milestone.TEN_GAMES: Medal(
            "gold", "board", N_("Well travelled"), N_("Win at ten different games.")
        ),
    },
    N_("Coming back"): {
        Milestone.FIRST_DAILY: Medal(
            "bronze", "1", N_("Deal of the day"), N_("Finish a daily deal.")
        ),
        Milestone.DAILY_WEEK: Medal(
            "silver", "7", N_("A whole week"), N_("Finish the daily deals of seven days in a row.")
        ),
        Milestone.FIFTY_MATCHES: Medal(
            "silver", "home", N_("Part of the furniture"), N_("Finish fifty matches.")
        ),
        Milestone.CLASSICS: Medal(
            "silver",
            "book",
            N_("The classics"),
            N_("Win at Draw, Block, Muggins, Sniff and Matador."),
        ),
        Milestone.EVERY_REGULAR: Medal(
            "gold", "16", N_("Talk of the club"), N_("Beat each of the sixteen regulars.")
        ),
    },
    N_("Logic boards"): {
        Milestone.FIRST_BOARD: Medal("bronze", "=", N_("It all fits"), N_("Solve a logic board.")),
        Milestone.DAY_OF_BOARDS: Medal(
            "silver", "3", N_("A good day’s work"), N_("Solve all three logic boards of one day.")
        ),
        Milestone.FIFTY_BOARDS: Medal(
            "silver", "50", N_("Just one more"), N_("Solve fifty logic boards.")
        ),
        Milestone.HARDEST_BOARD: Medal(
            "gold", "hint", N_("Pure reason"), N_("Solve a logic board of level 5 without a hint.")
        ),
    },
}
MEDALS = {trophy: medal for group in GROUPS.values() for trophy, medal in group.items()}
