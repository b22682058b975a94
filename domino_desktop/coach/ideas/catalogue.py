"""Every idea in the order in which it counts, and which of them hold up in each game."""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from domino_desktop.ai.bridge.policies import nearest
from domino_desktop.coach.ideas import certain, control, hand, hubs, matador, partners, scoring
from domino_desktop.coach.ideas.idea import Idea, Proof
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Move
from domino_desktop.engine.rules import Rules
from domino_desktop.files import resource_path

_IN_ORDER = (
    scoring.land_exactly,
    certain.take_the_win,
    certain.call_muggins,
    certain.work_it_out,
    control.count_the_block,
    scoring.score_now,
    matador.save_the_matador,
    hubs.spare_bone,
    hubs.plan_the_train,
    hubs.fill_the_foot,
    hand.escorted_lead,
    control.shut_out,
    scoring.safe_count,
    hand.doublet_early,
    control.keep_the_key,
    control.hit_the_pass,
    control.hard_end,
    matador.close_with_a_blank,
    partners.have_the_hand,
    partners.respect_partner,
    partners.return_partners_suit,
    control.square,
    hand.keep_a_reply,
    hand.repeat_your_suit,
    hand.long_suit,
    control.cover_their_number,
    control.count_the_suit,
    hand.shed_weight,
)
IDEAS = {idea.id: idea for idea in _IN_ORDER}
"""Where two disagree, the earlier one is the more telling."""


class Citation(NamedTuple):
    """An idea that favours a move over the one that it is set `against`."""

    idea: Idea
    against: Move
    proof: Proof

    def as_json(self) -> dict[str, object]:
        bones = [*map(str, self.proof.lights.bones)]
        return {"idea": self.idea.id, "against": str(self.against), "bones": bones}


@cache
def _trusted() -> dict[str, list[str]]:
    """By game. `training/ideas.py` measures it."""
    table: dict[str, list[str]] = json.loads(resource_path("coach", "ideas.json").read_bytes())
    return table


@lru_cache(64)
def ideas_for(rules: Rules) -> tuple[Idea, ...]:
    """Those that may be cited. House rules go by the game that is played most like them."""
    trusted = _trusted()[nearest(rules, ((game, rules_for(game)) for game in _trusted()))]
    return tuple(idea for idea in _IN_ORDER if idea.is_certain or idea.id in trusted)


def habits_for(rules: Rules) -> tuple[Idea, ...]:
    """Those that can be learnt and practised."""
    return tuple(idea for idea in ideas_for(rules) if not idea.is_certain)


def citations(reading: Reading, move: Move, against: Move) -> Iterator[Citation]:
    """The game's ideas that favour one legal move over another, the most telling first."""
    better, worse = reading.after(move), reading.after(against)
    for idea in ideas_for(reading.rules):
        if proof := idea.favours(better, worse):
            yield Citation(idea, against, proof)


def explanations(reading: Reading, move: Move, worse: Sequence[Move]) -> tuple[Citation, ...]:
    """Why a move beats those, of which the most tempting comes first. Each idea is given once.

    An idea is left out if it would lead a player to one of the worse moves just as well.
    """
    found: dict[Idea, Citation] = {}
    for against in worse:
        for citation in citations(reading, move, against):
            found.setdefault(citation.idea, citation)
    own, others = reading.after(move), [reading.after(each) for each in worse]
    return tuple(
        citation
        for idea, citation in found.items()
        if not any(idea.favours(other, own) for other in others)
    )
