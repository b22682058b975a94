import re
from pathlib import Path

PINS = Path(__file__).parent.parent / "packaging" / "pins"


def test_the_tests_run_on_the_qt_that_the_installers_carry():
    files = [PINS / "qt.in", *PINS.glob("*.txt")]
    pattern = re.compile(r"(?im)^(?:pyside6-\w+|shiboken6)==(\S+)")
    assert len({version for path in files for version in pattern.findall(path.read_text())}) == 1


def test_the_notices_lead_to_the_source_of_that_qt_and_hold_the_texts():
    version = re.search(r"==(\S+)", (PINS / "qt.in").read_text())[1]
    folder = PINS.parent.parent / "resources" / "licences"
    sources = re.findall(r"https://download\S+", (folder / "Notices.txt").read_text())
    assert len(sources) == 2
    assert all(version in address for address in sources)
    texts = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.txt"))
    for words in ("The FreeType Project LICENSE", "HarfBuzz is licensed", "PCRE2 is a", "ICU 1.8"):
        assert words in texts
