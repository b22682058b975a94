"""A worksheet of positions with room for answers, and its answer key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSizeF

from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw, Lay, Pass
from domino_desktop.storage.settings import Pips
from domino_desktop.text import _, ngettext
from domino_desktop.text.events import event_lines, move_words
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names, isolated
from domino_desktop.text.options import rule_sentence
from domino_desktop.text.words import bones_words, either, points_words, sum_of
from domino_desktop.ui.printing.blocks import (
    GUTTER,
    SMALL,
    Block,
    beside,
    blank,
    column_width,
    flowed,
    gap,
    paragraph,
    stack,
    title,
)
from domino_desktop.ui.printing.childrens_sheets import (
    LARGE,
    PADDING,
    shortened,
    task_box,
    task_pages,
    ten_frames,
)
from domino_desktop.ui.printing.ink_bones import InkLayout, hand_block, hand_width, pips_for_set
from domino_desktop.ui.printing.pages import NEW_PAGE, Document, Style

_INDENT, _LEAST_HAND_WIDTH, _NOTES_WIDTH = 70, 360, 800
_LAID, _LEAST_LAID, _HELD = 84, 50, 68
"""Short sides. A position whose bones would be smaller in a column takes the page's width."""
_TALLEST_LAYOUT = {1: 1000, 2: 520}
"""By the number of columns."""
_TALLEST_LARGE = 1100
_LARGE_WIDTHS = (None, 34, 30, 26, 22)
"""In u. A line is folded to the one that gives it the largest bones."""


@dataclass(frozen=True, slots=True)
class Exercise:
    match: Match
    """The pupil is the seat to move."""
    question: str
    title: str = ""
    moves: tuple[str, ...] = ()
    """The right ones, in notation."""
    number: int | None = None
    """The right answer, where that is no move."""
    open_hands: bool = False
    ends_suffice: bool = False
    """It can be answered without the bones in the middle of the chain."""

    @property
    def names(self) -> Names:
        """The pupil is "you", whoever played the match."""
        seat, players = self.match.turn or 0, range(self.match.rules.players)
        seats = [_("Player {seat}").format(seat=each + 1) for each in players]
        seats[seat] = _("You")
        return Names(self.match.rules, tuple(seats), seat)


def worksheet(
    given_name: str, exercises: Sequence[Exercise], style: Style | None = None
) -> Document:
    pips, large = style or Style()
    games = dict.fromkeys(game_name(each.match.rules.game) for each in exercises)
    name, subtitle = isolated(given_name), ", ".join(games)
    if (
        len(rules := {each.match.rules for each in exercises}) == 1
        and (shared := rules.pop()).multiples
    ):
        subtitle = f"{subtitle} · {rule_sentence(shared, 'multiples')}"

    def blocks(room: QSizeF) -> Iterator[Block]:
        width = room.width()
        if large:
            boxes = [
                _large_box(at, each, width, pips, len(games) > 1)
                for at, each in enumerate(exercises, 1)
            ]
            yield from task_pages(name, boxes, room)
        else:
            yield title(name, width, subtitle)
            date = width * 0.64 + GUTTER, blank(_("Date"), width * 0.36 - GUTTER)
            yield stack([gap(10), beside([(0, blank(_("Name"), width * 0.64)), date]), gap(50)])
            yield from _rows(exercises, width, pips, mixed=len(games) > 1)
        yield NEW_PAGE
        yield title(_("Answer key"), width, name)
        for number, exercise in enumerate(exercises, 1):
            answer = paragraph(answer_words(exercise), width - _INDENT)
            yield stack([_numbered(number, answer), gap(22)])

    return Document(name, blocks, partial(worksheet, given_name, exercises), can_be_large=True)


def answer_words(exercise: Exercise) -> str:
    """A total comes with its sum, and so does a move that scores."""
    state, names = exercise.match.round, exercise.names
    if exercise.number is not None:
        count = count_ends(state.rules, state.layout)
        is_total = count is not None and count.total == exercise.number
        return sum_of(count.terms) if count and is_total else str(exercise.number)

    def words(notation: str) -> str:
        event = state.play(notation).events[-1].public
        move = move_words(event.move, names, state.layout, event.seat)
        if event.count and event.count.points:
            points, terms = points_words(event.count.points), sum_of(event.count.terms)
            return _("{move}, for {points} ({sum})").format(move=move, points=points, sum=terms)
        return move

    return either(list(dict.fromkeys(map(words, exercise.moves))))


def _rows(
    exercises: Sequence[Exercise], width: float, pips: Pips, *, mixed: bool
) -> Iterator[Block]:
    """Two abreast wherever both are narrow enough. Their lines for the answer are level."""
    narrow, rows = column_width(width, 2), list[list[int]]()
    fits = [
        _layout_of(each, pips).size_in(narrow - _INDENT, _TALLEST_LAYOUT[2]) >= _LEAST_LAID
        for each in exercises
    ]
    for at in range(len(exercises)):
        if at and len(rows[-1]) == 1 and fits[at - 1] and fits[at]:
            rows[-1].append(at)
        else:
            rows.append([at])
    for row in rows:
        inner = column_width(width, len(row)) - _INDENT
        lefts = [column * (narrow + GUTTER) for column in range(len(row))]
        tallest = _TALLEST_LAYOUT[len(row)]
        cells = [_numbered(at + 1, _cell(exercises[at], inner, tallest, pips, mixed)) for at in row]
        answers = [(left + _INDENT, blank(_("Answer"), inner)) for left in lefts]
        questions = beside(list(zip(lefts, cells, strict=True)))
        yield stack([questions, gap(36), beside(answers), gap(64)])


def _numbered(number: int, block: Block) -> Block:
    return beside([(0, paragraph(f"{number}.", 2 * _INDENT, bold=True)), (_INDENT, block)])


def _layout_of(exercise: Exercise, pips: Pips, width: int | None = None) -> InkLayout:
    state = exercise.match.round
    return InkLayout(state.rules, state.layout, exercise.names, state.turn_state, pips, width=width)


def _cell(exercise: Exercise, width: float, tallest: float, pips: Pips, names_game: bool) -> Block:
    game = game_name(exercise.match.rules.game) * names_game
    words = [
        paragraph(" · ".join(filter(None, (isolated(exercise.title), game))), width, bold=True),
        paragraph(exercise.question, width),
    ]
    layout = _layout_of(exercise, pips).block(width, tallest, _LAID)
    hands = flowed(_hands(exercise, width, pips), width, 20)
    return stack([stack(words), layout, hands], spacing=26)


def _large_box(
    number: int, exercise: Exercise, width: float, pips: Pips, names_game: bool
) -> Block:
    """Where it may, it leaves out the middle of the chain to keep bones large, or else folds it."""
    state, inner = exercise.match.round, width - 2 * PADDING
    folded = (_layout_of(exercise, pips, each) for each in _LARGE_WIDTHS)
    table = max(folded, key=lambda each: min(LARGE, each.size_in(inner, _TALLEST_LARGE)))
    if exercise.ends_suffice or exercise.number is not None:
        short, stand_ins = shortened(state.rules, state.layout, state.number)
        # The rings at the ends are left out where they would be taken for pips to draw.
        turn_state = state.turn_state if exercise.number is None or state.rules.has_hub else None
        table = InkLayout(state.rules, short, exercise.names, turn_state, pips, stand_ins)
    hands = list(_hands(exercise, inner, pips, LARGE - 20))
    words = [exercise.question, *[game_name(state.rules.game)] * names_game]
    if exercise.number is None:
        words.append(_("Circle the bone, and draw a line to where it goes."))
        for move in state.legal_moves():
            if not isinstance(move, Lay) and not (move == Draw() and exercise.ends_suffice):
                call = move_words(move, exercise.names)
                words.append(_("If it is better to {move}, circle this line.").format(move=call))
        if state.rules.multiples:
            words.insert(1, rule_sentence(state.rules, "multiples"))
        frames = gap(0)
    else:
        words.append(_("Draw that many pips."))
        frames = ten_frames(exercise.number, inner)
    parts = [table.block(inner, _TALLEST_LARGE, LARGE), flowed(hands, inner, 20), frames]
    return task_box(number, words, stack(parts, spacing=30), width)


def _hands(
    exercise: Exercise, width: float, pips: Pips, size: float = _HELD
) -> Iterator[tuple[float, Block]]:
    """Each with its width. A question about the ends' total needs none."""
    state, names = exercise.match.round, exercise.names
    seat, pips = names.you or 0, pips_for_set(pips, state.rules.highest)
    if exercise.number == state.layout.total and not exercise.open_hands:
        return
    order = [(seat + step) % state.rules.players for step in range(state.rules.players)]
    for each in order if exercise.open_hands else order[:1]:
        label = _("Your hand") if each == seat else _("Player {seat}’s hand").format(seat=each + 1)
        if each != seat and state.rules.side_of(each) == state.rules.side_of(seat):
            label = _("Your partner’s hand")
        bones = sorted(state.hands[each], reverse=True)
        needed = min(width, max(_LEAST_HAND_WIDTH, hand_width(len(bones), size)))
        parts = paragraph(label, needed, SMALL), hand_block(bones, needed, pips, size)
        yield needed, stack(parts, spacing=8)
    if not exercise.open_hands:
        narrow = min(width, _NOTES_WIDTH)
        yield narrow, paragraph(" ".join(_known_of_others(exercise, order[1:])), narrow, SMALL)


def _known_of_others(exercise: Exercise, others: Sequence[int]) -> Iterator[str]:
    view, names = exercise.match.view(), exercise.names
    for seat in others:
        pattern = _("{name} holds {bones}.")
        yield pattern.format(name=names.seats[seat], bones=bones_words(view.hand_sizes[seat]))
    if view.drawable:
        pattern = ngettext(
            "{count} bone is left to draw.", "{count} bones are left to draw.", view.drawable
        )
        yield pattern.format(count=view.drawable)
    if view.rules.has_hub:
        return
    passes = (each for each in event_lines(view, names) if view.events[each.last].move == Pass())
    yield from dict.fromkeys(each.text for each in passes if each.seat in others)
