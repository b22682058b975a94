"""What is worked out from a match as it is stored, and the changes that count a finished one."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from sqlite3 import Connection

from domino_desktop.career import ratings
from domino_desktop.career.figures import EDITION, figures_of, fingerprint_of
from domino_desktop.engine.match import Match
from domino_desktop.record.reader import read_readable
from domino_desktop.record.writer import write_record
from domino_desktop.storage import profile_rows, tables
from domino_desktop.storage.database import Work
from domino_desktop.storage.entries import DATE_FORMAT, Profile, StoredMatch


def stored_match(known: StoredMatch, match: Match, played: float) -> StoredMatch:
    """The match as it is now, with the id, seats and details that are `known`."""
    is_dated = played == known.played and known.date
    fingerprint = fingerprint_of(match) if match.is_over else ""
    is_changed = known.fingerprint not in ("", fingerprint)
    return StoredMatch(
        known.id,
        write_record(match),
        played,
        known.seats,
        known.details.without_review() if is_changed else known.details,
        known.date if is_dated else datetime.fromtimestamp(played).strftime(DATE_FORMAT),
        match.scores,
        len(match.rounds),
        match.daily,
        tuple(match.standing.winners) if match.is_over else (),
        fingerprint,
    )


def putting(stored: StoredMatch, match: Match) -> Work[None]:
    """Puts a finished match and its figures into the history, and leaves the ratings alone."""
    figures = [each._asdict() for each in figures_of(match, stored.details)]

    def put(db: Connection) -> None:
        for seat, own in stored.profiles.items():
            profile_rows.make_known(db, Profile(own, match.players[seat].name, made=stored.played))
        tables.put_match(db, stored, figures, EDITION)

    return put


def finishing(stored: StoredMatch, match: Match, *, is_latest: bool) -> Work[None]:
    """Counts and rates a match that ended here. Doing so again changes nothing."""
    put, strengths = putting(stored, match), ratings.strengths_in(match)

    def finish(db: Connection) -> None:
        before = tables.find_match(db, stored.id)
        if before and before.fingerprint == stored.fingerprint:
            return
        (latest,) = db.execute("SELECT ifnull(max(played), 0) FROM matches").fetchone()
        if is_latest and latest >= stored.played:
            # It comes after all the others, even if the clock has been set back.
            putting(replace(stored, played=latest + 0.001), match)(db)
        else:
            put(db)
        tables.ask_to_rate(db, stored.id, strengths)
        ratings.bring_up_to_date(db)

    return finish


def refreshing(stored: StoredMatch) -> Work[None]:
    """Gives a match today's figures, unless its record is beyond this release."""
    match, fault = read_readable(stored.record)
    if match and fault is None:
        return putting(stored, match)
    return partial(tables.set_edition, match_id=stored.id, edition=EDITION)
