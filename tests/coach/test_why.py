"""Every reason is checked against the engine, with the hidden hands in view."""

import random
from collections import Counter
from functools import cache

import pytest
from driving import position
from flagged_moves import flagged_moves
from random_play import HUB_GAMES, random_position, random_rules, random_states
from secrets_kept import reshuffled

from domino_desktop.ai.search.playouts import playouts
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.advice import advise, explain_verdict, weigh
from domino_desktop.coach.why.comparison import compare
from domino_desktop.coach.why.reasons import NEXT_TURN_ODDS, OUTCOMES, Kind
from domino_desktop.coach.why.sentences import reason_sentence
from domino_desktop.engine.awards import Loss
from domino_desktop.engine.blocks import hand_weight
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.legality import fits, ways_to_lay
from domino_desktop.engine.moves import Draw, Lay, Muggins, Pass, Stop, train_of
from domino_desktop.text.names import Names

SOLVED = {Kind.SURE_WIN, Kind.SURE_MARGIN, Kind.SURE_REPLY}
SEARCHED = NEXT_TURN_ODDS | OUTCOMES


def names_of(match):
    return Names.of(match.rules, match.players)


def reply_points(state, bone):
    ways = ways_to_lay(state.rules, state.layout, bone)
    return max(
        (count_ends(state.rules, state.layout.lay(state.rules, w)).points for w in ways), default=0
    )


def longest_run(hand, number):
    fitting = (bone for bone in hand if number in bone)
    return max((1 + longest_run(set(hand) - {b}, b.pips - number) for b in fitting), default=0)


def favours(reason, before, move, figure):
    """Whether what the reason praises is true of the move. `figure` is the one given for it."""
    rules, seat, number, other = before.rules, before.turn, reason.number, reason.seat
    after, side = before.play(move), rules.side_of(seat)
    hand, hidden = after.hands[seat], before.view(seat).unseen
    own_ends, their_ends = (after.view(seat).open_ends(each) for each in (seat, other))
    wanted = {rules.needed(end.number) for end in their_ends}
    awards, laid = after.events[-1].awards, after.events[-1].lay
    answered = [any(fits(rules, bone, end) for bone in hand) for end in own_ends]
    doublet = Bone(number, number)

    def figure_is(value):
        assert value == figure, (reason, move)
        return figure == reason.better

    def can_ever_play_doublet():
        others = [bone for bone in (*hand, *hidden) if bone != doublet]
        feeds = any(rules.needed(number) in bone for bone in others)
        return (
            doublet not in hand or feeds or any(fits(rules, doublet, e) for e in after.layout.ends)
        )

    def lacks():
        assert not any(number in bone for bone in after.hands[other])
        return True

    def is_shut_out():
        # It is enough for the other move that the mover could not be sure.
        fitting = any(fits(rules, bone, end) for bone in after.hands[other] for end in their_ends)
        return not fitting if figure is True else False

    return {
        Kind.WINS_MATCH: lambda: figure is True and after.winner == side,
        Kind.GOES_OUT: lambda: bool(after.result) and after.result.went_out == seat,
        Kind.CALLS_MUGGINS: lambda: [(a.cause, a.gained) for a in awards] == [("muggins", number)],
        Kind.SCORES: lambda: figure_is(sum(a.gained for a in awards if a.side == side)),
        Kind.OVERSHOOT: lambda: (
            not any((a.lost, a.points) == (Loss.OVERSHOOT, number) for a in awards)
        ),
        Kind.SHUTS_OUT: is_shut_out,
        Kind.SAVES_DOUBLET: can_ever_play_doublet,
        Kind.LONGER_RUN: lambda: (
            figure <= longest_run(hand, after.layout.end(train_of(seat)).number)
            and figure == reason.better
        ),
        Kind.KEEPS_MATADOR: lambda: not (laid and rules.is_matador(laid.bone)),
        Kind.LIFTS_MARKER: lambda: seat not in after.turn_state.markers,
        Kind.NO_SCORING_REPLY: lambda: {0: True, number: False}[
            sum(reply_points(after, bone) > 0 for bone in hidden)
        ],
        Kind.HOLDS_THE_REST: lambda: (
            number in wanted
            and any(number in bone for bone in hand)
            and not any(number in bone for bone in hidden)
        ),
        Kind.OPPONENT_LACKS: lambda: lacks() and number in wanted,
        Kind.PARTNER_LACKS: lambda: (
            lacks() and rules.side_of(other) == side and number not in wanted
        ),
        Kind.KEEPS_A_PLAY: lambda: any(answered),
        Kind.ANSWERS_EVERY_END: lambda: all(answered),
        Kind.SHEDS_DOUBLET: lambda: laid.bone == doublet,
        Kind.LONG_SUIT: lambda: (
            number in wanted and sum(number in bone for bone in hand) == reason.better
        ),
        Kind.SHEDS_PIPS: lambda: figure_is(
            hand_weight(rules, before.hands[seat]) - hand_weight(rules, hand)
        ),
        Kind.KEEPS_SUIT: lambda: any(number in bone for bone in hand),
        Kind.SHEDS_A_BONE: lambda: not isinstance(move, Draw | Stop),
    }[reason.kind]()


def test_each_fact_holds_for_the_better_move_and_not_for_the_other():
    seen, chance = Counter(), random.Random(1)
    games = [rules_for(game) for game in GAMES if game not in HUB_GAMES]
    games += [rules_for("Fives and Threes", target=9), rules_for("Muggins", target=15)] * 3
    games += [rules_for("Sniff", claiming=True)] * 6
    games += [random_rules(seed, HUB_GAMES, highest=6) for seed in range(10)]
    games += [random_rules(seed, highest=6) for seed in range(30)]
    for seed, rules in enumerate(games):
        for match in random_states(seed, rules, rounds=1):
            moves = match.legal_moves()
            if len(moves) < 2:
                continue
            better, worse = chance.sample(moves, 2)
            comparison = finish(compare(match.view(), better, worse, deals=0))
            for reason in comparison.reasons:
                has_figures = reason.kind in (Kind.SCORES, Kind.LONGER_RUN, Kind.SHEDS_PIPS)
                figures = (reason.better, reason.worse) if has_figures else (True, False)
                assert favours(reason, match.round, better, figures[0]), (seed, reason)
                assert not favours(reason, match.round, worse, figures[1]), (seed, reason)
                said = [
                    reason_sentence(reason, prospect, names_of(match), "", of_better=is_better)
                    for prospect, is_better in (
                        (comparison.better, True),
                        (comparison.worse, False),
                    )
                ]
                assert any(said)
                seen[reason.kind] += 1
    assert set(seen) == set(Kind) - SEARCHED - SOLVED


@cache
def flagged():
    return list(flagged_moves(10, effort=0.04))


@cache
def explained():
    return [(m, move, finish(compare(m.view(), v.best, move, 200))) for m, move, v in flagged()]


def test_nine_faults_in_ten_get_a_reason_and_no_kind_makes_up_a_third():
    told = [comparison.told for _match, _move, comparison in explained()]
    assert len(told) == 200
    assert sum(map(bool, told)) >= 180
    first, every = Counter(t[0].kind for t in told if t), Counter(r.kind for t in told for r in t)
    assert max(first.values()) <= first.total() / 3
    assert max(every.values()) <= every.total() / 3


def fresh_figure(reason, state, move, played):
    """From other deals than the coach saw, worked out afresh."""
    rules, mover, side = state.rules, state.turn, state.rules.side_of(state.turn)

    def first_points(line):
        layout = state.layout
        for seat, each in ((None, move), *line):
            layout = layout.lay(rules, each) if isinstance(each, Lay) else layout
            if seat == reason.seat and isinstance(each, Lay):
                return count_ends(rules, layout).points
        return 0

    def is_stuck(line):
        while line and line[0][0] == mover:
            line = line[1:]
        own = [each for seat, each in line if seat == reason.seat and each != Muggins()]
        return own[:1] in ([Draw()], [Pass()])

    def lead(scores):
        ahead = scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)
        return -ahead if rules.low_wins else ahead

    measure = {
        Kind.REPLY_SCORES: lambda p: first_points(p.line) >= reason.number,
        Kind.FOLLOW_UP_SCORES: lambda p: first_points(p.line) >= reason.number,
        Kind.WINS_MATCH_SOON: lambda p: side in p.match_won_by,
        Kind.LOSES_MATCH_SOON: lambda p: bool(p.match_won_by) and side not in p.match_won_by,
        Kind.OUT_FIRST: lambda p: p.went_out in rules.seats_of(side),
        Kind.WINS_BLOCK: lambda p: p.went_out is None and p.winner == side,
        Kind.WINS_ROUND: lambda p: p.winner == side,
        Kind.PIPS_LEFT: lambda p: p.pips[mover],
        Kind.ROUND_MARGIN: lambda p: lead(p.scores),
    }.get(reason.kind, lambda p: is_stuck(p.line))
    return sum(map(measure, played)) / len(played)


def test_each_figure_agrees_with_a_fresh_search():
    errors = []
    for match, move, comparison in explained()[::4]:
        moves = comparison.better.move, move
        fresh = finish(playouts(match.view(), moves, 250, seed=7))
        for reason in (each for each in comparison.told if each.kind in SEARCHED):
            better, worse = (fresh_figure(reason, match.round, each, fresh[each]) for each in moves)
            if reason.kind is Kind.ROUND_MARGIN:
                assert better - worse == pytest.approx(reason.number, rel=0.7, abs=1.5)
            elif reason.kind is Kind.PIPS_LEFT:
                assert (better, worse) == pytest.approx((reason.better, reason.worse), 0.3, 2)
            else:
                errors += [abs(better - reason.better), abs(worse - reason.worse)]
    assert len(errors) > 40
    assert sum(errors) / len(errors) < 0.05
    assert max(errors) < 0.2


@pytest.mark.usefixtures("little_work")
@pytest.mark.parametrize("game", [*list(GAMES)[::2], "Chicken Foot"])
def test_advice_is_the_same_however_the_hidden_bones_lie(game):
    positions = (random_position(seed, rules_for(game)) for seed in range(20))
    match = next(each for each in positions if len(each.legal_moves()) > 1)
    other, move = reshuffled(match, 1), match.legal_moves()[-1]
    for ask in (advise, lambda view, names: weigh(view, move, names)):
        assert finish(ask(match.view(), names_of(match))) == finish(
            ask(other.view(), names_of(other))
        )


def test_ghosts_can_be_laid_and_a_warning_keeps_the_answer():
    for match, _move, comparison in explained():
        for first, ghosts in comparison.ghosts.items():
            layout = match.round.layout
            assert ghosts[:1] == (first,) * isinstance(first, Lay)
            for ghost in ghosts:
                assert ghost in ways_to_lay(match.rules, layout, ghost.bone)
                layout = layout.lay(match.rules, ghost)
    match = position("Muggins", "6-4", "4-2 6-1 0-0", "6-3 5-5 3-3", header="Drawing: forced")
    weighing = finish(weigh(match.view(), match.round.play("4-2").events[-1].move, names_of(match)))
    assert weighing.warning == "This scores nothing, when there are points to be had."
    assert weighing.best.sentences[0] == "This scores 5 points. The ends make 1 + 4 = 5."


def best_payoff(state, side, payoff):
    if state.turn is None:
        return payoff(state)
    choose = max if state.rules.side_of(state.turn) == side else min
    return choose(best_payoff(state.play(move), side, payoff) for move in state.legal_moves())


def test_a_sure_line_is_checked_against_every_defence():
    seen = Counter()
    for seed in range(24):
        rules = rules_for(("Block", "Muggins")[seed % 2], hand_size=14, target=1000)
        for match in random_states(seed, rules, rounds=1):
            state, moves = match.round, match.legal_moves()
            if len(moves) < 2 or sum(map(len, state.hands)) > 8:
                continue
            side, after = state.turn, [state.play(move) for move in (moves[0], moves[-1])]
            for reason in finish(compare(match.view(), moves[0], moves[-1])).reasons:
                seen[reason.kind] += 1
                if reason.kind is Kind.SURE_WIN:
                    wins = (
                        best_payoff(a, side, lambda s, me=side: s.result.winner == me)
                        for a in after
                    )
                    assert list(wins) == [True, False]
                elif reason.kind is Kind.SURE_MARGIN:
                    one, other = (
                        best_payoff(a, side, lambda s, me=side: s.scores[me] - s.scores[1 - me])
                        for a in after
                    )
                    assert one - other == reason.number
                elif reason.kind is Kind.SURE_REPLY:
                    most = [max(reply_points(a, bone) for bone in a.hands[1 - side]) for a in after]
                    assert most == [reason.better, reason.worse]
    assert set(seen) >= SOLVED
    assert not set(seen) & SEARCHED


def test_a_hint_that_turns_down_points_says_so_and_what_for():
    turned_down = 0
    for match, _move, comparison in explained():
        if comparison.worse.gained > comparison.better.gained:
            advice = finish(advise(match.view(), names_of(match)))
            after = match.play(advice.best.move).round.events[-1]
            if sum(award.gained for award in after.awards) < comparison.worse.gained:
                turned_down += 1
                assert "but this is worth more in the end" in advice.best.sentences[0]
                assert len(advice.best.sentences) > 1
                assert advice.runner_up
                assert advice.margin
    assert turned_down


def test_a_fault_always_has_a_sentence_of_its_own():
    for match, move, verdict in flagged()[::20]:
        weighing = finish(explain_verdict(match.view(), move, verdict, names_of(match)))
        assert weighing.made.sentences
        assert weighing.warning
        assert not set(weighing.made.sentences) & set(weighing.best.sentences)
