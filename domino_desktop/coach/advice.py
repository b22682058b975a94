"""What the coach says: a hint, and how a move measures up. It knows only the mover's view.

The search picks the move, and an idea explains it.
"""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

from domino_desktop.ai.search.analysis import MoveValue, analyse
from domino_desktop.ai.search.playouts import Line, playouts
from domino_desktop.coach.grades import Grade, Verdict, clearly_worse, distinct, judge
from domino_desktop.coach.ideas.catalogue import Citation, explanations
from domino_desktop.coach.ideas.idea import NO_LIGHTS, Idea, Lights
from domino_desktop.coach.ideas.prospect import Prospect, Reading
from domino_desktop.engine.moves import Draw, Lay, Move, Pass, Stop, as_listed
from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.text.events import move_words
from domino_desktop.text.names import Names
from domino_desktop.text.words import points_words

MOST_WORDS = 35
"""In all that is said of one choice, with the idea's name."""
_WORDS_FOR_TWO_MOVES = 7
"""What naming the move that was made and the better one takes from that."""
_DEALS = 120
"""For finding the likely reply."""
_LONGEST_GHOST_LINE = 6


@dataclass(frozen=True, slots=True)
class Case:
    """One move, with what is said and shown of it."""

    move: Move
    title: str
    sentences: tuple[str, ...] = ()
    ghosts: tuple[Lay, ...] = ()
    """Its bone, and then any likely reply or sure line."""
    idea: Idea | None = None
    lights: Lights = NO_LIGHTS

    @property
    def reasons(self) -> tuple[str, ...]:
        """The sentences, of which the first begins with the idea's name."""
        if self.idea is None:
            return self.sentences
        return (f"{self.idea.name}. {self.sentences[0]}", *self.sentences[1:])

    @property
    def words(self) -> int:
        return len(" ".join(self.reasons).split())

    def adding(self, sentence: str, most: int = MOST_WORDS) -> "Case":
        """With one more sentence, if there is room for it."""
        longer = replace(self, sentences=(*self.sentences, sentence))
        return longer if sentence and longer.words <= most else self


@dataclass(frozen=True, slots=True)
class Advice:
    best: Case
    citations: tuple[Citation, ...]
    """The most telling first."""
    values: tuple[MoveValue, ...]


@dataclass(frozen=True, slots=True)
class Weighing:
    verdict: Verdict | None
    """None for a move that was forced."""
    made: Case
    best: Case
    """The same as `made`, unless that is a fault."""
    citations: tuple[Citation, ...] = ()
    """Those that favour the verdict's best move."""
    warning: Case | None = None
    """Of a fault: the idea that it misses, told and lit without giving the better move away."""


def advise(view: SeatView, names: Names) -> Generator[None, None, Advice]:
    """A hint for the seat to move, which is spoken to as "you"."""
    names, reading = names.seen_by(view.seat), Reading(view)
    values = yield from analyse(view)
    best, *others = distinct(values)
    prospect, worse = reading.after(best.move), clearly_worse(values, best)
    level = [each.move for each in others if each.move not in worse]
    cited = explanations(reading, best.move, worse)
    if not others:
        case = _only_choice(prospect, names)
    elif not worse:
        case = _level_case(prospect, [reading.after(move) for move in level], names)
    else:
        case = yield from _case_for(prospect, cited, names)
        richest = max(reading.after(each.move).gained for each in others)
        if richest > prospect.gained and not (case.idea and case.idea.is_certain):
            more = _("This move is worth more than scoring {points} now.")
            case = case.adding(more.format(points=points_words(richest)))
        if level:
            case = case.adding(_as_good(view, level[0], names))
    return Advice(case, cited, values)


def weigh(view: SeatView, move: Move, names: Names) -> Generator[None, None, Weighing]:
    """Grades a legal move of the seat whose view this is, and says why."""
    if len(view.legal_moves()) == 1:
        case = _only_choice(Reading(view).after(as_listed(move)), names)
        return Weighing(None, case, case)
    verdict = judge((yield from analyse(view, judged=move)), move)
    assert verdict, "a legal move is always valued"
    return (yield from explain_verdict(view, move, verdict, names))


def explain_verdict(
    view: SeatView, move: Move, verdict: Verdict, names: Names
) -> Generator[None, None, Weighing]:
    reading = Reading(view)
    made, best = reading.after(as_listed(move)), reading.after(verdict.best)
    if verdict.is_fault:
        return (yield from _fault(made, best, verdict, names))
    cited = explanations(reading, made.move, verdict.worse)
    if verdict.grade is Grade.GOOD:
        case = cited_case(made, cited[0], names) if cited else _bare_case(made, names)
        case = case.adding(_as_good(view, best.move, names))
        return Weighing(verdict, case, case)
    if verdict.worse:
        case = yield from _case_for(made, cited, names, deals=0)
    else:
        case = _bare_case(made, names).adding(_("Any other move would have done as well."))
    return Weighing(verdict, case, case, cited)


def cited_case(prospect: Prospect, citation: Citation, names: Names) -> Case:
    """A move as the idea explains it."""
    proof, bare = citation.proof, _bare_case(prospect, names)
    # An idea that speaks of the points has them among its values.
    scores = () if "points" in proof.values else bare.sentences
    return replace(
        bare,
        sentences=(proof.sentence(names, prospect.view.seat), *scores),
        ghosts=(*bare.ghosts, *proof.line)[:_LONGEST_GHOST_LINE] if bare.ghosts else (),
        idea=citation.idea,
        lights=proof.lights,
    )


def warning_case(made: Prospect, citation: Citation, names: Names) -> Case:
    """The move that the idea argues against. Nothing in the hand is lit, to keep the answer."""
    idea, lights = citation.idea, citation.proof.lights
    laid = tuple(each.bone for each in made.view.layout.laid if each.bone in lights.bones)
    lit = Lights(laid, (), lights.seats)
    return replace(_bare_case(made, names), sentences=(idea.warning,), idea=idea, lights=lit)


def _fault(
    made: Prospect, best: Prospect, verdict: Verdict, names: Names
) -> Generator[None, None, Weighing]:
    cited = explanations(made.reading, best.move, [made.move])
    better, bare = (yield from _case_for(best, cited, names)), _bare_case(made, names)
    warning = replace(bare, sentences=(_("There is a better move."),))
    warning = warning_case(made, cited[0], names) if cited else warning
    room = MOST_WORDS - _WORDS_FOR_TWO_MOVES - better.words
    fault = bare.adding(warning.sentences[0], room)
    fault = fault if fault.sentences else bare.adding(_("This is weaker."))
    return Weighing(verdict, fault, better, cited, warning)


def _bare_case(prospect: Prospect, names: Names) -> Case:
    """With no more said than what it scores. In a first turn's chain, the rest is shown."""
    view, move = prospect.view, prospect.move
    ghosts = (move, *prospect.run * prospect.state.chaining) if isinstance(move, Lay) else ()
    # What a pass earns the other side depends on hidden bones.
    points = 0 if move == Pass() else prospect.gained
    scores = (_("It scores {points}.").format(points=points_words(points)),) if points else ()
    return Case(move, move_words(move, names, view.layout, view.seat), scores, ghosts)


def _case_for(
    prospect: Prospect, cited: Sequence[Citation], names: Names, deals: int = _DEALS
) -> Generator[None, None, Case]:
    if cited:
        return cited_case(prospect, cited[0], names)
    case = _bare_case(prospect, names)
    case = case.adding(_("No simple idea explains this one, but it works out well."))
    if not deals or len(case.ghosts) != 1 or not (line := (yield from _likely(prospect, deals))):
        return case
    likely = _("The likeliest answer is the {bone}.")
    if len(line) > 1:
        likely = _("The numbers show what is likely to follow, up to the {bone}.")
    likely = likely.format(bone=line[-1].bone)
    return replace(case, ghosts=(*case.ghosts, *line)[:_LONGEST_GHOST_LINE]).adding(likely)


def _likely(prospect: Prospect, deals: int) -> Generator[None, None, tuple[Lay, ...]]:
    """The bones most often laid after the move, as far as an opponent's first."""

    def up_to_reply(line: Line) -> tuple[Lay, ...]:
        lays = [(seat, move) for seat, move in line if isinstance(move, Lay)]
        replies = (at for at, (seat, _move) in enumerate(lays, 1) if seat in opponents)
        return tuple(move for _seat, move in lays[: next(replies, 0)])

    opponents = prospect.reading.opponents
    lines = yield from playouts(prospect.view, prospect.move, deals)
    replies = Counter(filter(None, map(up_to_reply, lines)))
    return max(replies, key=replies.__getitem__, default=())


def _level_case(best: Prospect, others: Sequence[Prospect], names: Names) -> Case:
    bare = _bare_case(best, names)
    level = _("Either move is fine here.") if len(others) == 1 else _("Any move is fine here.")
    case = replace(bare, sentences=(level, *bare.sentences))
    if best.bone and all(each.bone and each.bone.pips < best.bone.pips for each in others):
        return case.adding(_("The {bone} gets rid of more pips.").format(bone=best.bone))
    return case


def _only_choice(prospect: Prospect, names: Names) -> Case:
    if len(prospect.view.legal_moves()) > 1:
        cause = _("No other bone fits, and it comes to the same wherever this one goes.")
    elif prospect.move == Pass():
        cause = _("No bone fits, and none can be drawn.")
    elif prospect.move in (Draw(), Stop()):
        cause = _("No bone in the hand fits.")
    else:
        cause = _("It is the only move.")
    case = _bare_case(prospect, names)
    return replace(case, sentences=(cause, *case.sentences))


def _as_good(view: SeatView, move: Move, names: Names) -> str:
    if not isinstance(move, Lay):
        return _("It is about as good to {move}.").format(move=move_words(move, names))
    words = move_words(move, names, view.layout, view.seat)
    return _("It is about as good to play the {move}.").format(move=words)
