"""A match that the first release could play is dealt, played and written exactly as it was."""

import json
from pathlib import Path

import pytest
from first_release import GAMES, digests_of_game

DIGESTS = json.loads((Path(__file__).parent / "first_release.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_seeded_matches_have_the_same_legal_moves_deals_and_records(game):
    assert digests_of_game(game) == DIGESTS[game]
