"""The parts of `self-check` that find a library for the player's files missing from an installer.

Each raises an error, or returns the words for what worked.
"""

from contextlib import closing
from pathlib import Path

from domino_desktop.ai.search.slices import finish
from domino_desktop.career.backup import backing_up
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Store
from domino_desktop.logic.maker import make
from domino_desktop.logic.solver import solve
from domino_desktop.record.reader import read_record
from domino_desktop.storage.files import write_file
from domino_desktop.storage.settings import Settings
from domino_desktop.teaching.pack import Pack, Question
from domino_desktop.teaching.pack_file import load_pack, write_pack
from domino_desktop.ui.app.library_checks import require

_RECORD = """Dominoes record 3
Game: Block
Date: {date}
Round 1
Table: 6-5
Hand 1: 5-2 1-0
Hand 2: 1-1
Leader: 1
"""
_TYPED_DATES = (
    "July 14, 2025",
    "14 de julio de 2025",
    "14 de julho de 2025",
    "14 juillet 2025",
    "14. Juli 2025",
    "14 июля 2025",
)


def check_dates() -> str:
    for typed in _TYPED_DATES:
        date = read_record(_RECORD.format(date=typed)).date
        require(date == "2025-07-14", f"{typed!a} was read as {date}")
    return "a typed date in each language"


def check_pack(folder: Path) -> str:
    match = read_record(_RECORD.format(date="2025-07-14"))
    pack = Pack("Ünï", (Question("Pips", "How many are in your hand?", match, count="hand"),))
    path = folder / "check.dominolesson"
    write_file(path, write_pack(pack).encode())
    loaded = load_pack(path)
    numbers = [question.number for question in loaded.questions]
    require((loaded.title, numbers) == (pack.title, [8]), "the pack came back changed")
    return "a lesson pack, saved and opened"


def check_backup(folder: Path) -> str:
    """Of the matches that the check has played in that data folder."""
    path = folder / "check.dominobackup"
    with closing(Store(folder)) as store, closing(Store(folder / "restored")) as other:
        count = finish(backing_up(store, path, Settings()))
        restored = finish(restoring(other, path))
    require(0 < count == restored.finished + restored.unfinished, "the backup lacks a match")
    return "a backup, made and restored"


def check_logic_board() -> str:
    puzzle = finish(make(2, "self-check"))
    require(len(solve(puzzle.board)) == 1, "a logic board has not just one solution")
    return "a logic board, made and solved"
