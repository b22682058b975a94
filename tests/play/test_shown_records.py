from dataclasses import replace

from random_play import random_match

from domino_desktop.career.store import Store
from domino_desktop.engine.games import rules_for
from domino_desktop.play.live_secrets import record_to_show


def test_a_record_stops_where_the_slowest_match_of_its_deals_has_got_to():
    store, record = Store(), random_match(2, rules_for("Block"))
    for name, count in (("behind", 1), ("ahead", 2)):
        store.save(name, replace(record, rounds=record.rounds[:count]).next_round())
    assert record_to_show(store, record, to_play=False).rounds == record.rounds[:1]
