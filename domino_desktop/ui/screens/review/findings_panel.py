"""Has the coach review a match, with a bar for its progress, and then charts what was found."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from domino_desktop.coach.review import Findings, review
from domino_desktop.coach.reviewed_match import ReviewedMatch
from domino_desktop.play.kept_review import keep_review
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.screens.review.chance_chart import chance_chart
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.basic import clear, column, label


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
