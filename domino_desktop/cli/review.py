"""The `review` command: grades every choice in a record."""

from domino_desktop.ai.search.slices import finish
from domino_desktop.cli.batch import Report, batch_parser, parse_batch, run_batch
from domino_desktop.coach.advice import Weighing, explain_verdict
from domino_desktop.coach.grades import Verdict, grade_name
from domino_desktop.coach.review import accuracy_of, grade_moves, states_of
from domino_desktop.engine.moves import Move
from domino_desktop.record.errors import printable
from domino_desktop.record.reader import Annotated
from domino_desktop.text import _
from domino_desktop.text.names import Names


def main(arguments: list[str]) -> int:
    parser = batch_parser("review", "Grade every move of a record that was not forced.")
    return run_batch(parse_batch(parser, arguments), _report)


def _report(record: Annotated) -> Report:
    states, choices, lines = states_of(record.match), [], []
    names = Names.of(record.match.rules, record.match.players)
    by_seat: list[list[Verdict]] = [[] for _seat in names.seats]
    for at, verdict in enumerate(finish(grade_moves(states))):
        if verdict is None:
            continue
        state, event = states[at], states[at].events[-1]
        view = states[at - 1].view(event.seat)
        weighing = finish(explain_verdict(view, event.move, verdict, names))
        why = _why(event.move, verdict, weighing)
        by_seat[event.seat].append(verdict)
        choice = {
            "line": record.lines[state.number - 1][len(state.events) - 1],
            "seat": event.seat + 1,
            "move": str(event.move),
            "best": str(verdict.best),
            "loss": round(verdict.loss, 6),
            "grade": verdict.grade.value,
            "why": why,
            "ideas": [citation.as_json() for citation in weighing.citations],
        }
        choices.append(choice)
        pattern = _("line {line}, seat {seat}: {move}. {grade}")
        lines.append(pattern.format_map({**choice, "grade": grade_name(verdict.grade)}))
        if verdict.is_fault:
            better = _("Better: {move}, by {loss}.")
            lines[-1] += ". " + better.format(move=verdict.best, loss=f"{verdict.loss:.1%}")
            lines += [f"    {printable(sentence)}" for sentence in why]
    marks = [accuracy_of(verdicts) for verdicts in by_seat]
    lines += [
        _("Seat {seat} played with {share} accuracy.").format(seat=seat, share=f"{mark:.0f}%")
        for seat, mark in enumerate(marks, 1)
        if mark is not None
    ]
    found = {"choices": choices, "accuracy": [mark and round(mark, 1) for mark in marks]}
    return Report(found, "\n".join(lines) or _("Every move was forced."))


def _why(move: Move, verdict: Verdict, weighing: Weighing) -> list[str]:
    """Each sentence begins with the move that it is about."""
    cases = [(move, weighing.made), *[(verdict.best, weighing.best)] * verdict.is_fault]
    return [f"{about}: {' '.join(case.reasons)}" for about, case in cases if case.reasons]
