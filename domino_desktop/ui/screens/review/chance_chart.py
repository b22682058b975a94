"""A side's chance of winning, move by move, with its mistakes marked."""

from collections.abc import Sequence

from domino_desktop.coach.grades import Grade, grade_name
from domino_desktop.coach.review import Findings
from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.chart import Chart
from domino_desktop.ui.widgets.local import percent_words


def chance_chart(
    theme: Theme, title: str, findings: Findings, side: int, names: Sequence[str]
) -> Chart:
    frames, chart = findings.frames, Chart(theme, title)
    chances = [100 * each.chances[side] for each in frames]
    chart.setFixedHeight(theme.px(120))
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
