"""The help that comes between a player and their move: hints, warnings and counting practice."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from domino_desktop.ai.analysis import MoveValue, analyse
from domino_desktop.coach.grades import Grade, judge
from domino_desktop.coach.sentences import explain
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.match import Aid
from domino_desktop.engine.moves import Draw, Lay, Lead, Move, Play
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.scoring import Count
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import UseAid
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.text.moves import move_words
from domino_desktop.text.words import sum_of
from domino_desktop.ui.look.prompt_box import Offer, PromptBox
from domino_desktop.ui.screen import Shell
from domino_desktop.ui.table.tableau import Marks
from domino_desktop.ui.table.view import TableView

Values = tuple[MoveValue, ...]


def advises_draws(settings: Settings, rules: Rules) -> bool:
    """Where the ends score a draw is so often best that it would drown all other advice."""
    return settings.coach_draws or not rules.multiples


@dataclass(frozen=True, slots=True)
class _Analysis:
    view: SeatView
    draws: bool
    judged: Move | None
    values: Values

    def answers(self, view: SeatView, draws: bool, judged: Move | None) -> bool:
        """Only the best move and the judged one were searched far enough to be graded."""
        searched = judged is None or judged in (self.values[0].move, self.judged)
        return (view, draws) == (self.view, self.draws) and searched


class Tutor:
    def __init__(
        self,
        shell: Shell,
        table: TableView,
        prompt_box: PromptBox,
        redraw: Callable[[str], None],
        send: Callable[[Move], None],
    ) -> None:
        """`redraw` shows the table again: barred from play, if it is given a question."""
        self._shell, self._table, self._desk = shell, table, prompt_box
        self._redraw, self._send = redraw, send
        self._cancel: Callable[[], None] = lambda: None
        self._known: _Analysis | None = None
        self._told_to_draw = False

    def stop(self) -> None:
        self._cancel()

    def hint(self, view: SeatView, names: Sequence[str]) -> None:
        def show(values: Values) -> None:
            move = values[0].move
            title, reasons = (
                _("Hint: {move}").format(move=move_words(move)),
                explain(view, move, names),
            )
            if isinstance(move, Draw) and len(values) > 1:
                other = _("The best play without drawing is {move}.")
                play = values[1].move
                reasons += (other.format(move=move_words(play)), explain(view, play, names)[0])
                self._told_to_draw = True
                self._table.mark(Marks(bones=_bones_of(play), move=move))
            else:
                self._table.mark(Marks(move=move))
            self._desk.set(title, reasons)
            self._shell.announce(" ".join((f"{title}.", *reasons)))

        self._shell.controller.send(UseAid(Aid.HINTS))
        self._desk.set(lines=[_("Thinking…")])
        self._analyse(view, show)

    def vet(self, view: SeatView, move: Move) -> None:
        """Sends the move on, once any warning and any question are dealt with."""
        if not self._shell.settings.aid_blunders or len(view.legal_moves()) == 1:
            self._quiz(view, move)
            return

        def decide(values: Values) -> None:
            # Drawing can be the better move turn after turn, and saying so once is enough.
            plays = [each for each in values if each.move == move or each.move != Draw()]
            verdict = judge(plays if self._told_to_draw else values, move)
            if verdict is None or verdict.grade is not Grade.BLUNDER:
                self._quiz(view, move)
                return
            self._told_to_draw |= verdict.best == Draw()
            self._shell.controller.send(UseAid(Aid.HINTS))
            offers = [
                Offer(_("Think again"), self._withdraw, primary=True),
                Offer(_("Play it anyway"), partial(self._quiz, view, move)),
            ]
            why = _("Another move gives you a much better chance of winning.")
            self._ask(move, _("Are you sure?"), why, offers)

        self._analyse(view, decide, move)

    def _analyse(
        self, view: SeatView, done: Callable[[Values], None], judged: Move | None = None
    ) -> None:
        draws = advises_draws(self._shell.settings, view.rules)

        def keep(values: Values) -> None:
            self._known = _Analysis(view, draws, judged, values)
            done(values)

        self._cancel()
        if self._known and self._known.answers(view, draws, judged):
            done(self._known.values)
        else:
            job = analyse(view, draws=draws, judged=judged)
            self._cancel = self._shell.controller.work(self._table, job, keep)

    def _quiz(self, view: SeatView, move: Move) -> None:
        practising = self._shell.settings.aid_counting
        if practising and isinstance(move, Lead | Play) and (count := view.count_after(move)):
            question = _("What will the ends add up to?")
            self._ask_total(move, count, _totals_to_offer(view, move, count), question)
        else:
            self._send(move)

    def _ask_total(self, move: Move, count: Count, totals: list[int], question: str) -> None:
        def answer(called: int) -> None:
            if called == count.total:
                self._shell.announce(_("Right: {sum}.").format(sum=sum_of(count.terms)))
                self._shell.sound("correct")
                self._send(move)
                return
            self._shell.sound("refuse")
            terms = " + ".join(map(str, count.terms))
            again = _("Not {called}. Add them up: {terms}.").format(called=called, terms=terms)
            self._ask_total(move, count, [each for each in totals if each != called], again)

        offers = [Offer(str(total), partial(answer, total)) for total in totals]
        self._ask(move, _("Call the total"), question, offers, in_a_row=True)

    def _ask(
        self, move: Move, title: str, text: str, offers: list[Offer], *, in_a_row: bool = False
    ) -> None:
        self._redraw(text)
        self._table.mark(Marks(move=move))
        self._desk.set(title, [text], offers, in_a_row=in_a_row)
        self._desk.buttons[0].setFocus()
        self._shell.announce(f"{title} {text}")

    def _withdraw(self) -> None:
        self._desk.set()
        self._redraw("")
        self._table.setFocus()


def _bones_of(move: Move) -> tuple[Bone, ...]:
    return (move.bone,) if isinstance(move, Lead | Play) else ()


def _totals_to_offer(view: SeatView, move: Lay, count: Count) -> list[int]:
    """The right total among the slips that people make."""
    slips = [count.total - move.bone.high, view.layout.total + move.bone.pips, view.layout.total]
    near = [count.total + step for step in (1, -1, 2, -2, 3)]
    random.Random(len(view.events)).shuffle(near)
    totals = dict.fromkeys(total for total in (count.total, *slips, *near) if total >= 0)
    return sorted(list(totals)[:4])
