"""The computer's strength: python benchmarks/strength.py TABLE [SHARE [GAME...]]

TABLE is one of: baselines, hubs, ladder, top, regulars, twins. SHARE scales its matches.
One player takes each side in turn on the same deals, and the other all the rest.
"""

import math
import statistics
import sys
from dataclasses import replace
from functools import partial
from itertools import pairwise

from baselines import flat, greedy, planned

from domino_desktop.ai.bridge.kernel_loader import kernel
from domino_desktop.ai.bridge.position import Position
from domino_desktop.ai.levels.arena import first_wins, play_match, share_of
from domino_desktop.ai.levels.ladder import style_of
from domino_desktop.ai.levels.player import think_in_style
from domino_desktop.ai.levels.styles import HABIT_CODES, Style
from domino_desktop.ai.search.slices import finish
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LADDER, Level
from domino_desktop.engine.moves import Lay, as_listed
from domino_desktop.engine.regulars import REGULARS
from training.contests import HUB_BASELINE, contest, elo_of
from training.ladder import CLOSELY_FITTED, MEASURED_GAINS

FIRST_DEAL = 500_000
"""Fitting uses lower numbers."""
LATER_DEAL = 600_000
"""For a game whose measured gain came from the deals before these."""
TEN_MILLISECONDS = 0.1
"""The share of Master's work that takes about that long. Work, unlike time, repeats exactly."""
LINE_GAMES = [name for name in GAMES if not rules_for(name).has_hub]
HUB_GAMES = [name for name in GAMES if name not in LINE_GAMES]


def player(rules, level=Level.MASTER, regular=""):
    """The other levels never search for longer anyway."""
    style = replace(style_of(rules, level, regular), effort=TEN_MILLISECONDS)
    return lambda view, seed: finish(think_in_style(view, style, seed))


def wins(rules, first, second, matches):
    count = rules.sides * math.ceil(matches / rules.sides)
    deal = LATER_DEAL if rules.game in MEASURED_GAINS else FIRST_DEAL
    return [first_wins(rules, first, second, deal, index) for index in range(count)]


def percent(won):
    share = share_of(won)
    return f"{100 * share.won:.0f} ± {50 * (share.high - share.low):.0f}"


def mean_of(values):
    reach = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.1f} ± {reach:.1f}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def baselines(share, games):
    """Master's share of matches against greedy and against flat."""
    for game in games or LINE_GAMES:
        rules = rules_for(game)
        won = [wins(rules, player(rules), rival, 60 * share) for rival in (greedy, flat)]
        row(game, *(f"{percent(each)} ({sum(each)} of {len(each)})" for each in won))


def hubs(share, games):
    """The lead in points a round over three planners or footers: the policy's, then Master's."""
    for game in games or HUB_GAMES:
        rules, leads = rules_for(game), []
        alone = contest(rules, Style(), HUB_BASELINE, 2000 * share, FIRST_DEAL).lead
        for deal in range(FIRST_DEAL, FIRST_DEAL + math.ceil(20 * share)):
            by_seat = [_round_leads(rules, seat, deal) for seat in range(rules.players)]
            leads += map(statistics.fmean, zip(*by_seat, strict=True))
        row(game, f"{alone:.1f}", mean_of(leads), f"{rules.players * len(leads)} rounds")


def _round_leads(rules, seat, deal):
    players = [player(rules) if each == seat else planned for each in range(rules.players)]
    pips = (state.result.pips for state in play_match(rules, players, deal).rounds)
    return [(sum(each) - each[seat]) / (rules.players - 1) - each[seat] for each in pips]


def _steps(rules):
    """In the games that are not held to even steps, a level meets the one two below it."""
    steps = (
        pairwise(LADDER) if rules.game in CLOSELY_FITTED else zip(LADDER, LADDER[2:], strict=False)
    )
    return [(high, low, style_of(rules, high).searches > 0) for low, high in steps]


def ladder(share, games):
    """The steps between levels that do not search."""
    for game in games or GAMES:
        rules, cells = rules_for(game), []
        for high, low, searches in _steps(rules):
            styles, matches = (style_of(rules, high), style_of(rules, low)), 4000 * share
            if not searches:
                won = contest(rules, *styles, matches / (8 if rules.has_hub else 1), FIRST_DEAL).won
                cells.append(f"{high}: {100 * won:.0f}")
        row(game, *cells)


def top(share, games):
    """The steps of the levels that search."""
    for game in games or CLOSELY_FITTED:
        rules, cells = rules_for(game), []
        for high, low, searches in _steps(rules):
            if searches:
                players = player(rules, high), player(rules, low)
                won = wins(rules, *players, 200 * share)
                cells.append(f"{high}: {percent(won)}")
        row(game, *cells)


def regulars(share, games):
    """How often each and its twin make the play that shows its habit most, and its lead in Elo.

    Here the regulars that search play as the policy with their habits.
    """
    for regular in REGULARS.values():
        twin = next(r for r in REGULARS.values() if r.level is regular.level and r is not regular)
        habit, shown, twin_shown, leads = HABIT_CODES[regular.habit], [], [], []
        for rules in map(rules_for, games or CLOSELY_FITTED):
            styles = [style_of(rules, each.level, each.id) for each in (regular, twin)]
            own = contest(rules, *styles, 2000 * share, FIRST_DEAL, habit)
            shown.append(own.habit)
            twin_shown.append(contest(rules, *styles[::-1], 100 * share, FIRST_DEAL, habit).habit)
            leads.append(elo_of(own.won, rules.sides))
        means = (f"{statistics.fmean(each):.0%}" for each in (shown, twin_shown))
        row(regular.id, regular.habit.name, *means, f"{min(leads):+.0f} to {max(leads):+.0f}")


def twins(share, games):
    """The regulars of the top two levels against their twins, searching, over all the games."""
    for level in LADDER[-2:]:
        pair, won = [each for each in REGULARS.values() if each.level is level], []
        shown = {(regular, each.habit): [] for regular in pair for each in pair}
        for rules in map(rules_for, games or CLOSELY_FITTED):
            won += wins(rules, *(_watched(rules, each, shown) for each in pair), 60 * share)
        for regular, twin in (pair, pair[::-1]):
            shares = (statistics.fmean(shown[each, regular.habit]) for each in (regular, twin))
            row(regular.id, regular.habit.name, *(f"{each:.0%}" for each in shares))
        row(pair[0].id, f"won {percent(won)} of {len(won)}")


def _watched(rules, regular, shown):
    """Notes in `shown`, for each habit, whether its play was the one that shows the habit most."""
    choose = player(rules, regular.level, regular.id)

    def chosen(view, seed):
        move = choose(view, seed)
        if isinstance(move, Lay) and len(view.legal_moves()) > 1:
            position = Position(view, 0)
            plays = {each: code for each, code in position.codes.items() if isinstance(each, Lay)}
            for habit in (habit for whose, habit in shown if whose is regular):
                trait = partial(kernel.move_trait, position.frames, position.scratch)
                traits = {each: trait(code, HABIT_CODES[habit]) for each, code in plays.items()}
                if len(set(traits.values())) > 1:
                    shown[regular, habit].append(traits[as_listed(move)] == max(traits.values()))
        return move

    return chosen


TABLES = {each.__name__: each for each in (baselines, hubs, ladder, top, regulars, twins)}

if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1] not in TABLES:
        sys.exit(__doc__)
    TABLES[sys.argv[1]](float(sys.argv[2]) if sys.argv[2:] else 1, sys.argv[3:])
