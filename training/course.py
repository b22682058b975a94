"""Finds the positions of the course Playing well: python -m training.course POSITIONS [IDEA...]

The file is one that `training.searched_positions` wrote. Of the choices in it that clearly turn
on an idea, it keeps the three that are simplest to see, once a full search has confirmed them.
"""

import json
import sys
from functools import cache
from itertools import count, islice

from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.grades import distinct
from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.playing_well import GAME_OF
from domino_desktop.coach.puzzles.answers import answers_to, may_turn_on
from domino_desktop.coach.puzzles.making import make_puzzle
from domino_desktop.coach.puzzles.puzzle import Kind
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Lay
from domino_desktop.files import resource_path
from training.searched_positions import read_positions

_LEAST_GAP, _TELLING_GAP = 0.015, 0.03


@cache
def clear_choices(path, game):
    """Those with one clearly best play, the simplest first."""
    found = []
    for match, values in read_positions(path, [game])[game]:
        best, *others = distinct(values)
        if others and isinstance(best.move, Lay) and best.value - others[0].value >= _LEAST_GAP:
            view, gap = match.view(), best.value - others[0].value
            in_sight = len(view.layout.laid) + len(view.hand)
            # A doublet might be played for that reason alone, and teach nothing.
            found.append(((gap < _TELLING_GAP, best.move.bone.is_doublet, in_sight), match))
    return [match for _rank, match in sorted(found, key=lambda each: each[0])]


def positions(path, idea):
    """If the file has too few, new puzzles follow."""
    for match in clear_choices(path, GAME_OF[idea]):
        if may_turn_on(match.round, IDEAS[idea]):
            right, named = finish(answers_to(match.round, Kind.BEST, _LEAST_GAP, by_idea=True))
            if right and named == idea:
                yield as_stored(match, right)
    for seed in count():
        puzzle = finish(make_puzzle(rules_for(GAME_OF[idea]), Kind.BEST, seed, 2, idea))
        yield as_stored(puzzle.match, puzzle.answers)


def as_stored(match, answers):
    moves = (str(event.move) for state in match.rounds for event in state.events)
    return {"deal": match.deal_number, "moves": ", ".join(moves), "answers": answers}


def main(path, *ideas):
    file = resource_path("coach", "course.json")
    for idea in ideas or GAME_OF:
        found = [*islice(positions(path, idea), 3)]
        course = json.loads(file.read_text()) | {idea: found}
        kept = {name: course[name] for name in GAME_OF if name in course}
        file.write_text(json.dumps(kept, indent=1) + "\n")
        print(idea, len(found), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
