"""How the readers' time grows with their input, and past their limits.

python benchmarks/readers.py
"""

import gzip
import json
import time
import tracemalloc
from contextlib import suppress

from harness import HOME

from domino_desktop import RecordError, read_record, write_record
from domino_desktop.ai.search.slices import finish
from domino_desktop.career import backup
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.logic.board_file import load_board, read_board
from domino_desktop.record.files import load_record
from domino_desktop.storage.drafts import PACK
from domino_desktop.storage.settings import load_settings
from domino_desktop.teaching.class_list import ClassList, Pupil, names_in, read_class, write_class
from domino_desktop.teaching.draft import loading_draft
from domino_desktop.teaching.gathering import gathering
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import load_pack, read_pack, write_pack
from domino_desktop.teaching.question_edits import new_question
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import Answer, Work, read_work, write_work

HEAD = "Dominoes record 1\nGame: Block\n"


def tied_rounds(count):
    deal = "Table: 6-6\nHand 1: 1-0 2-2\nHand 2: 3-2\nLeader: 1\n"
    return HEAD + "".join(f"Round {n + 1}\n{deal}" for n in range(count))


def as_file(name, data):
    (HOME / name).parent.mkdir(exist_ok=True)
    (HOME / name).write_bytes(data)
    return HOME / name


def restore(data):
    return finish(restoring(Store(HOME / "store"), as_file("b", data)))


def packed(lines):
    return gzip.compress(b"Domino Desktop backup 1\n" + lines)


def settings(data):
    return load_settings(as_file("settings.json", data).parent)


def pack(count):
    question = new_question(Match.start(rules_for("Muggins"), 1))
    return write_pack(Pack("Fives", (question,) * count).as_another()).encode()


def long_question(rounds):
    last = f"Round {rounds + 1}\nTable: 6-6\nHand 1: 6-1\nHand 2: 3-2\nLeader: 1\n"
    question = new_question(read_record(tied_rounds(rounds) + last))
    return write_pack(Pack("Long", (question,))).encode()


def class_list(count):
    pupils = tuple(Pupil(f"Pupil {number}") for number in range(count))
    return write_class(ClassList("4B", pupils)).encode()


def work(count):
    answers = tuple(Answer(1e9 + number, "q1", "6-4 left") for number in range(count))
    return write_work(Work(Pupil("Ana"), "fives", "Fives", answers)).encode()


def board(squares):
    region = {"squares": [[0, column] for column in range(squares)], "rule": "any"}
    return json.dumps({"bones": ["6-1"], "regions": [region]}).encode()


def gather(path):
    return finish(gathering(Shelf(HOME), [path]))


def cost(read, data):
    began = time.process_time()
    with suppress(RecordError, LessonError, backup.BackupError):
        read(data)
    return time.process_time() - began


def main():
    record = write_record(Match.start(rules_for("Draw"), 1))
    entry = backup.line_of("match", {"id": "a", "record": record, "played": 1e9, "accuracy": []})
    for name, read, make in (
        ("Record, rounds", read_record, lambda n: tied_rounds(300 * n)),
        ("Record, title", read_record, lambda n: "Target: 5\n" * 20_000 * n + HEAD),
        ("Record, quoted", read_record, lambda n: "> Dominoes record 1\n> a\n" * 10_000 * n),
        ("Record, old encoding", read_record, lambda n: HEAD.encode() + b"# \xe9\n" * 50_000 * n),
        ("Record, comments", read_record, lambda n: HEAD + "# a\n" * 100_000 * n),
        (
            "Record, one line",
            read_record,
            lambda n: HEAD + "Round 1\nHand 1:" + " 6-4" * 100_000 * n,
        ),
        ("Backup, matches", restore, lambda n: packed(entry * 100 * n)),
        ("Settings, nesting", settings, lambda n: b"[" * 90_000 * n),
        ("Lesson pack, questions", read_pack, lambda n: pack(6 * n)),
        ("Lesson pack, rounds", read_pack, lambda n: long_question(200 * n)),
        (
            "Lesson pack, dotted keys",
            read_pack,
            lambda n: b"".join(b"k%d" % k + b".a" * 900 + b"=1\n" for k in range(50 * n)),
        ),
        ("Class list, pupils", read_class, lambda n: class_list(10 * n)),
        ("Pasted names", names_in, lambda n: "1. Ana Díaz\n" * 2000 * n),
        ("Pupil's work, answers", read_work, lambda n: work(1000 * n)),
        ("Logic board, squares", read_board, lambda n: board(900 * n)),
    ):
        small, large = (min(cost(read, make(n)) for _ in range(3)) for n in (1, 10))
        print(f"{name}: ten times the input costs {large / small:.1f}x ({large:.3f} s)")
    huge = b"x" * 200_000_000
    for name, read, data in (
        ("Record", load_record, as_file("huge.domino", huge)),
        ("Backup", restore, packed(huge)),
        ("Settings", settings, huge),
        ("Lesson pack", load_pack, as_file("huge.dominolesson", huge)),
        ("Class list", gather, as_file("huge.dominoclass", huge)),
        ("Pupil's work", gather, as_file("huge.dominowork", huge)),
        ("Logic board", load_board, as_file("huge.json", huge)),
        ("Draft", lambda _path: finish(loading_draft(HOME)), as_file(PACK, huge)),
    ):
        tracemalloc.start()
        seconds, peak = cost(read, data), tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{name} of 200 MB: refused in {seconds:.2f} s and {peak / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
