"""The typeface that we ship is the one in use, and has every letter of the five languages."""

import pytest
from PySide6.QtGui import QRawFont

from domino_desktop.engine.games import rules_for
from domino_desktop.files import resource_path
from domino_desktop.text.catalogue import set_language
from domino_desktop.ui.art.theme import sized_font
from domino_desktop.ui.printing.pages import pdf_of
from domino_desktop.ui.printing.rule_sheet import rule_sheet

SIGNS = "←→−◆★☆•·×…✓"


@pytest.mark.parametrize("bold", [False, True])
def test_it_has_every_letter_of_every_translation(qapp, bold):
    catalogues = list((resource_path().parent / "translations").glob("*/LC_MESSAGES/*.po"))
    letters = set(SIGNS).union(*(path.read_text("utf-8") for path in catalogues))
    font = QRawFont.fromFont(sized_font(15, bold=bold))
    assert (font.familyName(), len(catalogues)) == ("Inter", 4)
    assert not [each for each in letters if each >= " " and not font.supportsCharacter(ord(each))]


def test_a_printed_page_carries_no_other(qapp):
    set_language("ru")
    page = pdf_of(rule_sheet(rules_for("Muggins")))
    names = [line for line in page.splitlines() if line.startswith(b"/FontName")]
    assert names
    assert all(b"Inter" in name for name in names)
