"""The ideas for games in which the ends score."""

from domino_desktop.coach.ideas.idea import Proof, idea, proof
from domino_desktop.coach.ideas.prospect import Prospect
from domino_desktop.engine.awards import Loss
from domino_desktop.engine.choices import Finish, Multiples
from domino_desktop.text import N_
from domino_desktop.text.words import bones_words, points_words, sum_of


@idea(
    N_("Land exactly"),
    N_("This misses a score that fits the total."),
    N_("Near the end, count what you still need. A score that goes past the total is lost."),
)
def land_exactly(move: Prospect, other: Prospect) -> Proof | None:
    rules, needed = move.rules, move.rules.target - move.view.scores[move.view.side]
    if rules.finish is not Finish.EXACT or move.gained <= other.gained or not move.bone:
        return None
    if move.gained == needed:
        words = N_("This scores {points}, exactly what it takes to reach {target}.")
    elif any(award.lost is Loss.OVERSHOOT for award in other.awards):
        words = N_("This scores {points}, while a bigger score would go past {target} and be lost.")
    else:
        return None
    return proof(words, move.counted, points=points_words(move.gained), target=rules.target)


@idea(
    N_("Score now"),
    N_("This leaves points on the table."),
    N_("Add up the ends for every play that you have, and take the biggest score."),
)
def score_now(move: Prospect, other: Prospect) -> Proof | None:
    if not move.bone or move.gained <= other.gained:
        return None
    points, ends = points_words(move.gained), (end.arm for end in move.layout.ends if end.halves)
    if move.rules.multiples is Multiples.HEADERS:
        words = N_("This makes the two ends match, which scores {points}.")
        return proof(words, move.counted, ends, points=points)
    total = sum_of(move.layout.terms)
    words = N_("The ends then make {sum}, which scores {points}.")
    return proof(words, move.counted, ends, sum=total, points=points)


@idea(
    N_("Leave a safe count"),
    N_("This gives the next player more ways to score."),
    N_("When your plays score the same, leave the ends that the fewest bones can score on."),
)
def safe_count(move: Prospect, other: Prospect) -> Proof | None:
    seat = move.next_opponent
    if seat is None or seat != other.next_opponent or not move.rules.multiples:
        return None
    left, otherwise = len(move.scoring_replies), len(other.scoring_replies)
    if not (move.bone and other.bone) or move.gained < other.gained or left >= otherwise:
        return None
    if left:
        words = (
            N_("This leaves {bones} that you could score with. Another play leaves {count}."),
            N_("This leaves {bones} that {name} could score with. Another play leaves {count}."),
        )
    else:
        words = (
            N_("Nothing that you could be holding scores on these ends."),
            N_("Nothing that {name} could be holding scores on these ends."),
        )
    ends = (end.arm for end in move.layout.ends if end.halves)
    return proof(words, move.counted, ends, seat=seat, bones=bones_words(left), count=otherwise)
