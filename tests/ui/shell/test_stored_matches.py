"""A finished match is neither reviewed nor saved by someone who has its deals in play."""

from dataclasses import replace

import pytest
from random_play import random_match

from domino_desktop.engine.games import rules_for
from domino_desktop.play.live_secrets import STILL_IN_PLAY
from domino_desktop.storage.entries import Profile


@pytest.mark.parametrize(("viewer", "is_given"), [("Ana", True), ("Bo", False)])
def test_a_finished_match_is_given_only_to_one_who_played_it(drive, viewer, is_given):
    def stock(store):
        ids = {name: store.set_profile(Profile("", name, "sun")) for name in ("Ana", "Bo")}
        over = random_match(2, rules_for("Block"))
        for name, match in (("Ana", over), ("Bo", replace(over, rounds=()).next_round())):
            players = store.player(ids[name]), *match.players[1:]
            store.save(name.lower(), replace(match, players=players))
        return ids

    driver, given, notices = drive(), [], []
    driver.window.change_settings(profile=driver.ask(stock)[viewer])
    driver.idle()
    driver.window.notify = notices.append
    driver.screen.use_stored("ana", given.append)
    driver.idle()
    assert (len(given), notices) == ((1, []) if is_given else (0, [STILL_IN_PLAY]))
