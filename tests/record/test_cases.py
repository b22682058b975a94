"""Records with known results, from a referee that shares no code with the engine."""

import json
from pathlib import Path

import pytest

from domino_desktop import RecordError, read_record, write_record
from domino_desktop.cli.replay import summary

CASES = Path(__file__).parent.parent / "cases"
FOLDERS = {1: CASES, 2: CASES / "format-2"}


def listed(kind, index):
    return [
        pytest.param(folder / kind / f"{name}.domino", expected, id=f"{number}-{name}")
        for number, folder in FOLDERS.items()
        for name, expected in json.loads(
            (folder / kind / index).read_text(encoding="utf-8")
        ).items()
    ]


def agrees(record, expected):
    """A case gives only the keys that its format had, and may leave out a round's points."""
    match = read_record(record)
    found = summary(match)
    assert sorted(found["legal"]) == sorted(expected["legal"])
    for key in expected.keys() - {"legal", "rounds"}:
        assert found[key] == expected[key]
    for state, wanted in zip(found["rounds"], expected["rounds"], strict=True):
        assert {key: state[key] for key in wanted} == wanted
    return match


@pytest.mark.parametrize(("path", "expected"), listed("examples", "expected.json"))
def test_an_example_gives_its_result_and_is_written_back_whole(path, expected):
    match = agrees(path.read_bytes(), expected)
    assert read_record(write_record(match)) == match


@pytest.mark.parametrize(("number", "count"), [(1, 160), (2, 300)])
def test_random_matches_under_mixed_house_rules_give_their_results(number, count):
    cases = list(
        map(
            json.loads, (FOLDERS[number] / "matches.jsonl").read_text(encoding="utf-8").splitlines()
        )
    )
    assert len(cases) == count
    for case in cases:
        match = agrees(case["record"], case["expected"])
        text = write_record(match)
        assert text.startswith("Dominoes record 3\n") and read_record(text) == match


@pytest.mark.parametrize(("path", "line"), listed("refused", "lines.json"))
def test_a_bad_record_names_its_line(path, line):
    with pytest.raises(RecordError, match=f"line {line}:"):
        read_record(path.read_bytes())
