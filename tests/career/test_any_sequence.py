"""Whatever is done on two laptops, in any order, nothing is lost, doubled or given to another."""

import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from random_play import random_states
from stocking import overview

from domino_desktop.ai.search.slices import finish
from domino_desktop.career.backup import backing_up
from domino_desktop.career.ratings import rating_changes
from domino_desktop.career.recognising import recognising
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Store
from domino_desktop.engine.games import rules_for
from domino_desktop.storage import files
from domino_desktop.storage.entries import Profile, name_key
from domino_desktop.storage.settings import Settings

NAMES = st.sampled_from(["Ana", "ANA", "Bo", ""])
ANY = st.integers(0, 11)


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    monkeypatch.setattr(files, "_flush_to_disk", lambda _descriptor: None)


@cache
def stages(number):
    """A match early, late and finished."""
    states = list(random_states(number, rules_for("Block", target=1, hand_size=3)))
    return states[0], states[-2], states[-1]


@dataclass
class Held:
    """What a laptop or a backup should hold, in the plainest terms."""

    people: list[set[str]] = field(default_factory=list)
    """Each living profile, as all the ids that are known to be that person."""
    deleted: list[set[str]] = field(default_factory=list)
    stages: dict[int, int] = field(default_factory=dict)
    """By match, how far it has come."""
    steps: set[tuple[str, str]] = field(default_factory=set)
    rated: set[tuple[str, int]] = field(default_factory=set)

    def copy(self):
        groups = [[set(each) for each in own] for own in (self.people, self.deleted)]
        return Held(*groups, dict(self.stages), set(self.steps), set(self.rated))

    def join(self, ids):
        met = [each for each in self.people + self.deleted if each & ids]
        self.deleted = [each for each in self.deleted if each not in met]
        self.people = [each for each in self.people if each not in met] + [ids.union(*met)]


class Laptops(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.stores = [Store(self.folder / name) for name in "ab"]
        self.helds, self.backups, self.seats, self.made = [Held(), Held()], [], [], 0

    store = property(lambda self: self.stores[0])
    held = property(lambda self: self.helds[0])

    def someone(self, choice):
        return self.store.profile(min(self.held.people[choice % len(self.held.people)]))

    @initialize(names=st.tuples(NAMES, NAMES, NAMES))
    def begin(self, names):
        self.make_profile(names[0])
        self.change_laptop()
        self.make_profile(names[1])
        self.make_profile(names[2])
        self.play(0, 1, 2)
        self.back_up()

    @rule()
    def change_laptop(self):
        self.store.close()
        self.stores = [self.stores[1], Store(self.store.folder)]
        self.helds.reverse()

    @rule(name=NAMES)
    def make_profile(self, name):
        self.made += 1
        self.held.join({self.store.set_profile(Profile(f"p{self.made}", name))})

    @precondition(lambda self: self.held.people)
    @rule(who=ANY, rival=st.none() | ANY, stage=st.integers(0, 2))
    def play(self, who, rival, stage):
        people = [self.someone(each).id for each in (who, rival) if each is not None]
        self.seats.append(list(dict.fromkeys(people)))
        self.save(len(self.seats) - 1, stage)

    @precondition(lambda self: any(stage < 2 for stage in self.held.stages.values()))
    @rule(choice=ANY)
    def play_on(self, choice):
        waiting = [number for number, stage in self.held.stages.items() if stage < 2]
        number = waiting[choice % len(waiting)]
        self.save(number, self.held.stages[number] + 1)

    def save(self, number, stage):
        match, seats = stages(number)[stage], self.seats[number]
        players = (*map(self.store.player, seats), *match.players[len(seats) :])
        self.store.save(f"m{number}", replace(match, players=players))
        self.held.stages[number] = stage
        if stage == 2 and len(seats) == 1:
            self.held.rated.add((seats[0], number))

    @precondition(lambda self: self.held.people)
    @rule(who=ANY, step=ANY)
    def learn(self, who, step):
        self.store.note_lesson(self.someone(who).id, str(step), done=True)
        self.held.steps.add((self.someone(who).id, str(step)))

    @precondition(lambda self: self.held.people)
    @rule(who=ANY, name=NAMES)
    def rename(self, who, name):
        self.store.set_profile(replace(self.someone(who), name=name))

    @precondition(lambda self: len(self.held.people) > 1)
    @rule(who=ANY, into=ANY)
    def merge(self, who, into):
        ids = self.someone(who).id, self.someone(into).id
        self.store.merge_profiles(*ids)
        self.held.join(set(ids))

    @precondition(lambda self: self.held.people)
    @rule(who=ANY)
    def delete_profile(self, who):
        self.store.delete_profile(self.someone(who).id)
        held = self.held
        held.deleted.append(ids := held.people.pop(who % len(held.people)))
        held.steps = {each for each in held.steps if each[0] not in ids}
        held.rated = {each for each in held.rated if each[0] not in ids}
        living = set().union(*held.people)
        for number, stage in list(held.stages.items()):
            seats = set(self.seats[number])
            if seats & ids and (stage < 2 or not seats & living):
                del held.stages[number]

    @precondition(lambda self: self.held.stages)
    @rule(choice=ANY)
    def delete_match(self, choice):
        number = list(self.held.stages)[choice % len(self.held.stages)]
        self.store.delete(f"m{number}")
        del self.held.stages[number]

    @rule()
    def back_up(self):
        path = self.folder / str(len(self.backups))
        finish(backing_up(self.store, path, Settings()))
        self.backups.append((path, self.held.copy()))

    @rule(choice=ANY, is_same=st.booleans())
    def restore(self, choice, is_same):
        (path, theirs), held = self.backups[-1 - choice % len(self.backups)], self.held
        arrivals = finish(recognising(self.store, path))
        for each in (each for each in arrivals if each.namesake and is_same):
            each.same_as = each.namesake
            held.join({each.profile.id, each.namesake.id})
        assert not finish(restoring(self.store, path, arrivals)).refused
        for ids in theirs.people:
            held.join(ids)
        known = set().union(*held.people, *held.deleted)
        held.deleted += [{each} for ids in theirs.deleted for each in ids - known]
        for number, stage in theirs.stages.items():
            held.stages[number] = max(stage, held.stages.get(number, 0))
        held.steps |= theirs.steps
        held.rated |= theirs.rated

    @invariant()
    def everyone_has_just_their_own(self):
        store, held = self.store, self.held
        profiles = store.profiles()
        assert sorted(sorted({p.id, *p.other_ids}) for p in profiles) == sorted(
            map(sorted, held.people)
        )
        assert len({name_key(each.name) for each in profiles}) == len(profiles)
        unfinished = {each.id: each.profiles for each in store.unfinished()}
        assert unfinished.keys() == {f"m{n}" for n, stage in held.stages.items() if stage < 2}
        for profile in profiles:
            ids = {profile.id, *profile.other_ids}
            own = Counter(f"m{n}" for n in held.stages if ids & set(self.seats[n]))
            found = [each.match_id for each in overview(store, profile.id).outcomes]
            assert own == Counter(found + [m for m in unfinished if profile.id in unfinished[m]])
            assert store.lessons_done(profile.id) == {s for who, s in held.steps if who in ids}
            changes = store.query(partial(rating_changes, profile=profile.id)).values()
            rated = sorted(each.match_id for family in changes for each in family)
            assert rated == sorted(f"m{number}" for who, number in held.rated if who in ids)
        for number in (number for number, stage in held.stages.items() if stage < 2):
            assert store.load(f"m{number}").rounds == stages(number)[held.stages[number]].rounds
        assert not store.take_notices()

    def teardown(self):
        for store in self.stores:
            store.close()
        shutil.rmtree(self.folder)


TestLaptops = Laptops.TestCase
TestLaptops.settings = settings(
    max_examples=25,
    stateful_step_count=30,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
