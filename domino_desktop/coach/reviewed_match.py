"""A match under review: its positions, the coach's findings, and how far the player has got."""

from dataclasses import replace

from domino_desktop.coach.grades import Verdict
from domino_desktop.coach.review import Findings, states_of
from domino_desktop.engine.match import Aid, Match, Player, people_seats
from domino_desktop.engine.view import Event


class ReviewedMatch:
    """It outlives a screen that is rebuilt. A position is known by its index in `states`."""

    def __init__(self, match: Match, match_id: str = "") -> None:
        self.match, self.match_id, self.states = match, match_id, states_of(match)
        self.people = people_seats(match.players) or (0,)
        self.findings: Findings | None = None
        self.tried: set[int] = set()
        """The turning points whose answer has been found or shown."""

    def event_at(self, at: int) -> Event | None:
        """The move that was made from there."""
        following = self.states[at + 1 : at + 2]
        return following[0].events[-1] if following and following[0].events else None

    def verdict_at(self, at: int) -> Verdict | None:
        return self.findings.verdict_at(at) if self.findings else None

    def untried(self) -> list[int]:
        findings = self.findings
        points = (at for seat in self.people if findings for at in findings.turning_points(seat))
        return sorted(set(points) - self.tried)

    def faults(self) -> list[int]:
        """The people's, if they made any, and otherwise anyone's."""
        if not (findings := self.findings):
            return []
        own = sorted(at for seat in self.people for at in findings.faults(seat))
        seats = range(self.match.rules.players)
        return own or sorted(at for seat in seats for at in findings.faults(seat))

    def copy_to_play(self, at: int, own_seat: int) -> Match:
        """The match up to there. If the computer is to move, it changes seats with the player."""
        state, players = self.states[at], list(self.match.players)
        seat = state.turn or 0
        if players[seat].level:
            mine = players[own_seat] if not players[own_seat].level else Player()
            players[own_seat], players[seat] = players[seat], mine
        aids = self.match.aids | {Aid.UNDO}
        return replace(self.match.at(state), players=tuple(players), aids=aids)
