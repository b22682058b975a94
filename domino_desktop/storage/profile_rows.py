"""Profiles in and out of their table, and all that goes with one that is merged or deleted.

A row is a living profile, a deleted one, or another id of one (`same_as`).
"""

from collections import defaultdict
from dataclasses import replace
from sqlite3 import Connection

from domino_desktop.storage.entries import Profile, free_name, name_key
from domino_desktop.text import _

LIVING = "(SELECT id FROM profiles WHERE same_as IS NULL AND NOT deleted)"
_PUT = "REPLACE INTO profiles VALUES (?, ?, ?, ?, ?, ?)"


def find_id(db: Connection, profile: str) -> str | None:
    """The id under which its things are kept, even if it is deleted. "" finds the unnamed one."""
    query = "SELECT ifnull(same_as, id) FROM profiles WHERE id = ?"
    if not profile:
        query = f"SELECT id FROM profiles WHERE name = ? AND id IN {LIVING}"
    return next((found for (found,) in db.execute(query, (profile,)).fetchall()), None)


def known_ids(db: Connection) -> set[str]:
    return {each for (each,) in db.execute("SELECT id FROM profiles")}


def living_id(db: Connection, profile: str) -> str | None:
    found = find_id(db, profile)
    query = "SELECT 1 FROM profiles WHERE id = ? AND NOT deleted"
    return found if db.execute(query, (found,)).fetchall() else None


def every_profile(db: Connection) -> list[Profile]:
    """The oldest first, with the deleted ones. Their matches are not counted."""
    others = defaultdict(list)
    for other, own in db.execute("SELECT id, same_as FROM profiles WHERE same_as NOT NULL"):
        others[own].append(other)
    query = "SELECT id, name, picture, made, deleted FROM profiles WHERE same_as IS NULL"
    return [
        Profile(own, name, picture, 0, made, tuple(sorted(others[own])), bool(deleted))
        for own, name, picture, made, deleted in db.execute(f"{query} ORDER BY made, id")
    ]


def living_profiles(db: Connection) -> dict[str, Profile]:
    """Under all their ids."""
    living = (each for each in every_profile(db) if not each.deleted)
    return {key: each for each in living for key in (each.id, *each.other_ids)}


def counted_profiles(db: Connection) -> tuple[Profile, ...]:
    """The living ones, the oldest first."""
    counts = dict(db.execute("SELECT profile, count(*) FROM results GROUP BY profile"))
    living = (each for each in every_profile(db) if not each.deleted)
    return tuple(replace(each, matches=counts.get(each.id, 0)) for each in living)


def namesake(db: Connection, name: str) -> str | None:
    rows = db.execute(f"SELECT id, name FROM profiles WHERE id IN {LIVING}").fetchall()
    found = sorted((own != name, key) for key, own in rows if name_key(own) == name_key(name))
    return found[0][1] if found else None


def put_profile(db: Connection, profile: Profile) -> None:
    """Makes it, brings it back, or changes its label. A name that is taken gets a number."""
    own = find_id(db, profile.id) or profile.id
    before = db.execute("SELECT made, name, deleted FROM profiles WHERE id = ?", (own,)).fetchone()
    name = profile.name
    if not profile.deleted and (not before or before[1:] != (name, 0)):
        taken = db.execute(f"SELECT name FROM profiles WHERE id IN {LIVING} AND id != ?", (own,))
        name = free_name(name, [each for (each,) in taken], _("You"))
    made = (before and before[0]) or profile.made
    db.execute(_PUT, (own, name, profile.picture, made, None, profile.deleted))


def offer_picture(db: Connection, own: str, picture: str) -> None:
    db.execute("UPDATE profiles SET picture = ? WHERE id = ? AND picture = ''", (picture, own))


def make_known(db: Connection, profile: Profile) -> None:
    """For an id that this folder's own files use. If the table lacks it, the name decides."""
    if not find_id(db, profile.id):
        if same := namesake(db, profile.name):
            add_other_id(db, profile.id, same)
        else:
            put_profile(db, profile)


def add_other_id(db: Connection, other: str, own: str) -> None:
    own = find_id(db, own) or own
    db.execute(_PUT, (other, "", "", 0, own, False))
    db.execute("UPDATE profiles SET same_as = ? WHERE same_as = ?", (own, other))


def mark_deleted(db: Connection, own: str) -> None:
    db.execute(_PUT, (own, "", "", 0, None, True))
