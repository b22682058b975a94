"""Migrates a data folder, and dies at a chosen step."""

import multiprocessing
import os
import sqlite3
import sys

from domino_desktop.career.store import Store
from domino_desktop.storage.settings import load_settings

KILLED = 9


def kill_migration(folder, step="", count=1, start_method="spawn"):
    """At that many statements, renames or removes with that beginning. False if it ends first."""
    context = multiprocessing.get_context(start_method)
    migration = context.Process(target=_migrate, args=(folder, step, count))
    migration.start()
    migration.join()
    assert migration.exitcode in (0, KILLED)
    return migration.exitcode == KILLED


def _migrate(folder, step, count):
    real, seen = sqlite3.connect, []

    def trace(statement):
        if statement.strip().startswith(step) and not statement.startswith("SELECT"):
            seen.append(statement)
        if len(seen) == count:
            os._exit(KILLED)

    def connect(*arguments, **options):
        db = real(*arguments, **options)
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(trace)
        return db

    os.environ["DOMINO_DESKTOP_HOME"], sqlite3.connect = str(folder), connect
    sys.addaudithook(lambda event, _more: event in ("os.rename", "os.remove") and trace(event[3:]))
    load_settings()
    Store().unfinished()
