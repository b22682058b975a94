"""Finds which ideas hold up in each game: python -m training.ideas POSITIONS

The file is one that `training.searched_positions` wrote. The result goes into resources/coach.
"""

import json
import math
import sys
from collections import Counter

from domino_desktop.coach.grades import distinct
from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.engine.games import GAMES
from domino_desktop.files import resource_path
from training.searched_positions import read_positions

CLEAR_LOSS = 0.03
LEAST_RIGHT = 0.75
_MARGIN = 1.8
"""In standard errors, so that an idea that passes here also passes on other deals."""
_FAMILY_PAIRS = 25
"""What the game's family says of an idea counts for as much as this many of its own pairs."""
_FEWEST_PAIRS = 8


def clear_pairs(positions):
    """The search's best move with each one that is clearly worse, as prospects."""
    for match, values in positions:
        best, *others = distinct(values)
        if worse := [each.move for each in others if best.value - each.value >= CLEAR_LOSS]:
            reading = Reading(match.view())
            yield from ((reading.after(best.move), reading.after(move)) for move in worse)


def tally(pairs):
    """By idea: how many pairs it puts the right way round, and how many the wrong way."""
    right, wrong = Counter(), Counter()
    for better, worse in pairs:
        for name, idea in IDEAS.items():
            right[name] += bool(idea.favours(better, worse))
            wrong[name] += bool(idea.favours(worse, better))
    return right, wrong


def holds(name, own, family):
    right, count = own[0][name], own[0][name] + own[1][name]
    if count < _FEWEST_PAIRS or right < LEAST_RIGHT * count:
        return False
    usual = sum(each[0][name] for each in family) / sum(r[name] + w[name] for r, w in family)
    share = (right + _FAMILY_PAIRS * usual) / (count + _FAMILY_PAIRS)
    error = math.sqrt(share * (1 - share) / (count + _FAMILY_PAIRS))
    return share - _MARGIN * error >= LEAST_RIGHT


def main(path):
    tallies = {game: tally(clear_pairs(read_positions(path, [game])[game])) for game in GAMES}
    trusted = {}
    for game, own in tallies.items():
        family = [tallies[each] for each in GAMES if GAMES[each].family is GAMES[game].family]
        habits = (name for name, idea in IDEAS.items() if not idea.is_certain)
        trusted[game] = [name for name in habits if holds(name, own, family)]
        shares = (
            f"{name}{' (no)' * (name not in trusted[game])} {own[0][name] / count:.0%} of {count}"
            for name in IDEAS
            if (count := own[0][name] + own[1][name])
        )
        print(f"{game}: {', '.join(shares)}", flush=True)
    rows = ",\n".join(f"{json.dumps(game)}: {json.dumps(names)}" for game, names in trusted.items())
    resource_path("coach", "ideas.json").write_text(f"{{\n{rows}\n}}\n")


if __name__ == "__main__":
    main(sys.argv[1])
