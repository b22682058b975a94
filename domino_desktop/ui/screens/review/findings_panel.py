"""Has the coach review a match, with a bar for its progress, and then charts what was found."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QProgressBar, QWidget

from domino_desktop.coach.grades import Grade, grade_name
from domino_desktop.coach.review import Findings, review
from domino_desktop.coach.reviewed_match import ReviewedMatch
from domino_desktop.play.kept_review import keep_review
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.basic import clear, column, label
from domino_desktop.ui.widgets.chart import Chart
from domino_desktop.ui.widgets.local import percent_words


class FindingsPanel(QWidget):
    def __init__(
        self,
        shell: Services,
        reviewed: ReviewedMatch,
        names: Names,
        go: Callable[[int], object],
        found: Callable[[], object],
    ) -> None:
        """`go` hears of a click on the chart, and `found` of findings that `reviewed` lacked."""
        super().__init__()
        self._shell, self._reviewed, self._names = shell, reviewed, names
        self._go, self._found = go, found
        self.point_at: Callable[[int], object] = lambda _at: None
        self._inside = column()
        self.setLayout(self._inside)
        if reviewed.findings:
            self._chart(reviewed.findings)
            return
        bar = QProgressBar(maximum=100, textVisible=False)
        bar.setAccessibleName(_("Reviewing the moves…"))
        self._inside.addLayout(column(label(_("Reviewing the moves…"), "muted"), bar))
        shell.controller.work(
            self, review(reviewed.match), self._take, lambda share: bar.setValue(round(100 * share))
        )

    def _take(self, findings: Findings) -> None:
        self._reviewed.findings, match = findings, self._reviewed.match
        if match_id := self._reviewed.match_id:
            self._shell.controller.ask(
                self, lambda store: keep_review(store, match_id, match, findings)
            )
        self._chart(findings)
        self._found()

    def _chart(self, findings: Findings) -> None:
        names, seat = self._names, self._reviewed.people[0]
        title = names.say(seat, _("Your chance of winning"), _("{name}’s chance of winning"))
        side = names.rules.side_of(seat)
        chart = chance_chart(self._shell.theme, title, findings, side, names.seats)
        chart.clicked.connect(self._go)
        self.point_at = chart.rule(x=0).setPos
        clear(self._inside)
        self._inside.addLayout(column(label(title, "caption"), chart, gap=0))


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
