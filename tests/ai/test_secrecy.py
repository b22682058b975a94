"""Nothing that the computer does depends on a bone that its seat cannot see."""

from functools import cache

import pytest
from random_play import random_position, random_rules, random_states
from secrets_kept import reshuffled

from domino_desktop import choose_move
from domino_desktop.ai.bridge.beliefs import known_lacks
from domino_desktop.ai.bridge.position import Position
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.levels.player import think
from domino_desktop.ai.search.analysis import analyse
from domino_desktop.ai.search.playouts import playouts
from domino_desktop.ai.search.slices import finish
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.rules import OPTIONS

pytestmark = pytest.mark.usefixtures("little_work")


def settings_of(rules):
    """Of an option that takes a range of numbers, only whether it is set."""
    values = ((each, getattr(rules, each.field)) for each in OPTIONS)
    return {(each.field, value if len(each.values) < 9 else bool(value)) for each, value in values}


def mixes():
    """Each game, and then mixes until every value of every option has been met."""
    found = [rules_for(game) for game in GAMES]
    met = set().union(*map(settings_of, found))
    for rules in map(random_rules, range(200)):
        if not settings_of(rules) <= met:
            found.append(rules)
            met |= settings_of(rules)
    return found


@cache
def twins():
    matches = [random_position(seed, rules) for seed, rules in enumerate(mixes())]
    return [(match, reshuffled(match, 1)) for match in matches]


def leaks(decide, step=1):
    return sum(decide(match) != decide(other) for match, other in twins()[::step])


def test_the_positions_take_in_every_option():
    for option in OPTIONS:
        met = {getattr(match.rules, option.field) for match, _other in twins()}
        assert met == set(option.values) if len(option.values) < 9 else len(met) > 1, option.name
    assert sum(match.round != other.round for match, other in twins()) > len(twins()) // 2


@pytest.mark.parametrize("level", Level)
def test_reshuffling_the_unseen_bones_changes_no_move(level):
    assert leaks(lambda match: choose_move(match.view(), level, seed=3)) == 0


@pytest.mark.parametrize("regular", REGULARS.values(), ids=REGULARS)
def test_nor_any_regulars_move(regular):
    def move(match):
        return finish(think(match.view(), regular.level, 3, regular=regular.id))

    assert leaks(move, step=3) == 0


def test_nor_any_hint_or_value():
    assert leaks(lambda match: finish(analyse(match.view()))) == 0


def test_nor_any_playout():
    assert leaks(lambda match: finish(playouts(match.view(), match.legal_moves()[0], 4))) == 0


def test_that_check_catches_a_player_who_peeks():
    def peek(match):
        """Leaves the next seat the fewest moves."""
        return min(match.legal_moves(), key=lambda move: len(match.play(move).legal_moves()))

    assert leaks(peek) > 0


@pytest.mark.parametrize("seed", range(40))
def test_the_true_deal_is_never_ruled_out(seed):
    for match in list(random_states(seed, rounds=1))[seed % 3 :: 3]:
        if match.turn is not None:
            for lacks, hand in zip(known_lacks(match.view()), match.round.hands, strict=True):
                assert not any(half in lacks for bone in hand for half in bone)


def test_every_sampled_deal_has_the_right_sizes_and_none_of_what_a_seat_lacks():
    for match, _other in twins():
        view = match.view()
        position, lacking = Position(view, 1), known_lacks(view)
        for _ in range(10):
            position.redeal(3)
            frames = position.frames
            assert tuple(frames[k.SIZES : k.SIZES + view.rules.players]) == view.hand_sizes
            for seat, lacks in enumerate(lacking):
                assert not any(frames[k.HANDS + k.ROW * seat + number] for number in lacks)


def test_a_new_round_starts_with_no_beliefs():
    for match in random_states(3, rules_for("Block", target=300), rounds=6):
        if not match.round.events:
            assert not any(known_lacks(match.view()))
