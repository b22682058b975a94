"""Puts puzzles on the table in sets of five, and keeps the profile's stars."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.career.store import Store
from domino_desktop.coach.advice import Case
from domino_desktop.coach.puzzles.feedback import count_sentence, feedback_on
from domino_desktop.coach.puzzles.practice import (
    MOST_STARS,
    SET_SIZE,
    PosedPuzzle,
    Topic,
    Tried,
    next_puzzle,
    stars_for,
)
from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle, kinds_for
from domino_desktop.engine.deal import new_deal_number
from domino_desktop.engine.games import GAMES, Family, rules_for
from domino_desktop.engine.moves import Move
from domino_desktop.text import _, ngettext
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.printing.puzzle_worksheet import making_puzzles, puzzle_worksheet
from domino_desktop.ui.screens.puzzles.attempt import (
    Attempt,
    ending_words,
    origin_words,
    spoken,
    star_row,
    stars_words,
    verdict_of,
)
from domino_desktop.ui.screens.puzzles.number_pad import NumberPad
from domino_desktop.ui.screens.puzzles.puzzle_table import marks_for, table_for
from domino_desktop.ui.screens.puzzles.set_progress import SetProgress
from domino_desktop.ui.screens.puzzles.topic_pickers import TopicPickers
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.input.screen_reader import ends_sentence
from domino_desktop.ui.table.move_buttons import button_offers
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.table_with_panel import TableScreen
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
        self,
        shell: Shell,
        topic: Topic | None = None,
        attempt: Attempt | None = None,
        stars: Sequence[int] = (),
    ) -> None:
        super().__init__(shell)
        theme = self.theme
        self.topic, self.attempt = topic or Topic(_FIRST_GAME), attempt
        self._history: Sequence[Tried] = ()
        self._served = 0
        self.stars = list(stars)
        """What each finished puzzle of this set earned."""
        self._dots = SetProgress(theme, SET_SIZE)
        self._cancel: Callable[[], object] = lambda: None
        self._pickers = pickers = TopicPickers(self.topic, self._choose)
        self._tally = label(role="muted")
        self._question = label(role="heading")
        self._question.setStyleSheet("font-weight: 400")
        self._feedback, self._calls = column(), PromptBox(theme)
        self.pad = NumberPad(theme, self.answer)
        self._show_me = button(theme, _("Show me"), self._show_answer, icon="hint")
        self._skip = button(theme, _("Skip this puzzle"), self._next, "icon", "last")
        self._onward = button(theme, _("Next puzzle"), self._go_on, "primary")
        self._stop = button(theme, _("Enough for now"), shell.back)
        need_fresh_press(self._show_me, self._skip, self._onward)
        asking = column(self._dots, self._question, gap=2)
        task = column(asking, self.pad, self._calls, self._feedback)
        topics, helps = column(pickers.games, pickers.kinds), row(self._skip)
        helps.insertWidget(0, self._show_me, 1)
        head, actions = self.header(_("Puzzles")), column(helps, self._onward, self._stop)
        boards = button(
            theme, _("Logic boards"), lambda: shell.open(routes.Logic()), "quiet", "bone"
        )
        if self.shell.settings.has_large_text:
            self.fill_panel([head], column(task, None, topics, self._tally, boards), [actions])
        else:
            self.fill_panel([head], column(topics, 4, task, None, boards), [self._tally, actions])
        self.table.table_scene.offers_run = False
        self.table.move_chosen.connect(self.answer)
        self.table.confirmed.connect(self._confirm)
        self._wait(_("Making a puzzle…"))
        self._read_history(partial(self._open, resume=topic is not None))

    @staticmethod
    def on_idea(shell: Shell, game: str, idea: str) -> "PuzzleScreen":
        return PuzzleScreen(shell, Topic(game, Kind.BEST, idea=idea))

    def reopen(self) -> Screen:
        return PuzzleScreen(self.shell, self.topic, self.attempt, self.stars)

    def commands(self) -> dict[str, Callable[[], object]]:
        found: dict[str, Callable[[], object]] = {"print": self._print}
        if self.attempt:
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
        if self.attempt.is_over:
            self.stars.append(self.attempt.stars)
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
            self._go_on(from_ending=False)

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
        self.topic, self._served, self.stars = topic, 0, []
        self._show_history()
        self._next()

    def _go_on(self, *, from_ending: bool = True) -> None:
        """To the next puzzle, to the set's ending, or from that to a new set."""
        if len(self.stars) < SET_SIZE:
            self._next()
        elif self.attempt or not from_ending:
            self._end_set()
        else:
            self.stars = []
            self._next()

    def _end_set(self) -> None:
        heading, words = ending_words(self.stars)
        self.attempt, earned = None, sum(self.stars)
        self._wait(heading)
        total = label(f"★ {earned} / {MOST_STARS * SET_SIZE}", "title")
        rows = label("  ".join(map(star_row, self.stars)), "idea")
        total.setAccessibleName(stars_words(earned))
        rows.setAccessibleName(stars_words(earned))
        self._show_feedback(frame(column(total, rows, label(words), gap=4, margin=GAP + 2), "well"))
        self._name_onward(_("Five more"))
        self._onward.show()
        self._stop.show()
        self.table.setFocus()
        self.shell.sound("win" if all(self.stars) else "correct")
        self.shell.speak(read_aloud((heading, stars_words(earned), words)))

    def _name_onward(self, text: str) -> None:
        self._onward.setText(text)
        self._onward.setAccessibleName(text)

    def _next(self) -> None:
        last = self.attempt.posed.stored.item if self.attempt else ""
        job = next_puzzle(self.topic, self._history, self._served, new_deal_number(), last)
        self._served += 1
        self.attempt = None
        self._wait(_("Making a puzzle…"))
        self._cancel = self.shell.controller.work(self, job, self._set)

    def _wait(self, words: str) -> None:
        self._cancel()
        self._dots.show_place(len(self.stars), [*map(bool, self.stars)], "")
        self._question.setText(words)
        clear(self._feedback)
        self._calls.set()
        for widget in (self.pad, self._show_me, self._skip, self._onward, self._stop):
            widget.hide()
        if self.table.has_state:
            self.table.present(replace(self.table.state, turn=None, barred=words), glide=False)

    def _set(self, posed: PosedPuzzle | str | None) -> None:
        if not isinstance(posed, PosedPuzzle):
            words = posed or _(
                "Nothing is waiting. Puzzles that you miss, and blunders from your own "
                "matches, will gather here."
            )
            self._wait(words)
            self.shell.speak(words)
            return
        self.attempt = Attempt(posed)
        self.table.forget_round()
        self._show(self.attempt)

    def _show(self, attempt: Attempt, *, acted: bool = False) -> None:
        posed, puzzle, last = attempt.posed, attempt.posed.puzzle, attempt.last
        counting = puzzle.number is not None and not attempt.is_over
        self._cancel()
        done = len(self.stars)
        self._dots.show_place(done - attempt.is_over, [*map(bool, self.stars)], origin_words(posed))
        self._name_onward(_("Next puzzle") if done < SET_SIZE else _("How did I do?"))
        self._question.setText(puzzle.question)
        self.pad.setVisible(counting)
        self._show_me.setVisible(not attempt.is_over)
        self._skip.setVisible(not attempt.is_over)
        self._onward.setVisible(attempt.is_over)
        calls = () if attempt.is_over or counting else puzzle.match.legal_moves()
        self._calls.set(offers=button_offers(calls, self.answer), in_a_row=True)
        self.table.present(table_for(attempt), attempt.laid if acted else None, glide=acted)
        clear(self._feedback)
        (self.pad if counting else self.table).setFocus()
        if last is None:
            reveal(self._question)
            ends = ends_sentence(self.table.table_scene.plan)
            place = _("Puzzle {number} of {count}").format(number=done + 1, count=SET_SIZE)
            self.shell.speak(read_aloud((place, origin_words(posed), puzzle.question, ends)))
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
        self.shell.speak(f"{spoken(heading)} {words}")

    def _tell_of_move(self, attempt: Attempt, case: Case) -> None:
        heading, tone = verdict_of(attempt)
        self._show_feedback(case_card(heading, tone, case))
        self.table.mark(marks_for(attempt, case))
        self.shell.speak(case_words(spoken(heading), case))

    def _show_feedback(self, card: QWidget) -> None:
        self._feedback.addWidget(card)
        reveal(card)

    def _show_answer(self) -> None:
        if self.attempt:
            puzzle = self.attempt.posed.puzzle
            self.answer(puzzle.moves[0] if puzzle.number is None else puzzle.number, shown=True)

    def _confirm(self) -> None:
        if not self._onward.isHidden():
            self._go_on()

    def _print(self) -> None:
        rules = rules_for(self.topic.game)
        kinds = [self.topic.kind] if self.topic.kind else kinds_for(rules)

        def show(made: list[Puzzle] | str) -> None:
            if isinstance(made, str):
                self.shell.notify(made)
            else:
                self.shell.open(routes.Print(puzzle_worksheet(made)))

        job = making_puzzles(rules, kinds, new_deal_number(), _ON_A_WORKSHEET, self.topic.idea)
        self.shell.controller.work(self, job, show)
