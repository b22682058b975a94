"""Fits the eight levels and the regulars to each game: python -m training.ladder [EFFORT [GAME...]]

Matches along the dial of skill give its Elo points, and the levels are set on it by even steps
up to Master. A regular's skill then makes up for what its habit gains or costs. All of it is
seeded. Run it after `training.policies`.
"""

import json
import math
import sys
import time
from itertools import accumulate, pairwise

import numpy as np

from domino_desktop.ai.levels.styles import style_at, with_habit
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LADDER, Level
from domino_desktop.engine.regulars import REGULARS
from training.contests import contest, elo_of
from training.practice import ROOT
from training.search_gain import search_gain

OUTPUT = ROOT / "resources" / "ai" / "ladder.json"
SKILLS = (0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1)
"""Where the dial is measured."""
FIRST_RATING = 800
USUAL_STEP, WIDEST_STEP = 92, 108
"""In Elo points. They win 63% and 65%."""
MOST_FIRST_SKILL = 0.4
"""Above this, a child does not beat level 1."""
ROOM_BELOW = 40
"""Left under level 1, for a regular whose habit is a help."""
CHOICES, MORE_CHOICES = 1200, 6000
"""Of Master's, from which its lead over the policy is judged."""
MEASURED_GAINS = {"Partnership": 290, "Mexican Train": 40}
"""That lead in Elo points, from 2,100 and 440 whole matches. The choices put the first a fifth too
low. In Mexican Train they are mostly noise, since one move decides so little of a match."""
CLOSELY_FITTED = ("Draw", "Block", "Muggins", "Sniff", "Matador", "All Fives", "Partnership")
"""These get more choices, and the other games `ROUGHLY` of the effort."""
ROUGHLY = 0.4
LEAST_GAIN = 40
"""A search never does worse than the policy, though a short measurement may say so."""
MATCHES = {"Mexican Train": 2000, "Chicken Foot": 400}
"""For each measurement, where they cost too much for the usual 3000."""


class Dial:
    """The Elo points of each skill, above those of skill 0."""

    def __init__(self, rules, effort):
        self._rules, self._seed = rules, 0
        self._matches = effort * MATCHES.get(rules.game, 3000)
        rises = (self.lead(style_at(high), low) for low, high in pairwise(SKILLS))
        self.elos = list(accumulate((max(1, rise) for rise in rises), initial=0))
        choices = MORE_CHOICES if rules.game in CLOSELY_FITTED else CHOICES
        gain = MEASURED_GAINS.get(rules.game) or search_gain(rules, effort * choices)
        self.elos.append(self.elos[-1] + max(LEAST_GAIN, gain))

    def lead(self, style, skill, share=1):
        self._seed += 1
        played = contest(self._rules, style, style_at(skill), share * self._matches, self._seed)
        return elo_of(played.won, self._rules.sides)

    def skill_at(self, elo):
        return float(np.interp(elo, self.elos, (*SKILLS, 2)))

    def skill_with(self, regular, elo):
        """At which a player with that regular's habit has those Elo points."""
        skill = self.skill_at(elo)
        for share in (0.15, 0.6):
            tried = min(1, skill)
            gain = self.lead(with_habit(style_at(tried), regular), tried, share)
            skill = self.skill_at(elo - gain)
        return skill


def level_elos(dial, widest):
    """If the `widest` steps can't reach from a child's play to Master, the last is wider."""
    master, steps = dial.elos[-1], len(LADDER) - 1
    gentle = float(np.interp(MOST_FIRST_SKILL, SKILLS, dial.elos[:-1]))
    first = min(master - steps, max(ROOM_BELOW, min(gentle, master - steps * USUAL_STEP)))
    step = min(widest, (master - first) / steps)
    return {level: first + step * at for at, level in enumerate(LADDER)} | {Level.MASTER: master}


def fit(game, effort):
    rules = rules_for(game)
    dial = Dial(rules, effort * (1 if game in CLOSELY_FITTED else ROUGHLY))
    elos = level_elos(dial, WIDEST_STEP if game in CLOSELY_FITTED else math.inf)
    skills = {level: dial.skill_at(elos[level]) for level in LADDER[:-1]}
    for regular in REGULARS.values():
        if regular.level is not Level.MASTER:
            skills[regular.id] = dial.skill_with(regular, elos[regular.level])
    return {
        "skills": {name: round(skill, 3) for name, skill in skills.items()},
        "ratings": {
            level: round(FIRST_RATING + elo - elos[LADDER[0]]) for level, elo in elos.items()
        },
    }, dial.elos


def main(effort=1, *games):
    for game in games or GAMES:
        began = time.process_time()
        found, elos = fit(game, float(effort))
        save(json.loads(OUTPUT.read_bytes()) | {game: found})
        dial = " ".join(f"{elo:.0f}" for elo in elos)
        print(f"{game}: {time.process_time() - began:.0f} s; the dial is {dial}", flush=True)


def save(fitted):
    lines = (f"{json.dumps(game)}: {json.dumps(each)}" for game, each in fitted.items())
    OUTPUT.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
