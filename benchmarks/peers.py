"""Master against two other programs, in a tenth of their time: python benchmarks/peers.py [ROUNDS]

It needs the `peers` extra. Each deal is played from both sides, and tied rounds are left out.
With Target 1000 master plays for points, as its rivals do, and with Target 1 for the round alone.
"""

import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product

import dominoes
import numpy as np

from domino_desktop import choose_move
from domino_desktop.ai.levels.arena import share_of
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Arm, Lead, Pass, Play

BATCH = 100


class Dominoes:
    """The `dominoes` package: heaviest first, then sampled alpha-beta from the tenth move."""

    rules = rules_for("Partnership", first_lead="lot", going_out="combined", blocked="combined")

    def __init__(self, state):
        self.game = dominoes.Game.new(starting_player=state.turn)
        self.game.hands = [
            dominoes.Hand(dominoes.Domino(*bone) for bone in hand) for hand in state.hands
        ]
        self.game.valid_moves = tuple((domino, True) for domino in self.game.hands[state.turn])

    def choose(self, state):
        dominoes.players.bota_gorda(self.game)
        dominoes.players.probabilistic_alphabeta(start_move=10, sample_size=20)(self.game)
        domino, left = self.game.valid_moves[0]
        bone, arm = Bone.of(domino.first, domino.second), Arm.LEFT if left else Arm.RIGHT
        return next(
            m for m in state.legal_moves() if m.bone == bone and getattr(m, "arm", arm) == arm
        )

    def follow(self, move):
        left = isinstance(move, Lead) or move.arm == Arm.LEFT
        self.game.make_move(dominoes.Domino(*move.bone), left)


class OpenSpiel:
    """OpenSpiel's information-set tree search, at 100 simulations."""

    rules = rules_for("Block", first_lead="lot", blocked="opponents")

    def __init__(self, state):
        import pyspiel
        from open_spiel.python.algorithms import ismcts, mcts
        from open_spiel.python.games import block_dominoes

        self.words, self.game = block_dominoes, pyspiel.load_game("python_block_dominoes")
        self.leader, self.moves = state.turn, []
        chance = np.random.RandomState(random.getrandbits(30))
        evaluator = mcts.RandomRolloutEvaluator(1, chance)
        self.bot = ismcts.ISMCTSBot(self.game, evaluator, 2.0 * 10, 100, random_state=chance)

    def _state(self, first, second):
        state = self.game.new_initial_state()
        for bone in (*first, *second):
            state.apply_action(self.words._DECK.index((bone.low, bone.high)))
        for seat, move in self.moves:
            state.apply_action(self._action(seat, move))
        return state

    def _action(self, seat, move):
        edge = move.inner if isinstance(move, Play) else None
        wanted = (int(seat != self.leader), (move.bone.low, move.bone.high), edge)
        return self._numbers()[wanted]

    def _numbers(self):
        if not hasattr(self, "numbers"):
            self.numbers = {
                (a.player, a.tile, a.edge): n for n, a in enumerate(self.words._ACTIONS)
            }
        return self.numbers

    def choose(self, state):
        from domino_desktop.ai.bridge.beliefs import known_lacks

        seat, view = state.turn, state.view(state.turn)
        laid = [move.bone for mover, move in self.moves if mover != seat]
        possible = [bone for bone in view.unseen if known_lacks(view)[1 - seat].isdisjoint(bone)]

        def resample(*_given):
            hands = {seat: state.deal.hands[seat]}
            hands[1 - seat] = [*laid, *random.sample(possible, view.hand_sizes[1 - seat])]
            return self._state(hands[self.leader], hands[1 - self.leader])

        self.bot.set_resampler(resample)
        action = self.bot.step(resample())
        return next(move for move in state.legal_moves() if self._action(seat, move) == action)

    def follow(self, move):
        self.moves.append((self.turn, move))


def play(peer_kind, target, seconds, index):
    """Whether master won, or None for a tie; and each side's seconds and choices."""
    random.seed(index)
    rules = replace(peer_kind.rules, target=target)
    state, ours = Match.start(rules, 700_000 + index // 2).round, index % 2
    peer, clock = peer_kind(state), np.zeros((2, 2))
    while state.turn is not None:
        moves, is_ours = state.legal_moves(), state.turn % 2 == ours
        began, move, peer.turn = time.perf_counter(), moves[0], state.turn
        if len(moves) > 1:
            move = (
                choose_move(state.view(state.turn), seed=index, seconds=seconds)
                if is_ours
                else peer.choose(state)
            )
            clock[int(is_ours)] += time.perf_counter() - began, 1
        if move != Pass():
            peer.follow(move)
        state = state.play(move)
    return None if state.result.winner is None else state.result.winner == ours, clock


def contest(pool, kind, target, rounds):
    """Master's limit is reset after each batch, to hold its mean time just under a tenth."""
    wins, clock, seconds = [], np.zeros((2, 2)), 0.002
    for first in range(0, rounds, BATCH):
        indices = range(first, min(rounds, first + BATCH))
        results = list(pool.map(partial(play, kind, target, seconds), indices))
        wins += [won for won, _clock in results if won is not None]
        batch = sum(each for _won, each in results)
        clock += batch
        theirs, ours = clock[:, 0] / clock[:, 1]
        seconds *= 0.097 * theirs / (batch[1, 0] / batch[1, 1])
    share = share_of(wins)
    print(
        f"{kind.__name__}, Target {target}: {share.won:.1%} of rounds ({share.low:.1%} to "
        f"{share.high:.1%}), in {1000 * ours:.2f} ms a choice against {1000 * theirs:.1f} ms",
        flush=True,
    )


def main(rounds=3000):
    with ProcessPoolExecutor() as pool:
        for target, kind in product((1000, 1), (Dominoes, OpenSpiel)):
            contest(pool, kind, target, rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
