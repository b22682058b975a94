"""This checkout beside an earlier release: python benchmarks/against_release.py PYTHON [PART...]

PYTHON is an interpreter in which that release is installed. The parts are speed, faults and
strength. Each release runs in a process of its own, and is asked only through its public names.
The two take turns, so both need every core to be free.
"""

import contextlib
import io
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAMES = ("Draw", "Block", "Matador", "All Fives", "Partnership", "Dominican")
HUB_GAMES = ("Mexican Train", "Chicken Foot")
FAULTS = ("inaccuracy", "mistake", "blunder")
FIRST_DEAL = 910_000


class Release:
    """Each call is answered by the function of that name in `serve`, in that release."""

    def __init__(self, python, folder):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        home = os.environ | {"DOMINO_DESKTOP_HOME": folder}
        command = [python, Path(__file__).resolve(), "--serve"]
        self._process = subprocess.Popen(command, cwd=folder, env=home, **pipes)

    def __call__(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


def serve():
    from domino_desktop import choose_move, read_record, write_record
    from domino_desktop.__main__ import main

    def played(game, deal):
        """A match between two levels 4, and the records of it before each choice."""
        match, choices = start(game, deal), []
        while not match.is_over:
            choices += [match] * (len(match.legal_moves()) > 1)
            match = after(match, choose_move(match.view(), 4, deal))
        chosen = random.Random(deal).sample(choices, min(12, len(choices)))
        return write_record(match), [write_record(each) for each in chosen]

    def command(name, record):
        """Its time on the clock, and its JSON."""
        Path("a.domino").write_text(record)
        began = time.perf_counter()
        with contextlib.redirect_stdout(io.StringIO()) as said:
            main([name, "a.domino", "--json"])
        return time.perf_counter() - began, json.loads(said.getvalue())

    def start(game, deal):
        return read_record(f"Dominoes record 2\nGame: {game}\nDeal number: {deal}\n").next_round()

    def after(match, move):
        match = match.play(move)
        return match if match.is_over or match.legal_moves() else match.next_round()

    def follow(opening, move):
        """Begins or goes on with a match. Gives the side to move, or else the scores."""
        table["match"] = match = start(*opening) if opening else after(table["match"], move)
        return list(match.scores) if match.is_over else match.view().side

    def choose(seed):
        return str(choose_move(table["match"].view(), "master", seed))

    table, calls = {}, {each.__name__: each for each in (played, command, follow, choose)}
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(calls[name](*arguments)), flush=True)


def speed(old, new):
    """Each command's time, reading the record included, at the better of two tries."""
    for game in (*GAMES, *HUB_GAMES):
        match, choices = old("played", game, FIRST_DEAL)
        cells = []
        for name, records in (("hint", choices), ("review", [match])):
            tries = (
                [each("command", name, record)[0] for each in (old, new, old, new)]
                for record in records
            )
            best = [(min(times[::2]), min(times[1::2])) for times in tries]
            before, now = map(statistics.fmean, zip(*best, strict=True))
            cells.append(f"{name} {before:.3f} s, now {now:.3f} s: {before / now:.2f}x")
        print(game, *cells, sep=" | ", flush=True)


def faults(old, new):
    """The choices that each release's review calls faults, in the same matches."""
    counts = [0, 0, 0]
    for deal in range(FIRST_DEAL, FIRST_DEAL + 4):
        for game in GAMES:
            match, _choices = old("played", game, deal)
            reviews = (each("command", "review", match)[1]["choices"] for each in (old, new))
            for before, now in zip(*reviews, strict=True):
                flagged = before["grade"] in FAULTS, now["grade"] in FAULTS
                counts = [a + b for a, b in zip(counts, (*flagged, all(flagged)), strict=True)]
    print("Faults found before: {}; now: {}; by both: {}".format(*counts))


def strength(old, new, deals=15):
    """Master against Master at the whole budget, on the same deals from both sides."""
    total = 0
    for game in GAMES:
        won = 0
        for deal, side in ((FIRST_DEAL + deal, side) for deal in range(deals) for side in (0, 1)):
            turn, _same = (each("follow", (game, deal), None) for each in (old, new))
            while isinstance(turn, int):
                move = (new if turn == side else old)("choose", deal)
                turn, _same = (each("follow", None, move) for each in (old, new))
            won += turn[side] > turn[1 - side]
        total += won
        print(f"{game}: won {won} of {2 * deals}", flush=True)
    print(f"In all: {total} of {2 * deals * len(GAMES)}")


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        sys.exit(serve())
    if not sys.argv[1:]:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        releases = Release(sys.argv[1], scratch), Release(sys.executable, scratch)
        for part in (speed, faults, strength):
            if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
                part(*releases)
