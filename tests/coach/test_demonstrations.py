"""Every game's demonstration, and the check of its cues."""

import re

import pytest

from domino_desktop.coach.demonstrations.cues import CUES
from domino_desktop.coach.demonstrations.script import demonstration_of, read_demonstration
from domino_desktop.engine.games import GAMES, house_rules, rules_for
from domino_desktop.files import resource_path


def text_of(name):
    return resource_path("demonstrations", f"{name}.domino").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_shown_to_the_end_of_a_round_in_about_twenty_seconds(game):
    shown = demonstration_of(rules_for(game))
    assert shown.match.rules.game == game
    assert set(house_rules(shown.match.rules)) <= {"players", "hand_size", "drawing"}
    assert 17 <= sum(beat.seconds for beat in shown.beats) <= 24
    assert shown.beats[-1].state.result
    assert any(beat.points for beat in shown.beats)
    assert max(len(beat.caption.split()) for beat in shown.beats) <= 11
    acted = [beat.move for beat in shown.beats if beat.move]
    assert acted == [event.move for event in shown.match.round.events]


def test_every_cue_is_used():
    texts = (path.read_text("utf-8") for path in resource_path("demonstrations").iterdir())
    assert {name for each in texts for name in " ".join(re.findall("#(.*)", each)).split()} == {
        *CUES
    }


@pytest.mark.parametrize(
    ("game", "true", "false"),
    [
        ("muggins", "no-score", "fives"),
        ("muggins", "fives", "threes"),
        ("matador", "seven", "match"),
        ("matador", "blank", "matador"),
        ("draw", "# draw", "# pass"),
        ("dominican", "all-pips", "pair-pips"),
        ("cross", "four-ends", "cross"),
    ],
)
def test_a_caption_that_is_not_true_of_its_move_is_refused(game, true, false):
    with pytest.raises(ValueError, match="is not true"):
        read_demonstration(text_of(game).replace(true, false), "")


def test_points_reach_the_plates_as_they_are_explained():
    beats = demonstration_of(rules_for("Jamaican")).beats
    assert [beat.scores for beat in beats[-4:-1]] == [(0, 3), (1, 3), (0, 0)]


def test_the_last_caption_is_the_goal_of_the_match_in_hand():
    assert demonstration_of(rules_for("Muggins", target=75)).beats[-1].caption == "First to 75"
