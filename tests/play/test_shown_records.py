from dataclasses import replace

from random_play import random_match

from domino_desktop.career.store import Store
from domino_desktop.engine.games import rules_for
from domino_desktop.play.live_secrets import gives_away_deals, record_to_show
from domino_desktop.storage.entries import Profile


def test_a_record_stops_where_the_slowest_match_of_its_deals_has_got_to():
    store, record = Store(), random_match(2, rules_for("Block"))
    for name, count in (("behind", 1), ("ahead", 2)):
        store.save(name, replace(record, rounds=record.rounds[:count]).next_round())
    assert record_to_show(store, record, to_play=False).rounds == record.rounds[:1]


def test_anothers_finished_match_is_kept_from_one_who_has_its_deals_in_play():
    store, record = Store(), random_match(2, rules_for("Block"))
    ana, bo = (store.set_profile(Profile("", name, "sun")) for name in ("Ana", "Bo"))

    def played_by(profile, match):
        return replace(match, players=(store.player(profile), *match.players[1:]))

    assert not gives_away_deals(store, played_by(ana, record), bo)
    store.save("bo", played_by(bo, replace(record, rounds=()).next_round()))
    assert gives_away_deals(store, played_by(ana, record), bo)
    assert not gives_away_deals(store, played_by(ana, record), ana)
