"""The `hint` command: the best move in a record, with reasons."""

from domino_desktop.ai.search.slices import finish
from domino_desktop.cli.batch import CommandError, Report, batch_parser, parse_batch, run_batch
from domino_desktop.coach.advice import advise
from domino_desktop.record.errors import printable
from domino_desktop.record.reader import Annotated
from domino_desktop.text import _
from domino_desktop.text.names import Names


def main(arguments: list[str]) -> int:
    parser = batch_parser("hint", "Give the best move at the end of a record, with reasons.")
    return run_batch(parse_batch(parser, arguments), _report)


def _report(record: Annotated) -> Report:
    match = record.match
    if match.is_over:
        raise CommandError(_("The match is already over."))
    if match.turn is None:
        raise CommandError(_("No round is in play, so there is no move to suggest."))
    advice = finish(advise(match.view(), Names.of(match.rules, match.players)))
    values, move, reasons = advice.values, advice.best.move, advice.best.reasons
    options = [{"move": str(each.move), "value": each.value} for each in values]
    lines = [_("Hint: {move}").format(move=move), *map(printable, reasons), ""]
    lines += [_("Chance of winning the match after each move:")]
    lines += [f"{each.value:7.1%}  {each.move}" for each in values]
    ideas = [citation.as_json() for citation in advice.citations]
    found = {"move": str(move), "reasons": reasons, "ideas": ideas, "options": options}
    return Report(found, "\n".join(lines))
