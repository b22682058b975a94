"""What a review says of one move, and the player's try at a better one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.coach.advice import Case, Weighing, explain_verdict, weigh
from domino_desktop.coach.grades import Grade, Verdict, grade_name
from domino_desktop.engine.moves import Lead, Move, Play, as_listed
from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import LabelRole, button, clear, column, label
from domino_desktop.ui.widgets.local import percent_words
from domino_desktop.ui.widgets.move_card import case_card, case_words
from domino_desktop.ui.widgets.one_gesture import need_fresh_press
from domino_desktop.ui.widgets.prompt_box import Offer, PromptBox


class MovePage(QWidget):
    def __init__(self, shell: Services, table: TableView) -> None:
        super().__init__()
        self._shell, self._table = shell, table
        self._cancel: Callable[[], object] = lambda: None
        self._cards = column(gap=6)
        self.words, self.buttons = PromptBox(shell.theme), PromptBox(shell.theme)
        self.setLayout(column(self.words, self._cards, self.buttons, gap=6))

    def say(self, title: str, lines: Sequence[str] = (), offers: Sequence[Offer] = ()) -> None:
        """Starts the page afresh."""
        self._cancel()
        clear(self._cards)
        self.words.set(title, lines)
        self.buttons.set(offers=offers)
        need_fresh_press(*self.buttons.buttons)
        if title:
            self._shell.speak(" ".join((title, *lines)))

    def explain(self, view: SeatView, move: Move, verdict: Verdict, names: Names) -> None:
        """Adds why the move was good or bad, beside the best one."""
        job = explain_verdict(view, move, verdict, names)
        self._cancel = self._shell.controller.work(self, job, partial(self._compare, verdict))

    def judge_try(
        self,
        view: SeatView,
        move: Move,
        made: Move,
        verdict: Verdict,
        names: Names,
        found: Callable[[str], object],
    ) -> None:
        """Tells the player whether a move improves on the one `made`. `found` gets any praise."""

        def told(weighing: Weighing) -> None:
            if weighing.verdict and weighing.verdict.is_fault:
                self._refuse(weighing)
            else:
                found(_("Yes! That is as good as the coach’s move."))

        self._cancel()
        if as_listed(move) == verdict.best:
            found(_("Yes! You found the best move."))
        elif as_listed(move) == as_listed(made):
            job = explain_verdict(view, made, verdict, names)
            self._cancel = self._shell.controller.work(self, job, partial(self._refuse, again=True))
        else:
            self._cancel = self._shell.controller.work(self, weigh(view, move, names), told)

    def _refuse(self, weighing: Weighing, *, again: bool = False) -> None:
        case = weighing.warning or weighing.made
        heading = _("That is the move that was played.") if again else _("Not quite. Try again.")
        clear(self._cards)
        self._cards.addWidget(case_card(heading, "bad", case))
        self._table.mark(Marks(move=case.move, warning=True, proof=case.lights))
        self._shell.sound("refuse")
        self._shell.speak(case_words(heading, case))

    def _compare(self, verdict: Verdict, weighing: Weighing) -> None:
        made, best, grade = weighing.made, weighing.best, grade_name(verdict.grade)
        tone: LabelRole = "bad" if verdict.is_fault else "good"
        said = [case_words(grade, made)]
        self._add(grade, tone, made, warning=verdict.is_fault, showable=verdict.is_fault)
        marks = Marks(move=made.move, proof=made.lights)
        if verdict.is_fault:
            self._add(_("Better"), "good", best)
            said.append(case_words(_("Better"), best))
            # Of two moves in one place the fault is shown, and Show brings up the better one.
            apart = _place_of(made.move) != _place_of(best.move)
            both = Marks(move=made.move, better=best.move, proof=best.lights)
            marks = both if apart else Marks(move=made.move, warning=True)
        self._table.mark(marks)
        if verdict.grade is not Grade.BEST:
            self._add_chances(verdict)
        self._shell.speak(" ".join(said))

    def _add_chances(self, verdict: Verdict) -> None:
        """The search's numbers, behind a button."""
        words = _(
            "The chance of winning the match is {own} after this move, and {best} after the best."
        )
        own, best = percent_words(verdict.chance - verdict.loss), percent_words(verdict.chance)
        chances = label(words.format(own=own, best=best), "caption")

        def show() -> None:
            self._table.setFocus()
            more.hide()
            chances.show()
            self._shell.speak(chances.text())

        more = button(self._shell.theme, _("More"), show, "quiet")
        self._cards.addWidget(more)
        self._cards.addWidget(chances)
        chances.hide()

    def _add(
        self,
        heading: str,
        tone: LabelRole,
        case: Case,
        *,
        warning: bool = False,
        showable: bool = True,
    ) -> None:
        ghosts = case.ghosts if len(case.ghosts) > 1 else ()
        marks = Marks(move=case.move, warning=warning, ghosts=ghosts, proof=case.lights)
        show = []
        if showable:
            show = [
                button(self._shell.theme, _("Show"), partial(self._follow, marks), "quiet", "play")
            ]
            show[0].setToolTip(_("Show this move on the table"))
            show[0].setAccessibleDescription(case.title)
        self._cards.addWidget(case_card(heading, tone, case, *show))

    def _follow(self, marks: Marks) -> None:
        self._table.mark(marks)
        if bones := ", ".join(str(ghost.bone) for ghost in marks.ghosts[1:]):
            self._shell.speak(_("What is likely to follow is {bones}.").format(bones=bones))


def _place_of(move: Move) -> object:
    """Two moves in one place would hide each other on the table."""
    return move.arm if isinstance(move, Play) else isinstance(move, Lead)
