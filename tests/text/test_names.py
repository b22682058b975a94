"""Who is "you", and names that cannot reorder a sentence."""

import pytest
from PySide6.QtGui import QTextLayout

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Player
from domino_desktop.text.names import Names, isolated

ROBOT = Player("Ana", Level.FOUR)
FORMS = ("You win", "You and {partner} win", "{name} wins", "{name} and {partner} win")


def test_a_person_alone_with_the_computer_is_you_even_with_a_name():
    names = Names.of(rules_for("Draw"), (ROBOT, Player("Bo")))
    assert [names.say(seat, "You pass", "{name} passes") for seat in (0, 1)] == [
        "Ana passes",
        "You pass",
    ]
    assert Names.of(rules_for("Draw"), (Player("Al"), Player("Bo"))).you is None


def test_a_side_has_four_forms():
    pairs = Names.of(rules_for("Partnership"), (ROBOT, ROBOT, Player(), Player("Cy", Level.FOUR)))
    assert [pairs.say_side(side, *FORMS) for side in (0, 1)] == [
        "You and Ana win",
        "Ana and Cy win",
    ]
    alone = Names.of(rules_for("Draw"), (Player(), ROBOT))
    assert [alone.say_side(side, *FORMS) for side in (0, 1)] == ["You win", "Ana wins"]


def test_when_another_seat_is_spoken_to_the_person_is_not_called_you():
    names = Names.of(rules_for("Draw"), (Player(), ROBOT)).seen_by(1)
    assert names.say(0, "You pass", "{name} passes") == "Player 1 passes"


@pytest.mark.parametrize(
    "name",
    ["שרה", "ليلى", "Ana\u202e", "\u202eAna", "\u2069שרה\u2067", "Bo\u200f", "ש\u2029ה", "٣"],
)
def test_no_name_reorders_the_sentence_around_it(qapp, name):
    sentence = f"{isolated(name)} 6-4, then 5 + 2 = 7."
    layout = QTextLayout(sentence)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    name_at = max(line.cursorToX(at)[0] for at in range(len(isolated(name))))
    places = [line.cursorToX(sentence.index(each))[0] for each in "64t52=7."]
    assert [name_at, *places] == sorted([name_at, *places])


def test_a_left_to_right_name_is_left_as_it_is():
    assert isolated("Zoë Иванова 2") == "Zoë Иванова 2"
