"""The `review` command: grades every choice in a record."""

from domino_desktop.ai.slices import finish
from domino_desktop.cli.batch import Report, batch_parser, parse_batch, run_batch
from domino_desktop.coach.grades import grade_name
from domino_desktop.coach.review import grade_moves, states_of
from domino_desktop.record.reader import Annotated
from domino_desktop.text import _


def main(arguments: list[str]) -> int:
    parser = batch_parser("review", "Grade every move of a record that was not forced.")
    return run_batch(parse_batch(parser, arguments), _report)


def _report(record: Annotated) -> Report:
    states, choices, lines = states_of(record.match), [], []
    for state, verdict in zip(states, finish(grade_moves(states)), strict=True):
        if verdict is None:
            continue
        event = state.events[-1]
        choice = {
            "line": record.lines[state.number - 1][len(state.events) - 1],
            "seat": event.seat + 1,
            "move": str(event.move),
            "best": str(verdict.best),
            "loss": round(verdict.loss, 6),
            "grade": verdict.grade.value,
        }
        choices.append(choice)
        pattern = _("line {line}, seat {seat}: {move}. {grade}")
        lines.append(pattern.format_map({**choice, "grade": grade_name(verdict.grade)}))
        if verdict.is_fault:
            better = _("Better: {move}, by {loss}.")
            lines[-1] += ". " + better.format(move=verdict.best, loss=f"{verdict.loss:.1%}")
    return Report({"choices": choices}, "\n".join(lines) or _("Every move was forced."))
