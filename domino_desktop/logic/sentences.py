"""Rules and steps of reasoning as sentences. Squares are called by letters that the board shows."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from string import ascii_letters

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import NUMBERS, Region, Rule
from domino_desktop.logic.grid import Clue, Grid
from domino_desktop.logic.notes import Notes
from domino_desktop.logic.number_sets import MEMBERS
from domino_desktop.logic.steps import NOTING, Kind, Step
from domino_desktop.text import N_, _, ngettext
from domino_desktop.text.words import either, together

LEVEL_NAMES = {1: N_("Gentle"), 2: N_("Easy"), 3: N_("Tricky"), 4: N_("Tough"), 5: N_("Fiendish")}
_SIGNS = {
    Rule.SUM: "{number}",
    Rule.LESS: "<{number}",
    Rule.MORE: ">{number}",
    Rule.SAME: "=",
    Rule.DIFFERENT: "≠",
    Rule.ANY: "",
}
_RULES = {
    Rule.SUM: N_("The halves in this region add up to {number}."),
    Rule.LESS: N_("The halves in this region add up to less than {number}."),
    Rule.MORE: N_("The halves in this region add up to more than {number}."),
    Rule.SAME: N_("The halves in this region all show the same number."),
    Rule.DIFFERENT: N_("The halves in this region all show different numbers."),
    Rule.ANY: N_("Any half may lie on a bare square."),
}
_RULES_OF_ONE_SQUARE = {
    Rule.SUM: N_("The half on this square shows {number}."),
    Rule.LESS: N_("The half on this square shows less than {number}."),
    Rule.MORE: N_("The half on this square shows more than {number}."),
}
_NUDGES = {
    Kind.ONLY_BONE: N_("Look at the marked squares. Which bone fits there?"),
    Kind.ONLY_WAY: N_("Look at the marked square. What could cover it?"),
    Kind.ONLY_PLACE: N_("Look at the {bone}. Where could it go?"),
    Kind.NO_BONE: N_("Look at the marked squares. Could one bone cover them both?"),
    Kind.TOO_FEW: N_("Look at the marked squares, and count the halves that could fill them."),
    Kind.USED_UP: N_("Count the halves that show {number}. Where must they go?"),
    Kind.ALL_NEEDED: N_("Count the halves that show {number}. Where must they go?"),
    Kind.FEW_BONES: N_("Look at the marked square. What could cover it?"),
    Kind.TOTAL: N_("Add up all the pips that are left. How many can the marked squares have?"),
    Kind.SUPPOSE: N_("Imagine the {bone} on the marked squares. What would follow?"),
}
_ASKED_OF_ONE = {
    Rule.SUM: N_("For its region to add up to {number}, {square} must be {numbers}."),
    Rule.LESS: N_("For its region to stay under {number}, {square} must be {numbers}."),
    Rule.MORE: N_("For its region to get above {number}, {square} must be {numbers}."),
    Rule.SAME: N_("To match the rest of its region, {square} must be {numbers}."),
    Rule.DIFFERENT: N_("To differ from the rest of its region, {square} must be {numbers}."),
}
_ASKED_OF_TWO = {
    Rule.SUM: N_("{squares} must add up to {number}."),
    Rule.LESS: N_("{squares} must add up to less than {number}."),
    Rule.MORE: N_("{squares} must add up to more than {number}."),
    Rule.SAME: N_("{squares} must match, so the bone is a doublet."),
    Rule.DIFFERENT: N_("{squares} must differ from each other, and from the rest of their region."),
}


def rule_sign(rule: Rule, number: object) -> str:
    """What a region's tag shows."""
    return _SIGNS[rule].format(number=number)


def rule_sentence(region: Region) -> str:
    rules = _RULES | _RULES_OF_ONE_SQUARE if len(region.squares) == 1 else _RULES
    return _(rules[region.rule]).format(number=region.number)


def solved_count(count: int) -> str:
    pattern = ngettext("{count} logic board solved", "{count} logic boards solved", count)
    return pattern.format(count=count)


def legend() -> list[tuple[str, str]]:
    """An example of each tag, and what it means."""
    return [
        (rule_sign(Rule.SUM, 7), _("The halves add up to 7.")),
        (rule_sign(Rule.LESS, 4), _("They add up to less than 4.")),
        (rule_sign(Rule.MORE, 9), _("They add up to more than 9.")),
        (rule_sign(Rule.SAME, 0), _("They are all the same.")),
        (rule_sign(Rule.DIFFERENT, 0), _("They are all different.")),
        (rule_sign(Rule.ANY, 0), _("A bare square takes any half.")),
    ]


class Letters:
    """Gives each square a letter when it is first spoken of."""

    def __init__(self) -> None:
        self.given: dict[int, str] = {}

    def __call__(self, squares: Iterable[int]) -> str:
        for square in (squares := list(squares)):
            self.given.setdefault(square, ascii_letters.swapcase()[len(self.given)])
        return together(sorted(self.given[square] for square in squares))


def nudge(grid: Grid, step: Step) -> str:
    """Where to look, without the answer."""
    bones = (*(grid.placement(way).bone for way in step.forced), *step.bones, "")
    return _(_NUDGES[step.kind]).format(bone=bones[0], number=(*step.figures, "")[0])


def reasons(notes: Notes, chain: list[Step], letters: Letters) -> Iterator[str]:
    """A paragraph for each step. A run of dead ends is told as one, and so is the bone."""
    if len(notes.bones) == 1:
        yield _("Only one bone is left, and the last two squares are waiting for it.")
        return
    for (is_dead_end, _place), group in groupby(enumerate(chain), _paragraph):
        steps = [step for _index, step in group]
        if is_dead_end and len(steps) > 1:
            sentence = _(
                "{square} has only one free neighbour. Follow the outlines from such dead ends, "
                "and a bone must lie on {squares}."
            )
            yield sentence.format(
                square=letters(steps[0].squares[:1]), squares=letters(steps[-1].squares)
            )
        else:
            yield " ".join(each for step in steps for each in _told(notes.grid, step, letters))


def _paragraph(numbered: tuple[int, Step]) -> tuple[bool, int]:
    """Steps in a row that give the same value are told together."""
    index, step = numbered
    alone = step.kind in NOTING and step.kind is not Kind.DEAD_END
    return step.kind is Kind.DEAD_END, index if alone else -1


def _one_of(numbers: int) -> str:
    members = MEMBERS[numbers]
    if len(members) > 2 and members == tuple(NUMBERS[members[0] :]):
        return _("{number} or more").format(number=members[0])
    if len(members) > 2 and members == tuple(NUMBERS[: len(members)]):
        return _("{number} or less").format(number=members[-1])
    return either([str(n) for n in members])


def why_wrong(grid: Grid, bone: Bone, step: Step | None, letters: Letters) -> Iterator[str]:
    if step is None:
        yield _(
            "The {bone} breaks no rule yet, but the other bones cannot all be laid around it."
        ).format(bone=bone)
    elif step.kind is Kind.ONLY_NUMBER:
        yield _("With the {bone} lying so, the rule for {square} cannot be met.").format(
            bone=bone, square=letters(step.squares)
        )
    else:
        yield " ".join(_told(grid, step, letters))


def _told(grid: Grid, step: Step, letters: Letters) -> Iterator[str]:
    if step.kind is Kind.SUPPOSE:
        yield from _supposing(grid, step, letters)
        return
    if step.kind is Kind.ODD_PART:
        sentence = ngettext(
            "A bone on {squares} would cut off {count} square, which no bone could then cover.",
            "A bone on {squares} would cut off {count} squares, and bones cannot fill an odd "
            "number.",
            len(step.squares),
        )
        yield sentence.format(squares=letters(grid.slots[step.subject]), count=len(step.squares))
        return
    words = {
        "square": letters(step.squares[:1]),
        "squares": letters(step.squares),
        "bone": step.bones[0] if step.bones else "",
        "bones": either([str(bone) for bone in step.bones]),
        "number": step.figures[0] if step.figures else "",
        "numbers": _one_of(step.numbers[0][1]) if step.numbers else "",
    }
    match step.kind:
        case Kind.DEAD_END if step.figures == (1,):
            sentence = _("{squares} have no free neighbour but each other, so they share a bone.")
        case Kind.DEAD_END:
            sentence = _("{square} has only one free neighbour, so a bone lies on {squares}.")
        case Kind.ONLY_NUMBER:
            sentence = _asked(step)
            words["number"] = step.subject.number - sum(step.figures) if step.subject else ""
        case Kind.ONLY_BONE:
            sentence = _("Just one of the bones that are left fits {squares}.")
        case Kind.ONLY_WAY if step.figures[1:] == (1,):
            sentence = _("Just one bone that is left has a {number}, and it fits in only one way.")
        case Kind.ONLY_WAY if step.figures:
            sentence = _("Try each bone with a {number} on {square}: just one fits, in one way.")
        case Kind.ONLY_WAY:
            sentence = _(
                "Try {square} with each of its neighbours: just one bone fits, in one way."
            )
        case Kind.ONLY_PLACE if step.figures:
            sentence = _(
                "The {number} of the {bone} can go nowhere but on {squares}, and that leaves just "
                "one place for its {other}."
            )
            homes = either([letters([square]) for square in step.squares])
            words |= {"squares": homes, "other": step.figures[1]}
        case Kind.ONLY_PLACE if step.bones[0].is_doublet:
            sentence = _(
                "The {bone} needs two squares side by side that both take its number, and "
                "there is just one such place."
            )
        case Kind.ONLY_PLACE:
            sentence = _("The {bone} has to go somewhere, and it fits in one place alone.")
        case Kind.NO_BONE:
            sentence = _("No bone that is left fits {squares}, so they belong to different bones.")
        case Kind.TOO_FEW if step.subject.rule is Rule.SAME:
            sentence = _("{squares} must match, and to find enough halves they must be {numbers}.")
        case Kind.TOO_FEW:
            yield from _shortages(step, letters)
            yield from _conclusions(step, letters)
            return
        case Kind.USED_UP:
            sentence = ngettext(
                "{squares} needs the last {number}, so no other square can have one.",
                "Between them, {squares} need every {number} that is left, so no other square "
                "can have one.",
                min(2, len(step.squares)),
            )
        case Kind.ALL_NEEDED:
            sentence = _("Every {number} that is left needs a square, and only {squares} will do.")
        case Kind.FEW_BONES:
            sentence = _("Only the {bones} can cover {square}, so it must be {numbers}.")
        case Kind.TOTAL:
            sentence = _(
                "The bones that are left have {pips} pips. The sums and the known numbers take "
                "{taken}, which leaves {rest} for {squares}."
            )
            pips, rest = step.figures
            words |= {"pips": pips, "taken": pips - rest, "rest": rest}
    yield sentence.format(**words)
    if step.kind is Kind.ALL_NEEDED or (step.kind is Kind.TOTAL and len(step.squares) > 1):
        yield from _conclusions(step, letters)


def _asked(step: Step) -> str:
    clue: Clue | None = step.subject
    if clue is None:
        if len(step.squares) == 2:
            return _("With the numbers that are left, {squares} must each be {numbers}.")
        return _("With the numbers that are left, {square} must be {numbers}.")
    if len(step.squares) == 2 and step.numbers:
        return _("To keep their region’s rule, {squares} must each be {numbers}.")
    if len(step.squares) == 2:
        return _(_ASKED_OF_TWO[clue.rule])
    return _(_ASKED_OF_ONE[clue.rule]) if clue.squares[1:] else _("{square} must be {numbers}.")


def _shortages(step: Step, letters: Letters) -> Iterator[str]:
    squares = letters(step.squares)
    short = list(zip(step.figures[::2], step.figures[1::2], strict=True))
    if none := [str(number) for number, spare in short if not spare]:
        sentence = _("Every {numbers} is needed elsewhere, and none is left for {squares}.")
        yield sentence.format(numbers=together(none), squares=squares)
    for number, spare in short:
        if spare:
            yield ngettext(
                "There is only {count} half with a {number} to spare for {squares}.",
                "There are only {count} halves with a {number} to spare for {squares}.",
                spare,
            ).format(count=spare, number=number, squares=squares)
    if not short:
        yield _("Few halves can be spared for {squares}.").format(squares=squares)


def _conclusions(step: Step, letters: Letters) -> Iterator[str]:
    for kept in dict.fromkeys(kept for _square, kept in step.numbers):
        squares = [square for square, each in step.numbers if each == kept]
        if len(squares) == 1:
            sentence = _("So {squares} must be {numbers}.")
        else:
            sentence = _("So {squares} must each be {numbers}.")
        yield sentence.format(squares=letters(squares), numbers=_one_of(kept))


def _supposing(grid: Grid, step: Step, letters: Letters) -> Iterator[str]:
    for place, way in enumerate(step.forced):
        bone, high, _low = grid.placement(way)
        if place:
            sentence = _("Then the {bone} would have to lie on {squares}.")
        elif bone.is_doublet or step.struck.bit_count() > 1:
            sentence = _("Suppose that the {bone} lay on {squares}.")
        else:
            sentence = _("Suppose that the {bone} lay on {squares}, with its {number} on {square}.")
        both = letters(grid.halves(way)[:2])
        square = letters([grid.index[high]])
        yield sentence.format(bone=bone, squares=both, number=bone.high, square=square)
    if step.squares:
        sentence = _("No bone could then cover {square}, so that cannot be right.")
        yield sentence.format(square=letters(step.squares))
    else:
        sentence = _("The {bone} would then have no place, so that cannot be right.")
        yield sentence.format(bone=step.bones[0])
