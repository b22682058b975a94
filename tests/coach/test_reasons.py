"""Every reason is checked against the engine, with the hidden hands in view."""

from collections import Counter

from random_play import random_states

from domino_desktop.coach.reasons import Kind, reasons_for
from domino_desktop.coach.sentences import explain
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.legality import ways_to_lay
from domino_desktop.engine.moves import Draw, Lead, Pass, Play


def scoring(rules, layout, bones):
    totals = {
        bone: [layout.lay(rules, way).total for way in ways_to_lay(rules, layout, bone)]
        for bone in bones
    }
    return [bone for bone in bones if any(t and t % rules.multiples == 0 for t in totals[bone])]


def holds(reason, before, move):
    rules, seat, number = before.rules, before.turn, reason.number
    after = before.play(move)
    hand, moves = after.hands[seat], before.legal_moves()
    lays = [each for each in moves if isinstance(each, Lead | Play)]
    hidden = [*before.boneyard, *(b for at, h in enumerate(before.hands) if at != seat for b in h)]
    asked = number in {rules.needed(end.number) for end in after.layout.ends}
    arms = {
        way.arm
        for bone in hand
        for way in ways_to_lay(rules, after.layout, bone)
        if after.layout.laid
    }
    return {
        Kind.WINS_MATCH: lambda: after.winner == rules.side_of(seat),
        Kind.GOES_OUT: lambda: after.result.went_out == seat,
        Kind.SCORES: lambda: after.events[-1].points == number > 0,
        Kind.ONLY_MOVE: lambda: moves == (move,),
        Kind.ONLY_BONE: lambda: all(lay.bone == move.bone for lay in lays),
        Kind.MUST_DRAW: lambda: moves == (Draw(),),
        Kind.MUST_PASS: lambda: moves == (Pass(),),
        Kind.THEY_LACK: lambda: (
            asked and not any(number in b for b in after.hands[(seat + 1) % rules.players])
        ),
        Kind.KEEPS_MATADOR: lambda: (
            sum(rules.is_matador(b) for b in hand if b in before.hands[seat]) == number > 0
        ),
        Kind.NO_SCORING_REPLY: lambda: not scoring(rules, after.layout, hidden),
        Kind.HOLDS_THE_REST: lambda: (
            asked and not any(number in b for b in hidden) and any(number in b for b in hand)
        ),
        Kind.SHEDS_DOUBLET: lambda: move.bone.is_doublet,
        Kind.HEAVIEST: lambda: move.bone.pips == number == max(lay.bone.pips for lay in lays),
        Kind.KEEPS_EVERY_END: lambda: arms == {end.arm for end in after.layout.ends},
        Kind.LONG_SUIT: lambda: asked and sum(number in bone for bone in hand) >= 2,
        Kind.DRAWS_FOR_A_SCORE: lambda: (
            not scoring(rules, before.layout, before.hands[seat])
            and len(scoring(rules, before.layout, hidden)) == number
        ),
        Kind.DRAWS_FOR_CHOICE: lambda: rules.drawable(len(after.boneyard)) == number,
    }[reason.kind]()


def test_every_kind_of_reason_is_true_wherever_it_is_given():
    seen = Counter()
    for seed in range(48):
        rules = rules_for(list(GAMES)[seed % 8], target=40) if seed < 32 else None
        for match in random_states(seed, rules, rounds=1):
            for move in match.legal_moves()[-5:]:
                for reason in reasons_for(match.view(), move):
                    assert holds(reason, match.round, move), (seed, move, reason)
                    seen[reason.kind] += 1
                assert all(line.endswith(".") for line in explain(match.view(), move, "ABCD"))
    assert set(seen) == set(Kind)
