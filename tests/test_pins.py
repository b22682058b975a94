import re
from pathlib import Path

PINS = Path(__file__).parent.parent / "packaging" / "pins"


def test_the_tests_run_on_the_qt_that_the_installers_carry():
    files = [PINS / "qt.in", *PINS.glob("*.txt")]
    pattern = re.compile(r"(?im)^(?:pyside6-\w+|shiboken6)==(\S+)")
    assert len({version for path in files for version in pattern.findall(path.read_text())}) == 1
