"""Records with known results, from a referee that shares no code with the engine."""

import json
from pathlib import Path

import pytest

from domino_desktop import RecordError, read_record
from domino_desktop.cli.replay import summary

CASES = Path(__file__).parent.parent / "cases"
EXPECTED = json.loads((CASES / "examples/expected.json").read_text())
REFUSED = json.loads((CASES / "refused/lines.json").read_text())
MATCHES = [json.loads(line) for line in (CASES / "matches.jsonl").read_text().splitlines()]


def agrees(record, expected):
    found = summary(read_record(record))
    assert sorted(found.pop("legal")) == sorted(expected["legal"])
    assert found == {key: value for key, value in expected.items() if key != "legal"}


@pytest.mark.parametrize("name", EXPECTED)
def test_an_example_gives_its_result(name):
    agrees((CASES / f"examples/{name}.domino").read_bytes(), EXPECTED[name])


def test_random_matches_under_mixed_house_rules_give_their_results():
    assert len(MATCHES) == 160
    for case in MATCHES:
        agrees(case["record"], case["expected"])


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_record_names_its_line(name):
    with pytest.raises(RecordError, match=f"line {REFUSED[name]}:"):
        read_record((CASES / f"refused/{name}.domino").read_bytes())
