"""How often a player one level above the regular, or Master, wins each of the club's challenges.

python benchmarks/challenges.py [--tries 200] [--seed 1] [--work 3000000] [ID-PART ...]

That player has the first seat, sees only its own hand, and plays to win the match: it knows
nothing of a feat. The run fails if any challenge is won under 30% or over 80% of the time.
"""

import argparse
import sys
from statistics import fmean

from domino_desktop.ai.levels import player
from domino_desktop.ai.levels.arena import share_of
from domino_desktop.ai.search.slices import finish
from domino_desktop.club.challenges import challenges
from domino_desktop.engine.match import LADDER
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.play.computer import computer_move
from domino_desktop.ui.screens.chooser.match_length import minutes_taken

LEAST, MOST = 0.3, 0.8


def played(challenge, deal_number):
    above = LADDER.index(REGULARS[challenge.regular].level) + 1
    level, match = LADDER[min(above, len(LADDER) - 1)], challenge.start(deal_number)
    while not match.is_over:
        if match.turn is None:
            match = match.next_round()
        elif match.turn == 0:
            seed = 1000 * deal_number + 100 * match.round.number + len(match.round.events)
            match = match.play(player.choose_move(match.view(), level, seed))
        else:
            match = match.play(finish(computer_move(match)))
    return match


def minutes_of(match):
    seats = [event.seat for each in match.rounds for event in each.events]
    return minutes_taken(seats.count(0), len(seats) - seats.count(0), len(match.rounds))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=[""])
    parser.add_argument("--tries", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=int, default=player.FULL_WORK, help="for a searched move")
    asked = parser.parse_args()
    player.FULL_WORK, missed = asked.work, []
    for name, challenge in challenges().items():
        if any(part in name for part in asked.parts):
            matches = [played(challenge, asked.seed + each) for each in range(asked.tries)]
            won, low, high = share_of([challenge.is_met(match) for match in matches])
            minutes = fmean(map(minutes_of, matches))
            print(f"{name:14} {won:4.0%} ({low:.0%} to {high:.0%}) {minutes:4.1f} min", flush=True)
            missed += [name] * (not LEAST <= won <= MOST)
    sys.exit(f"Outside the range: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
