from types import SimpleNamespace

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.ui.screens.match.play_again import _seated_at


def test_the_next_opponents_are_that_levels_own_regulars_even_if_they_just_played():
    computers = (Player(level=Level.THREE, regular=each) for each in ("dog", "frog", "cat"))
    match = Match.start(rules_for("Dominican"), 1, (Player(), *computers))
    snapshot = SimpleNamespace(view=match.round.view(0), players=match.players)
    seated = _seated_at(snapshot, Level.FOUR, won=True)
    assert [(each.regular, each.level) for each in seated[1:]] == [
        ("dog", Level.FOUR),
        ("frog", Level.THREE),
        ("cat", Level.FOUR),
    ]
