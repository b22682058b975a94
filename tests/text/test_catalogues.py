"""Every language is whole, current and compiled."""

import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from domino_desktop.text import ngettext
from domino_desktop.text.catalogue import LANGUAGES, best_language, set_language

ROOT = Path(__file__).parent.parent.parent
tool = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging/catalogues.py")))
OTHERS = [code for code in LANGUAGES if code != "en"]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_each_catalogue_is_offered():
    assert {path.parts[-3] for path in ROOT.glob("translations/*/*/*.po")} == set(OTHERS)


@pytest.mark.parametrize("code", OTHERS)
def test_no_message_is_missing_stale_or_fuzzy_and_placeholders_agree(code):
    catalogue = tool.read(code)
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == set(tool.source_messages())
    for message in messages:
        assert not message.fuzzy, message.id
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1)
        for text in forms(message.string):
            assert text, message.id
            wanted = set(re.findall(r"\{\w*\}|[{}]|&(?! )", forms(message.id)[-1]))
            assert set(re.findall(r"\{\w*\}|[{}]|&(?! )", text)) == wanted, text
    assert tool.path_of(code).with_suffix(".mo").read_bytes() == tool.compiled(catalogue)


def test_plurals_follow_the_language():
    set_language("ru")
    words = [ngettext("{count} bone", "{count} bones", n).format(count=n) for n in (1, 3, 5, 21)]
    assert words == ["1 кость", "3 кости", "5 костей", "21 кость"]


def test_the_nearest_language_to_the_systems_is_chosen():
    assert best_language(["", "de-DE", "pt-PT", "en"]) == "pt_BR"
    assert best_language(["ja"]) == "en"
