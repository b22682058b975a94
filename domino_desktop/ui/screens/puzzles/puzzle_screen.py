"""Sets one puzzle after another on the table, and keeps the profile's stars."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.career.store import Store
from domino_desktop.coach.advice import Case
from domino_desktop.coach.puzzles.feedback import count_sentence, feedback_on
from domino_desktop.coach.puzzles.practice import (
    PosedPuzzle,
    Topic,
    Tried,
    next_puzzle,
    stars_for,
)
from domino_desktop.coach.puzzles.puzzle import Puzzle, kinds_for
from domino_desktop.engine.deal import new_deal_number
from domino_desktop.engine.games import GAMES, Family, rules_for
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.text import _, ngettext
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.printing.puzzle_worksheet import making_puzzles, puzzle_worksheet
from domino_desktop.ui.screens.puzzles.attempt import (
    Attempt,
    origin_words,
    spoken,
    stars_words,
    verdict_of,
)
from domino_desktop.ui.screens.puzzles.number_pad import NumberPad
from domino_desktop.ui.screens.puzzles.puzzle_table import table_for
from domino_desktop.ui.screens.puzzles.topic_pickers import TopicPickers
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.input.screen_reader import ends_sentence
from domino_desktop.ui.table.move_buttons import call_offers
from domino_desktop.ui.table.table_screen import TableScreen
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.widgets.basic import button, clear, column, frame, label, row
from domino_desktop.ui.widgets.move_card import case_card, case_words
from domino_desktop.ui.widgets.one_gesture import need_fresh_press
from domino_desktop.ui.widgets.prompt_box import PromptBox
from domino_desktop.ui.widgets.scrolling import reveal

_FIRST_GAME = next(name for name, game in GAMES.items() if game.family is Family.SCORING)
"""A game that has every kind of puzzle."""
_ON_A_WORKSHEET = 6


class PuzzleScreen(TableScreen):
    panel_width = 340

    def __init__(
        self, shell: Shell, topic: Topic | None = None, attempt: Attempt | None = None
    ) -> None:
        super().__init__(shell)
        theme = self.theme
        self.topic, self.attempt = topic or Topic(_FIRST_GAME), attempt
        self._history: Sequence[Tried] = ()
        self._served = 0
        self._cancel: Callable[[], object] = lambda: None
        self._pickers = pickers = TopicPickers(self.topic, self._choose)
        self._tally, self._about = label(role="muted"), label(role="caption")
        self._question = label(role="heading")
        self._question.setStyleSheet("font-weight: 400")
        self._feedback, self._calls = column(), PromptBox(theme)
        self.pad = NumberPad(theme, self.answer)
        self._show_me = button(theme, _("Show me"), self._show_answer, icon="hint")
        self._skip = button(theme, _("Skip this puzzle"), self._next, "icon", "last")
        self._onward = button(theme, _("Next puzzle"), self._next, "primary")
        need_fresh_press(self._show_me, self._skip, self._onward)
        asking = column(self._about, self._question, gap=0)
        task = column(asking, self.pad, self._calls, self._feedback)
        topics, helps = column(pickers.games, pickers.kinds), row(self._skip)
        helps.insertWidget(0, self._show_me, 1)
        head, actions = self.header(_("Puzzles")), column(helps, self._onward)
        if self.has_large_text:
            self.fill_panel([head], column(task, None, topics, self._tally), [actions])
        else:
            self.fill_panel([head], column(topics, 4, task, None), [self._tally, actions])
        self.table.table_scene.offers_run = False
        self.table.move_chosen.connect(self.answer)
        self.table.confirmed.connect(self._confirm)
        self._wait(_("Making a puzzle…"))
        self._read_history(partial(self._open, resume=topic is not None))

    def reopen(self) -> Screen:
        return PuzzleScreen(self.shell, self.topic, self.attempt)

    def commands(self) -> dict[str, Callable[[], object]]:
        found: dict[str, Callable[[], object]] = {"print": self._print}
        if self.attempt:
            found["picture"] = partial(self.shell.files.save_picture, self.table)
            found["save"] = partial(self.shell.files.save_record, self.attempt.posed.puzzle.match)
            found["hint"] = self._show_answer
        return found

    def answer(self, answer: Move | int, *, shown: bool = False) -> None:
        attempt = self.attempt
        if attempt is None or attempt.is_over:
            return
        right = attempt.posed.puzzle.is_solved_by(answer) and not shown
        if not attempt.missed:
            self._note(attempt.posed, stars_for(attempt.posed.earlier_tries) * right)
        self.attempt = replace(
            attempt, missed=attempt.missed or not right, last=answer, shown=shown
        )
        if not shown:
            self.shell.sound("correct" if right else "refuse")
        self._show(self.attempt, acted=True)

    def _read_history(
        self, then: Callable[[], object], first: Callable[[Store], object] = lambda _store: None
    ) -> None:
        profile = self.shell.settings.profile

        def read(store: Store) -> Sequence[Tried]:
            first(store)
            return store.puzzles(profile)

        def take(history: Sequence[Tried]) -> None:
            self._history = history
            self._show_history()
            then()

        self.shell.controller.ask(self, read, take)

    def _note(self, posed: PosedPuzzle, stars: int) -> None:
        profile, (item, kind, game, puzzle) = self.shell.settings.profile, posed.stored
        self._read_history(
            lambda: None,
            lambda store: store.note_puzzle(
                profile, item, kind=kind, game=game, puzzle=puzzle, stars=stars
            ),
        )

    def _open(self, *, resume: bool) -> None:
        tried = [each.game for each in self._history if each.tries and each.game in GAMES]
        if not resume and tried:
            self._pickers.choose_game(tried[-1])
        elif self.attempt:
            self._show(self.attempt)
        else:
            self._next()

    def _show_history(self) -> None:
        history = self._history
        stars, solved = sum(each.stars for each in history), sum(each.stars > 0 for each in history)
        words = ngettext("{count} puzzle solved", "{count} puzzles solved", solved).format(
            count=solved
        )
        self._tally.setText(f"{words} · ★ {stars}" if stars else words)
        self._tally.setAccessibleName(f"{stars_words(stars)}, {words}")
        self._pickers.show(self.topic, sum(each.missed for each in history))

    def _choose(self, topic: Topic) -> None:
        self.topic, self._served = topic, 0
        self._show_history()
        self._next()

    def _next(self) -> None:
        last = self.attempt.posed.stored.item if self.attempt else ""
        job = next_puzzle(self.topic, self._history, self._served, new_deal_number(), last)
        self._served += 1
        self.attempt = None
        self._wait(_("Making a puzzle…"))
        self._cancel = self.shell.controller.work(self, job, self._set)

    def _wait(self, words: str) -> None:
        self._cancel()
        self._about.clear()
        self._question.setText(words)
        clear(self._feedback)
        self._calls.set()
        for widget in (self.pad, self._show_me, self._skip, self._onward):
            widget.hide()
        if self.table.has_state:
            self.table.present(replace(self.table.state, turn=None, barred=words), glide=False)

    def _set(self, posed: PosedPuzzle | None) -> None:
        if posed is None:
            words = _(
                "Nothing is waiting. Puzzles that you miss, and blunders from your own "
                "matches, will gather here."
            )
            self._wait(words)
            self.shell.announce(words)
            return
        self.attempt = Attempt(posed)
        self.table.forget_round()
        self._show(self.attempt)

    def _show(self, attempt: Attempt, *, acted: bool = False) -> None:
        posed, puzzle, last = attempt.posed, attempt.posed.puzzle, attempt.last
        counting = puzzle.number is not None and not attempt.is_over
        self._cancel()
        self._about.setText(origin_words(posed))
        self._question.setText(puzzle.question)
        self.pad.setVisible(counting)
        self._show_me.setVisible(not attempt.is_over)
        self._skip.setVisible(not attempt.is_over)
        self._onward.setVisible(attempt.is_over)
        calls = () if attempt.is_over or counting else puzzle.match.legal_moves()
        self._calls.set(offers=call_offers(calls, self.answer), in_a_row=True)
        self.table.present(table_for(attempt), attempt.laid if acted else None, glide=acted)
        clear(self._feedback)
        (self.pad if counting else self.table).setFocus()
        if last is None:
            reveal(self._question)
            ends = ends_sentence(self.table.table_scene.plan)
            self.shell.announce(f"{origin_words(posed)}. {puzzle.question} {ends}")
        elif isinstance(last, int):
            self._tell_of_count(attempt, last)
        else:
            told = partial(self._tell_of_move, attempt)
            self._cancel = self.shell.controller.work(self, feedback_on(puzzle, last), told)

    def _tell_of_count(self, attempt: Attempt, answer: int) -> None:
        heading, tone = verdict_of(attempt)
        words = count_sentence(attempt.posed.puzzle)
        if not attempt.is_over:
            words = _("It is not {number}. Add up the halves that are lit.").format(number=answer)
        inside = column(label(heading, tone), label(words), gap=4, margin=GAP + 2)
        self._show_feedback(frame(inside, "well"))
        self.table.mark(Marks(halves=True))
        self.shell.announce(f"{spoken(heading)} {words}")

    def _tell_of_move(self, attempt: Attempt, case: Case) -> None:
        heading, tone = verdict_of(attempt)
        self._show_feedback(case_card(heading, tone, case))
        if not attempt.is_over:
            self.table.mark(Marks(move=case.move, warning=True, ghosts=case.ghosts))
        elif isinstance(case.move, Lay):
            self.table.mark(Marks(ghosts=case.ghosts[1:]))
        else:
            self.table.mark(Marks(move=case.move))
        self.shell.announce(case_words(spoken(heading), case))

    def _show_feedback(self, card: QWidget) -> None:
        self._feedback.addWidget(card)
        reveal(card)

    def _show_answer(self) -> None:
        if self.attempt:
            puzzle = self.attempt.posed.puzzle
            self.answer(puzzle.moves[0] if puzzle.number is None else puzzle.number, shown=True)

    def _confirm(self) -> None:
        if self.attempt and self.attempt.is_over:
            self._next()

    def _print(self) -> None:
        rules = rules_for(self.topic.game)
        kinds = [self.topic.kind] if self.topic.kind else kinds_for(rules)

        def show(made: list[Puzzle] | str) -> None:
            if isinstance(made, str):
                self.shell.notify(made)
            else:
                self.shell.open(routes.Print(puzzle_worksheet(made)))

        job = making_puzzles(rules, kinds, new_deal_number(), _ON_A_WORKSHEET)
        self.shell.controller.work(self, job, show)
