"""Every idea's claim is checked against the engine, with the hidden hands in view."""

import random
from collections import Counter

import pytest
from driving import position
from random_play import HUB_GAMES, random_rules, random_states

from domino_desktop.coach.ideas.catalogue import IDEAS, citations, habits_for
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.coach.playing_well import GAME_OF, positions_of
from domino_desktop.coach.puzzles.feedback import idea_feedback
from domino_desktop.engine.blocks import bone_weight
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.legality import fits, ways_to_lay
from domino_desktop.engine.moves import Lead, Muggins, Play, train_of
from domino_desktop.text.names import Names


def can_win(state, side):
    if state.turn is None:
        return state.result.winner == side
    following = (can_win(state.play(move), side) for move in state.legal_moves())
    return (any if state.rules.side_of(state.turn) == side else all)(following)


def longest_run(hand, number):
    fitting = (bone for bone in hand if number in bone)
    return max((1 + longest_run(set(hand) - {b}, b.pips - number) for b in fitting), default=0)


def is_true(name, proof, before, move, other):
    rules, seat, values = before.rules, before.turn, proof.values
    side, after, instead = rules.side_of(seat), before.play(move), before.play(other)
    hand, hidden, them = after.hands[seat], before.view(seat).unseen, proof.seat
    lit = [after.layout.end(arm) for arm in proof.lights.ends]
    suit = 0 if values.get("suit") == "blanks" else int(values.get("suit", "0s")[:-1])

    def gained(state):
        return sum(award.gained for award in state.events[-1].awards if award.side == side)

    def fitting(bones, ends):
        return [bone for bone in bones if any(fits(rules, bone, end) for end in ends)]

    def answered(state):
        ends = state.view(seat).open_ends(seat)
        return [end for end in ends if fitting(state.hands[seat], [end])]

    def has_opened(who):
        lays = [event.lay for event in before.events if event.seat == who and event.lay]
        return any(suit in lay.bone if isinstance(lay, Lead) else lay.outer == suit for lay in lays)

    def scorers():
        ways = (way for bone in after.hands[them] for way in ways_to_lay(rules, after.layout, bone))
        return {w.bone for w in ways if count_ends(rules, after.layout.lay(rules, w)).points}

    def held():
        return sum(suit in bone for bone in hand)

    def has_run():
        count = int(values["bones"].split()[0])
        return count <= longest_run(hand, after.layout.end(train_of(seat)).number)

    def is_block(state):
        return bool(state.result) and state.result.went_out is None

    def scores():
        return gained(after) == int(values["points"].split()[0]) > gained(instead)

    return {
        "land_exactly": lambda: scores() and after.scores[side] <= rules.target,
        "take_the_win": lambda: after.winner == side,
        "call_muggins": lambda: move == Muggins() and gained(after) > 0,
        "work_it_out": lambda: can_win(after, side) and not can_win(instead, side),
        "count_the_block": lambda: is_block(after if "pips" in values else instead),
        "score_now": scores,
        "save_the_matador": lambda: (
            rules.is_matador(values["bone"]) and (other.bone == values["bone"] in hand)
        ),
        "spare_bone": lambda: has_run() and move.arm != train_of(seat),
        "plan_the_train": has_run,
        "fill_the_foot": lambda: move.bone.is_doublet and answered(after),
        "escorted_lead": lambda: move == Lead(suit, suit) and held(),
        "shut_out": lambda: not fitting(after.hands[them], lit) and answered(after),
        "safe_count": lambda: len(scorers()) <= int(values["bones"].split()[0]) < values["count"],
        "doublet_early": lambda: move.bone.is_doublet and not other.bone.is_doublet,
        "keep_the_key": lambda: (
            other.arm == lit[0].arm != move.arm and fitting(hand, lit) and not fitting(hidden, lit)
        ),
        "hit_the_pass": lambda: (
            {rules.needed(end.number) for end in lit} == {suit}
            and not any(suit in bone for bone in after.hands[them])
        ),
        "hard_end": lambda: (
            lit[0].arm == move.arm and fitting(hand, lit) and not fitting(hidden, lit)
        ),
        "close_with_a_blank": lambda: (
            move.outer == 0 and sum(map(rules.is_matador, hand)) == values["count"] > 1
        ),
        "have_the_hand": lambda: len(hand) < min(map(len, before.hands)) and answered(after),
        "respect_partner": lambda: (
            has_opened(them) and lit[0].number == suit and rules.side_of(them) == side
        ),
        "return_partners_suit": lambda: (
            has_opened(them) and move.outer == suit and rules.side_of(them) == side
        ),
        "square": lambda: [end.number for end in after.layout.ends] == [suit, suit] and held(),
        "keep_a_reply": lambda: (
            len(answered(after)) > len(answered(instead)) and set(lit) <= set(answered(after))
        ),
        "repeat_your_suit": lambda: has_opened(seat) and move.outer == suit and held(),
        "long_suit": lambda: move.outer == suit and held() > 1,
        "cover_their_number": lambda: (
            has_opened(them)
            and move.inner == suit != move.outer
            and rules.side_of(them) != side
            and any(suit in bone for bone in hidden)
        ),
        "count_the_suit": lambda: (
            len(fitting(rules.bones, lit))
            == values["all"]
            == values["count"] + len(fitting(hidden, lit))
        ),
        "shed_weight": lambda: bone_weight(rules, move.bone) > bone_weight(rules, other.bone),
    }[name]()


def choices():
    """Positions, each with the moves to set against each other."""
    games = [rules_for(game) for game in GAMES if game not in HUB_GAMES]
    games += [rules_for("Muggins", target=15), rules_for("Sniff", claiming=True)] * 3
    games += [rules_for("Block", hand_size=14)] * 4
    games += [random_rules(seed, HUB_GAMES, highest=6) for seed in range(6)]
    games += [random_rules(seed, highest=6) for seed in range(20)]
    matches = [m for seed, rules in enumerate(games) for m in random_states(seed, rules, rounds=1)]
    chance = random.Random(1)
    some = [(m, chance.sample(m.legal_moves(), min(3, len(m.legal_moves())))) for m in matches]
    taught = [puzzle.match for name in GAME_OF for puzzle in positions_of(IDEAS[name])]
    return [each for each in some if len(each[1]) > 1] + [(m, m.legal_moves()) for m in taught]


def test_each_claim_is_true_and_lights_only_what_the_mover_can_see():
    seen = Counter()
    for match, tried in choices():
        view = match.view()
        reading, names = Reading(view), Names.of(match.rules, match.players)
        for move, other in ((one, two) for one in tried for two in tried if one != two):
            for name, idea in IDEAS.items():
                if proof := idea.favours(reading.after(move), reading.after(other)):
                    seen[name] += 1
                    assert is_true(name, proof, match.round, move, other), (name, view, move, other)
                    assert not set(proof.lights.bones) & set(view.unseen)
                    assert not idea.favours(reading.after(other), reading.after(move)), name
                    assert len(f"{idea.name} {proof.sentence(names, view.seat)}".split()) <= 26
    assert set(seen) == set(IDEAS)


@pytest.mark.parametrize("name", GAME_OF)
def test_a_step_of_the_course_has_three_positions_that_turn_on_its_idea(name):
    idea = IDEAS[name]
    assert idea in habits_for(rules_for(GAME_OF[name]))
    puzzles = positions_of(idea)
    assert len({puzzle.match.view() for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        assert 0 < len(puzzle.moves) < len(puzzle.match.legal_moves())
        for move in puzzle.match.legal_moves():
            case = idea_feedback(puzzle, move)
            assert case.idea is idea or move not in puzzle.moves
            assert (case.sentences == (case.idea.warning,)) == (move not in puzzle.moves)


def test_every_idea_that_is_cited_anywhere_is_in_the_course():
    cited = {idea.id for game in GAMES for idea in habits_for(rules_for(game))}
    assert cited == set(GAME_OF) == {name for name in IDEAS if not IDEAS[name].is_certain}


def test_a_pass_is_cited_with_the_ends_and_the_plate_that_prove_it():
    match = position("Block", "3-6", "6-5 5-3 5-1 2-0", "2-1 4-4 4-1").play("6-5").play("pass")
    cited = citations(Reading(match.view()), Play(3, 5, "left"), Play(5, 1, "right"))
    proof = next(each.proof for each in cited if each.idea.id == "hit_the_pass")
    assert (proof.lights.ends, proof.lights.seats) == (("left", "right"), (1,))
    names = Names(match.rules, ("You", "Bruno"), 0)
    assert proof.sentence(names, 0) == "Bruno is out of 5s, and this leaves an end that needs one."


def test_house_rules_take_the_ideas_of_the_game_most_like_them():
    assert IDEAS["respect_partner"] in habits_for(rules_for("Block", players=4, partners=True))
    assert IDEAS["score_now"] in habits_for(rules_for("Draw", multiples=5))
    assert IDEAS["doublet_early"] not in habits_for(rules_for("Matador"))
