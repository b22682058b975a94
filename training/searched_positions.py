"""Gathers searched choices for the coach: python -m training.searched_positions FILE SEED

It adds a line to the file for each match: the game, the deal number, the moves, and the search's
value of every legal move at some of the choices. Stop it whenever there are enough.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from itertools import count
from pathlib import Path

from domino_desktop.ai.levels.player import choose_move, policy_move
from domino_desktop.ai.search.analysis import MoveValue, analyse
from domino_desktop.ai.search.slices import finish
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match

EFFORT = 0.15
MOST_IN_A_MATCH = 60


def rules_of(game):
    """A hub game is cut to two rounds, since in thirteen hardly any one move decides much."""
    rules = rules_for(game)
    return rules_for(game, rounds=2) if rules.has_hub else rules


def searched_match(game, deal_number):
    """Played as people do: mostly well, and one move in five as level 4 would."""
    chance, match = random.Random(deal_number), Match.start(rules_of(game), deal_number)
    moves, choices = [], {}
    while not match.is_over:
        if match.turn is None:
            match = match.next_round()
            continue
        view, legal = match.view(), match.legal_moves()
        move = legal[0]
        if len(legal) > 1:
            choices[len(moves)] = view
            move = choose_move(view, 4, len(moves)) if chance.random() < 0.2 else policy_move(view)
        moves.append(str(move))
        match = match.play(move)
    values = {
        at: [
            (str(e.move), e.value, round(e.error, 5)) for e in finish(analyse(choices[at], EFFORT))
        ]
        for at in chance.sample(sorted(choices), min(len(choices), MOST_IN_A_MATCH))
    }
    return {"game": game, "deal": deal_number, "moves": moves, "values": values}


def read_positions(path, games=GAMES):
    """By game: each searched choice as the match at that point, and its values, best first."""
    found = defaultdict(list)
    for line in map(json.loads, Path(path).read_text().splitlines()):
        if line["game"] not in games:
            continue
        match = Match.start(rules_of(line["game"]), line["deal"])
        for at, move in enumerate(line["moves"]):
            match = match if match.turn is not None else match.next_round()
            if values := line["values"].get(str(at)):
                legal = {str(each): each for each in match.legal_moves()}
                valued = tuple(MoveValue(legal[name], *figures) for name, *figures in values)
                found[line["game"]].append((match, valued))
            match = match.play(move)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("seed", type=int)
    parser.add_argument("--games", nargs="+", default=list(GAMES))
    parser.add_argument("--choices", type=int, default=1000, help="for each game")
    options = parser.parse_args()
    done = Counter(dict.fromkeys(options.games, 0))
    for deal_number in count(options.seed):
        game = min(done, key=done.get)
        if done[game] >= options.choices:
            return
        line = searched_match(game, deal_number)
        done[game] += len(line["values"])
        with options.file.open("a") as file:
            print(json.dumps(line), file=file)


if __name__ == "__main__":
    main()
