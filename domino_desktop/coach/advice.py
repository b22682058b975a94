"""What the coach says: a hint, and how a move measures up. It knows only the mover's view."""

from collections.abc import Collection, Generator, Sequence
from dataclasses import dataclass

from domino_desktop.ai.search.analysis import MoveValue, analyse, wins_at_once
from domino_desktop.coach.grades import Grade, Verdict, are_alike, judge
from domino_desktop.coach.why.comparison import DEALS, Comparison, compare, ghosts_of
from domino_desktop.coach.why.prospect import Prospect
from domino_desktop.coach.why.reasons import Kind
from domino_desktop.coach.why.sentences import reason_sentence, rival_words
from domino_desktop.engine.moves import Draw, Lay, Move, Muggins, Pass, Stop, as_listed
from domino_desktop.engine.view import SeatView
from domino_desktop.text import _, ngettext
from domino_desktop.text.awards import award_sentences
from domino_desktop.text.events import move_words
from domino_desktop.text.names import Names
from domino_desktop.text.words import bones_words, points_words

_EVEN = 0.005
"""Two moves whose chances are closer than this are called about as good."""
_TOLD_OF_BOTH = (Kind.WINS_MATCH, Kind.GOES_OUT, Kind.CALLS_MUGGINS, Kind.SURE_WIN, Kind.SCORES)


@dataclass(frozen=True, slots=True)
class Case:
    """One move, with the sentences that are about it."""

    move: Move
    title: str
    sentences: tuple[str, ...]
    ghosts: tuple[Lay, ...]
    """Its bone, and then the likely reply or the sure line."""


@dataclass(frozen=True, slots=True)
class Advice:
    best: Case
    runner_up: Case | None
    """None where every legal move comes to the same."""
    margin: str
    values: tuple[MoveValue, ...]


@dataclass(frozen=True, slots=True)
class Weighing:
    verdict: Verdict | None
    """None for a move that was forced."""
    made: Case
    best: Case
    """The same as `made`, unless another move is better."""
    warning: str = ""
    """What is wrong with a faulty move, without giving the better one away."""
    margin: str = ""


def advise(view: SeatView, names: Names) -> Generator[None, None, Advice]:
    """A hint for the seat to move, which is spoken to as "you"."""
    names = names.seen_by(view.seat)
    values = yield from analyse(view)
    best, rival = values[0], _runner_up(values)
    if rival is None:
        return Advice(_only_choice(view, best.move, names), None, "", values)
    comparison = yield from compare(view, best.move, rival.move)
    case, runner_up = _cases(comparison, names, of_better=True)
    # A hint that turns down points is set against the move that takes them.
    richest = max((Prospect(view, each.move) for each in values), key=lambda each: each.gained)
    keeps_turn = best.move == Muggins()
    if richest.gained > comparison.better.gained and not (best.wins_at_once or keeps_turn):
        if richest.move != rival.move:
            comparison = yield from compare(view, best.move, richest.move)
        gains = _cases(comparison, names, of_better=True)[0].sentences
        taken = next(each for each in values if each.move == richest.move)
        gains = gains or (_margin(view, best, taken, names),)
        case = _case(comparison.better, names, (_turns_down(richest, names), *gains), case.ghosts)
    else:
        close = _is_close(best, rival)
        last_word = (
            _("There is little to choose here.") if close else _margin(view, best, rival, names)
        )
        case = _completed(case, comparison, names, last_word)
    return Advice(case, runner_up, _margin(view, best, rival, names), values)


def weigh(view: SeatView, move: Move, names: Names) -> Generator[None, None, Weighing]:
    """Grades a legal move of the seat whose view this is, and says why."""
    if len(view.legal_moves()) == 1:
        case = _only_choice(view, as_listed(move), names)
        return Weighing(None, case, case)
    values = yield from analyse(view, judged=move)
    verdict = judge(values, move)
    assert verdict, "a legal move is always valued"
    return (yield from explain_verdict(view, move, verdict, names))


def explain_verdict(
    view: SeatView, move: Move, verdict: Verdict, names: Names, *, thorough: bool = True
) -> Generator[None, None, Weighing]:
    """Unless it is `thorough`, only a fault is worth playing rounds out for."""
    move, deals = as_listed(move), DEALS if thorough or verdict.is_fault else 0
    if verdict.grade is Grade.BEST:
        if verdict.runner_up is None:
            case = _only_choice(view, move, names)
        else:
            comparison = yield from compare(view, move, verdict.runner_up, deals)
            case = _completed(_cases(comparison, names, of_better=True)[0], comparison, names)
        return Weighing(verdict, case, case)
    comparison = yield from compare(view, verdict.best, move, deals)
    best, made = _cases(comparison, names, of_better=False)
    margin = _chances(
        view, verdict.chance - verdict.loss, verdict.chance, names, verdict.best, move
    )
    if not verdict.is_fault:
        margin = _about_as_good(view, verdict.best, names)
        return Weighing(verdict, _case(comparison.worse, names, (), made.ghosts), best, "", margin)
    if not made.sentences:
        made = _case(comparison.worse, names, (margin,), made.ghosts)
    secret = rival_words(move, None)
    warnings = (
        reason_sentence(reason, comparison.worse, names, secret, of_better=False)
        for reason in comparison.told
    )
    warning = next(filter(None, warnings), _("Another move gives a much better chance of winning."))
    return Weighing(verdict, made, best, warning, margin)


def _runner_up(values: Sequence[MoveValue]) -> MoveValue | None:
    return next((each for each in values if not are_alike(each, values[0])), None)


def _case(
    prospect: Prospect, names: Names, sentences: Sequence[str], ghosts: tuple[Lay, ...]
) -> Case:
    title = move_words(prospect.move, names, prospect.view.layout, prospect.view.seat)
    return Case(prospect.move, title, tuple(sentences), ghosts)


def _cases(comparison: Comparison, names: Names, *, of_better: bool) -> tuple[Case, Case]:
    """The better move's and the worse's. A reason goes under the one in question if it can."""
    prospects = {True: comparison.better, False: comparison.worse}
    said: dict[bool, list[str]] = {True: [], False: []}
    for at, reason in enumerate(comparison.told):
        found = {
            side: reason_sentence(
                reason, own, names, rival_words(own.move, prospects[not side].move), of_better=side
            )
            for side, own in prospects.items()
        }
        # Of a fault, the second reason is told from the better move's side, so that both have one.
        first = of_better or (at == 1 and bool(said[False]) and not said[True])
        sides = [side for side in (first, not first) if found[side]]
        for side in sides if reason.kind in _TOLD_OF_BOTH or of_better else sides[:1]:
            said[side].append(found[side])
    better, worse = (
        _case(prospect, names, said[side], comparison.ghosts[prospect.move])
        for side, prospect in prospects.items()
    )
    return better, worse


def _completed(case: Case, comparison: Comparison, names: Names, last_word: str = "") -> Case:
    """With any gain that the reasons left out because both moves make it."""
    told = {reason.kind for reason in comparison.told}
    told |= {Kind.SCORES} if Kind.CALLS_MUGGINS in told else set()
    sentences = [*_gains(comparison.better, names, told), *case.sentences]
    return _case(comparison.better, names, sentences or [last_word] * bool(last_word), case.ghosts)


def _gains(prospect: Prospect, names: Names, told: Collection[Kind] = ()) -> list[str]:
    gained = [award for award in prospect.awards if award.gained > 0]
    chain = len(prospect.run) if prospect.state.chaining else 0
    gains = {
        Kind.WINS_MATCH: wins_at_once(prospect.view, prospect.move) * _("This wins the match."),
        Kind.SCORES: " ".join(award_sentences(gained, names)),
        Kind.GOES_OUT: prospect.goes_out * _("This lays the last bone and wins the round."),
        Kind.LONGER_RUN: bool(chain)
        * _("The chain can then go on for {bones}.").format(bones=bones_words(chain)),
    }
    return [sentence for kind, sentence in gains.items() if sentence and kind not in told]


def _only_choice(view: SeatView, move: Move, names: Names) -> Case:
    prospect = Prospect(view, move)
    if len(view.legal_moves()) > 1:
        cause = _("No other bone fits, and it comes to the same wherever this one goes.")
    elif move == Pass():
        cause = _("No bone fits, and none can be drawn.")
    elif move in (Draw(), Stop()):
        cause = _("No bone in the hand fits.")
    else:
        cause = _("It is the only move.")
    # What a pass earns the other side depends on hidden bones.
    gains = _gains(prospect, names) if isinstance(move, Lay | Muggins) else []
    return _case(prospect, names, [*gains, cause], ghosts_of(prospect))


def _turns_down(richest: Prospect, names: Names) -> str:
    return _("The {move} would score {points} now, but this is worth more in the end.").format(
        move=move_words(richest.move, names, richest.view.layout),
        points=points_words(richest.gained),
    )


def _is_close(best: MoveValue, rival: MoveValue) -> bool:
    return best.value - rival.value < max(_EVEN, 2 * rival.error)


def _margin(view: SeatView, best: MoveValue, rival: MoveValue, names: Names) -> str:
    if _is_close(best, rival):
        return _about_as_good(view, rival.move, names)
    return _chances(view, best.value, rival.value, names, rival.move, best.move)


def _about_as_good(view: SeatView, move: Move, names: Names) -> str:
    if not isinstance(move, Lay):
        return _("It is about as good to {move}.").format(move=move_words(move, names))
    words = move_words(move, names, view.layout, view.seat)
    return _("The {move} is about as good.").format(move=words)


def _chances(
    view: SeatView, own: float, other: float, names: Names, rival: Move, move: Move
) -> str:
    out_of = 1000 if round(100 * own) == round(100 * other) else 100
    count = round(out_of * own)
    return names.say(
        view.seat,
        ngettext(
            "You then win {count} match in {all}, against {other} {rival}.",
            "You then win {count} matches in {all}, against {other} {rival}.",
            count,
        ),
        ngettext(
            "{name} then wins {count} match in {all}, against {other} {rival}.",
            "{name} then wins {count} matches in {all}, against {other} {rival}.",
            count,
        ),
        count=count,
        other=round(out_of * other),
        all=out_of,
        rival=rival_words(move, rival),
    )
