"""A logic board in words, for a screen reader. Rows and columns count from 1."""

from domino_desktop.logic.attempt import Attempt
from domino_desktop.logic.board import Placement, Region, Rule, Square, Standing, halves_of
from domino_desktop.logic.hints import Pencil
from domino_desktop.logic.sentences import rule_sentence
from domino_desktop.text import _
from domino_desktop.text.words import read_aloud


def square_words(square: Square) -> str:
    return _("row {row}, column {column}").format(row=square[0] + 1, column=square[1] + 1)


def squares_words(squares: tuple[Square, ...]) -> str:
    return "; ".join(map(square_words, squares))


def place_sentence(place: Placement) -> str:
    bone, high, low = place
    return _("The {high} is on {square}, and the {low} is on {other}.").format(
        high=bone.high, low=bone.low, square=square_words(high), other=square_words(low)
    )


def region_sentence(attempt: Attempt, region: Region) -> str:
    """Its rule, its squares if it has several, and whether it is met or broken."""
    parts = [rule_sentence(region)]
    if region.rule is not Rule.ANY:
        if len(region.squares) > 1:
            parts.append(_("It covers {squares}.").format(squares=squares_words(region.squares)))
        parts.append(_standing_sentence(region.standing(halves_of(attempt.laid))))
    return read_aloud(parts)


def square_sentence(attempt: Attempt, square: Square) -> str:
    if place := attempt.on(square):
        pattern = _("The {number} of the {bone} lies on {square}.")
        number = halves_of([place])[square]
        first = pattern.format(number=number, bone=place.bone, square=square_words(square))
    else:
        first = _("Nothing lies on {square}.").format(square=square_words(square))
    return f"{first} {region_sentence(attempt, attempt.board.region_of(square))}"


def bones_sentence(attempt: Attempt) -> str:
    if not attempt.left:
        return _("Every bone is on the board.")
    return _("Still to lay: {bones}.").format(bones=", ".join(map(str, attempt.left)))


def opening(attempt: Attempt) -> str:
    rows, columns = attempt.board.size
    size = _("The board reaches to row {row} and column {column}.").format(row=rows, column=columns)
    return f"{size} {bones_sentence(attempt)}"


def letters_words(pencil: Pencil) -> list[str]:
    pattern = _("{letter} is {square}.")
    return [pattern.format(letter=b, square=square_words(a)) for a, b in pencil.letters.items()]


def change_sentence(before: Attempt, after: Attempt) -> str:
    """What has moved, and each rule that is newly met or broken."""
    parts = [place_sentence(each) for each in after.laid if each not in before.laid]
    gone = [bone for bone in after.left if bone not in before.left]
    parts += [_("The {bone} goes back with the others.").format(bone=bone) for bone in gone]
    had, has = halves_of(before.laid), halves_of(after.laid)
    for region in after.board.regions:
        standing = region.standing(has)
        if region.rule is not Rule.ANY and standing not in (Standing.OPEN, region.standing(had)):
            parts += [rule_sentence(region), _standing_sentence(standing)]
    return read_aloud(parts)


def _standing_sentence(standing: Standing) -> str:
    if standing is Standing.OPEN:
        return ""
    return _("That rule is met.") if standing is Standing.MET else _("That rule is broken.")
