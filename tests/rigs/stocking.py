"""Stores with something in them, and short questions to ask of one."""

from dataclasses import replace

from random_play import random_match, random_position

from domino_desktop.career import history
from domino_desktop.career.store import Store
from domino_desktop.engine.games import rules_for
from domino_desktop.storage.entries import Profile

RULES = rules_for("Muggins", target=40)
PLAYING = random_position(1, rules_for("Draw"))


def overview(store, profile="", **chosen):
    return store.query(lambda db: history.overview(db, history.Filter(profile, **chosen)))


def played(store, profile=""):
    return overview(store, profile).played


def topics(store):
    return [notice.topic for notice in store.take_notices()]


def named(match, *names):
    """With people of those names in the first seats. Each name is its profile's id too."""
    people = [replace(match.players[0], name=name, level=None, profile=name) for name in names]
    return replace(match, players=(*people, *match.players[len(names) :]))


def add_people(store, *names, picture=""):
    """Each name is its profile's id too."""
    for name in names:
        store.set_profile(Profile(name, name, picture))
    return store


def names_of(store):
    return {each.name: each.id for each in store.profiles()}


def filled(count=5, folder=None):
    store = Store(folder)
    for seed in range(count):
        store.save(f"m{seed}", random_match(seed, RULES))
    store.save("open", PLAYING)
    store.note_lesson("", "halves", done=True)
    return store
