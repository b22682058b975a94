"""A record reads the same however it was typed or saved, and a damaged one is refused clearly."""

import random
import re
from dataclasses import replace

import pytest
from random_play import random_match

from domino_desktop import RecordError, read_record, write_record
from domino_desktop.engine.match import Player
from domino_desktop.record.decoding import SIZE_LIMIT
from domino_desktop.record.files import load_record

CLEAN = """Dominoes record 1
Game: Sniff
Target: 100

Round 1
Hand 1: 6-4 4-1 4-3 6-6 2-0 3-1 5-0
Hand 2: 4-4 4-2 5-5 6-1 3-0 2-2 1-0
Leader: 1
1: 6-4
2: 4-4 right lengthwise
1: draw 6-2
1: 6-2 left
"""


def bones_as(pattern):
    return lambda text: re.sub(r"(\d)-(\d)", pattern, text)


SPELLINGS = {
    "upper case": str.upper,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "title": lambda text: "Friday at the club\n\n" + text,
    "comments": lambda text: text.replace("\n", "  # well played\n"),
    "terminal colours": lambda text: text.replace("1: 6-4", "\x1b[32m1: 6-4\x1b[0m"),
    "spacing": lambda text: text.replace(" ", " \t "),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "dashes": lambda text: text.replace("-", "–").encode(),
    "commas": lambda text: re.sub(r"(\d) (\d-)", r"\1, \2", text),
    "semicolons": lambda text: re.sub(r"(\d) (\d-)", r"\1;\2", text),
    "colons": bones_as(r"\1:\2"),
    "brackets": bones_as(r"[\1|\2]"),
    "slashes": bones_as(r"\1/\2"),
    "tiles": bones_as(lambda bone: chr(0x1F031 + 7 * int(bone[1]) + int(bone[2]))),
    "short arms": lambda text: text.replace("right", "R").replace("left", "L"),
    "no arm": lambda text: text.replace(" left", ""),
    "other half first": lambda text: text.replace("6-2 left", "2-6 left"),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_record_as_people_type_it_reads_as_the_clean_one(name):
    assert read_record(SPELLINGS[name](CLEAN)) == read_record(CLEAN)


@pytest.mark.parametrize("seed", range(60))
def test_a_record_written_and_read_back_is_the_same_match(seed):
    match = random_match(seed, rounds=3)
    assert read_record(write_record(match)) == match


@pytest.mark.parametrize("name", ["<b>", "O'Neil", "../x", "#1", "=1+1", 'a "b"\nc', "Žofia 🁣"])
def test_a_name_stays_text(name):
    match = read_record(CLEAN)
    match = replace(match, players=(Player(name), match.players[1]))
    assert read_record(write_record(match)).players[0].name == name


def test_a_mangled_record_is_read_or_refused_with_a_short_message():
    chance, refused = random.Random(1), 0
    samples = [write_record(random_match(seed, rounds=2)).encode() for seed in range(6)]
    for _ in range(1500):
        data = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 4)):
            at, other = chance.randrange(len(data)), chance.randrange(len(data))
            patch = chance.choice([chance.randbytes(2), data[other : other + 30], b"9" * 5000, b""])
            data[at : at + chance.randrange(12)] = patch
        try:
            match = read_record(bytes(data))
        except RecordError as error:
            refused += 1
            assert len(str(error)) < 300
        else:
            assert read_record(write_record(match)) == match
    assert refused > 1000


def test_a_file_over_the_limit_is_refused_by_its_size(tmp_path):
    path = tmp_path / "huge.domino"
    with path.open("wb") as file:
        file.truncate(100 * SIZE_LIMIT)
    with pytest.raises(RecordError, match="5 MB"):
        load_record(path)
