"""A long run of the tests' fuzzer: python benchmarks/fuzz.py [THOUSANDS OF RECORDS]"""

import random
import shutil
import sys

from harness import HOME, open_window


def main(thousands=30):
    from activities import think_little
    from fuzzing import (
        try_backup,
        try_class,
        try_logic_board,
        try_names,
        try_pack,
        try_position,
        try_record,
        try_settings,
        try_window,
        try_work,
    )

    def backup(chance):
        shutil.rmtree(HOME, ignore_errors=True)
        return try_backup(chance, HOME)

    def settings(chance):
        shutil.rmtree(HOME, ignore_errors=True)
        return try_settings(chance, HOME)

    def window(chance):
        shutil.rmtree(HOME, ignore_errors=True)
        try_window(open_window, chance, HOME).close()
        return True

    think_little()
    for name, attempt, share in (
        ("records", try_record, 1000),
        ("lesson packs", try_pack, 400),
        ("logic boards", try_logic_board, 400),
        ("class lists", try_class, 100),
        ("pupils' files", try_work, 100),
        ("pasted lists of names", try_names, 100),
        ("drafts of a position", try_position, 100),
        ("settings files", settings, 30),
        ("backups", backup, 15),
        ("settings files, each in a window,", window, 1),
    ):
        taken = sum(attempt(random.Random(seed)) for seed in range(thousands * share))
        print(f"Of {thousands * share} {name} {taken} were taken in and used.", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
