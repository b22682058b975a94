"""What the review of a finished match leaves in the store."""

from domino_desktop.career.figures import fingerprint_of
from domino_desktop.career.store import Store
from domino_desktop.coach.puzzles.practice import blunder_puzzles
from domino_desktop.coach.review import Findings
from domino_desktop.engine.match import Match
from domino_desktop.storage.match_details import IdeaTally


def keep_review(store: Store, match_id: str, match: Match, findings: Findings) -> None:
    """Its marks and ideas go into the history, and people's blunders join their puzzles."""
    past = store.finished(match_id)
    # Meanwhile it may have been deleted, or undone and finished another way.
    if past is None or past.fingerprint != fingerprint_of(match):
        return
    seats = range(len(past.seats))
    ideas = tuple(
        IdeaTally(seat, idea, *count)
        for seat in past.profiles
        for idea, count in findings.ideas(seat).items()
    )
    store.change_details(match_id, marks=tuple(map(findings.accuracy, seats)), ideas=ideas)
    if past.details.accuracy:
        # 1.2.1 has set these blunders already, and they may have been solved since.
        return
    for seat, profile in past.profiles.items():
        for item, kind, game, puzzle in blunder_puzzles(match, findings, seat):
            store.add_missed_puzzle(profile, item, kind=kind, game=game, puzzle=puzzle)
