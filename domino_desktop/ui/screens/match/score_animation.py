"""What follows a move: points fly to the score, the hands are counted, and a win is cheered."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QLabel

from domino_desktop.engine.awards import Award, AwardCause, Loss, scores_after
from domino_desktop.engine.view import SeatView
from domino_desktop.text.awards import award_label
from domino_desktop.text.results import round_title
from domino_desktop.ui.art.theme import Type
from domino_desktop.ui.screens.match.ending import Tone, match_tone, round_tone
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.screens.match.side_area import SideArea
from domino_desktop.ui.table import animations
from domino_desktop.ui.table.motion import eased
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import label

_FLIGHT, _NAMED_FLIGHT, _CLIMB, _TITLE = 0.7, 1.4, 0.35, 0.9
"""Seconds: of bare points, of points with words to read, of the score's climb, of a title."""
_PLAIN = (AwardCause.ENDS, AwardCause.GOING_OUT, AwardCause.BLOCK, AwardCause.PENALTY)


class ScoreAnimation:
    def __init__(
        self,
        table: TableView,
        side_area: SideArea,
        showing: Showing,
        sound: Callable[[str], object],
    ) -> None:
        self._table, self._side_area, self._sound = table, side_area, sound
        self._names, self._people_sides = showing.names, showing.people_sides
        self._scores: Sequence[int] = ()
        self._now = 0.0
        self._last_sound = ""

    def play(self, showing: Showing, arrived: Callable[[], object]) -> None:
        """Acts out the last move's awards. `arrived` is called once every score is final."""
        view = showing.snapshot.view
        table, event = self._table, view.events[-1]
        self._scores, self._last_sound = view.scores_before_move, ""
        self._now = animations.LANDING if event.lay else 0.15
        self._pay(view, event.awards)
        if view.result:
            self._end_round(view, view.result.awards)
        table.motion.run(self, lambda _share: arrived(), 0, self._now)
        if view.standing.over:
            tone = match_tone(showing)
            self._cue("lose" if tone is Tone.LOSE else "win", self._now + 0.1)
            if tone is Tone.WIN:
                animations.confetti(table.table_scene, self._now + 0.1)
        if table.still:
            table.motion.finish()
            if self._last_sound:
                self._sound(self._last_sound)

    def _end_round(self, view: SeatView, awards: Sequence[Award]) -> None:
        assert view.result
        tone, blocked = round_tone(view, self._people_sides), view.result.went_out is None
        sound = {Tone.WIN: "domino", Tone.LOSE: "round_lost", Tone.EVEN: "blocked"}[tone]
        scene = self._table.table_scene
        # Who won a block is not known until the hands are counted.
        look = Tone.EVEN if blocked else tone
        animations.banner(scene, round_title(view), self._now, _TITLE + 0.3, tone=look)
        self._cue("blocked" if blocked else sound, self._now)
        self._now += _TITLE
        if blocked or any(award.terms for award in awards):
            self._now += self._table.count_hands(self._now)
        self._pay(view, awards)
        if blocked and tone is not Tone.EVEN and not view.standing.over:
            self._cue(sound, self._now)

    def _pay(self, view: SeatView, awards: Sequence[Award]) -> None:
        """Awards of one cause, such as every seat's penalty, travel together."""
        for cause, group in groupby(awards, key=lambda award: award.cause):
            together = list(group)
            texts = [self._words(award) for award in together]
            bare = all(text.startswith("+") for text in texts)
            seconds = _FLIGHT if bare else _NAMED_FLIGHT
            for award, text in zip(together, texts, strict=True):
                self._fly(award, text, self._start_of(view, award), seconds)
                self._climb(award, self._now + seconds)
            if all(award.lost or cause is AwardCause.WIPE for award in together):
                self._cue("refuse", self._now)
            elif cause is not AwardCause.PENALTY and (view.result is None or not bare):
                self._cue("score" if cause in _PLAIN else "bonus", self._now)
            self._now += seconds + _CLIMB

    def _words(self, award: Award) -> str:
        rules = self._names.rules
        named = award_label(award, rules) != award_label(award)
        plain = award.cause in _PLAIN and not award.lost and not named
        return f"+{award.points}" if plain else award_label(award, rules)

    def _start_of(self, view: SeatView, award: Award) -> QPointF:
        table, seats = self._table, view.rules.seats_of(award.side)
        if award.cause is AwardCause.ENDS and (lay := view.events[-1].lay):
            box = table.table_scene.bones.spots[lay.bone].pose.box
            return QPointF(box.center().x(), box.top() - 24)
        if award.cause in (AwardCause.PENALTY, AwardCause.WIPE):
            return table.plate_of(seats[0]).center()
        return table.clear_rect(table.size().toSizeF() * 0.2).center()

    def _fly(self, award: Award, text: str, start: QPointF, seconds: float) -> None:
        """Points that are lost rise a little and go nowhere."""
        chips: list[QLabel] = []
        rest = 1 - 0.45 / seconds

        def step(share: float) -> None:
            if share == 1:
                for chip in chips:
                    chip.hide()
                    chip.deleteLater()
                return
            if not chips:
                chips.append(self._chip(award, text))
            chip, way = chips[0], self._side_area.score_place(award.side) - start
            gone = 0 if award.lost else eased(max(0, share - rest) / (1 - rest))
            rise = QPointF(0, -chip.height() * min(1, share * 4) * (1 - gone) / 2)
            corner = (start + rise + way * gone).toPoint() - chip.rect().center()
            widest = self._side_area.geometry().right() - chip.width()
            chip.move(QPoint(max(0, min(corner.x(), widest)), max(0, corner.y())))
            chip.show()

        self._table.motion.run(object(), step, seconds, self._now)

    def _chip(self, award: Award, text: str) -> QLabel:
        theme, chip = self._table.table_scene.art.theme, label(text, "points", wrap=False)
        fill, ink = theme.cloth.seats[award.side], theme.cloth.on_glow
        if award.lost or award.cause is AwardCause.WIPE:
            fill, ink = (
                theme.cloth.plate,
                theme.cloth.text if award.lost is Loss.MISSED else theme.cloth.alert,
            )
        size = round(Type.TITLE * theme.zoom)
        chip.setStyleSheet(f"background: {fill}; color: {ink}; font-size: {size}px")
        chip.setParent(self._table.parentWidget())
        chip.adjustSize()
        return chip

    def _climb(self, award: Award, delay: float) -> None:
        board, side, before = self._side_area.panel.board, award.side, self._scores
        self._scores = scores_after(before, [award])
        if award.gained:
            climb = partial(board.move_toward, side, before[side], self._scores[side])
            self._table.motion.run(object(), climb, _CLIMB, delay)
            if board.pegs and not self._table.still:
                self._cue("peg", delay)

    def _cue(self, name: str, delay: float) -> None:
        self._last_sound = name
        self._table.motion.cue(partial(self._sound, name), delay)
