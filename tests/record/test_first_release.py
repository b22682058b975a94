"""A match that the first release could play is dealt and played exactly as it was."""

import json
from pathlib import Path

import pytest
from first_release import GAMES, digests_of_game

DIGESTS = json.loads((Path(__file__).parent / "first_release.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_seeded_matches_have_the_same_legal_moves_and_deals(game):
    for found, stored in zip(digests_of_game(game), DIGESTS[game], strict=True):
        assert found.items() <= stored.items()
