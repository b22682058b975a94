"""A review's chart and its summary of skill and luck."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from domino_desktop.coach.grades import Grade, grade_name
from domino_desktop.coach.review import Findings
from domino_desktop.engine.moves import Draw
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.ui.look.chart import Chart
from domino_desktop.ui.look.local import percent_words
from domino_desktop.ui.look.theme import GAP, Theme
from domino_desktop.ui.look.widgets import Part, column, frame, label

_FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


def signed(share: float) -> str:
    sign = "−" if share < 0 else "+"
    return sign * bool(round(share, 2)) + percent_words(abs(share))


def chance_chart(
    theme: Theme, title: str, findings: Findings, side: int, names: Sequence[str]
) -> Chart:
    frames, chart = findings.frames, Chart(theme, title)
    chances = [100 * each.chances[side] for each in frames]
    chart.setFixedHeight(theme.px(140))
    chart.line(range(len(frames)), chances, theme.surround.sides[side], fill=True)
    grades = [each.verdict.grade if each.verdict else None for each in [*frames[1:], frames[0]]]
    own = [
        at
        for at, each in enumerate(frames)
        if each.state.rules.side_of(each.state.turn or 0) == side
    ]
    for grade, symbol, size in ((Grade.MISTAKE, "t", 10), (Grade.BLUNDER, "x", 13)):
        marked = [at for at in own if grades[at] is grade]
        chart.dots(marked, [chances[at] for at in marked], theme.surround.bad, symbol, size)
    chart.set_ranges((0, max(1, len(frames) - 1)), (-12, 112))
    chart.name_ticks("left", lambda value: percent_words(value / 100))
    chart.plotItem.getAxis("left").setWidth(theme.px(46))
    chart.set_stops(range(len(frames)), lambda at: percent_words(chances[at] / 100))
    rows = [
        (
            each.state.number,
            "" if each.state.turn is None else names[each.state.turn],
            grade_name(grade) if grade else "",
            percent_words(each.chances[side]),
        )
        for each, grade in zip(frames, grades, strict=True)
    ]
    chart.set_figures((_("Round"), _("Player"), _("Move"), title), rows)
    return chart


def summary_card(findings: Findings, rules: Rules, names: Sequence[str]) -> QFrame:
    parts: list[Part] = []
    for seat, name in enumerate(names):
        accuracy, side = findings.accuracy(seat), rules.side_of(seat)
        if accuracy is not None:
            name = _("{name}: accuracy {share}").format(
                name=name, share=percent_words(accuracy / 100)
            )
        counts = Counter(verdict.grade for verdict in findings.verdicts(seat))
        tally = " · ".join(f"{grade_name(grade)} {counts[grade]}" for grade in _FAULTS)
        luck = _("Luck: {deals} in deals, {draws} in everyone’s draws").format(
            deals=signed(findings.luck(side, of_deals=True)),
            draws=signed(findings.luck(side, of_deals=False)),
        )
        parts += [
            GAP * bool(seat),
            label(name, "strong"),
            label(tally, "caption"),
            label(luck, "caption"),
        ]
    faults = [each.verdict for each in findings.frames if each.verdict and each.verdict.is_fault]
    if sum(verdict.best == Draw() for verdict in faults) > len(faults) / 2:
        words = _(
            "Most of these are plays where a draw was stronger. "
            "To compare only the plays, turn off the switch above."
        )
        parts += [GAP, label(words, "caption")]
    return frame(column(*parts, gap=1, margin=GAP + 2), "well")
