"""The `history` command: what the data folder holds, after any migration."""

import argparse
import json
import sys
from functools import partial
from typing import Any

from domino_desktop.career.store import Store
from domino_desktop.career.trophies import cabinet_of
from domino_desktop.cli.batch import say, use_language
from domino_desktop.storage.database import TROUBLE
from domino_desktop.storage.entries import DATE_FORMAT, NewerDataError, Profile, Summary
from domino_desktop.storage.notices import Notice, Topic, cause_of, notice_sentence
from domino_desktop.storage.profile_rows import living_profiles
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name
from domino_desktop.text.names import Names, isolated
from domino_desktop.text.words import standings

_INCOMPLETE = (Topic.DATA_NEWER, Topic.DATA_UNREADABLE)


def main(arguments: list[str]) -> int:
    """The exit status is 1 if some of the folder could not be read."""
    parser = argparse.ArgumentParser(
        prog="domino-desktop history", description="Say what the data folder holds."
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    as_json = parser.parse_args(arguments).json
    use_language(as_json=as_json)
    store = Store()
    try:
        unfinished = store.unfinished()
        shelf = Shelf(store.folder)
        begun = {step.item.partition("/")[0] for step in store.progress(LessonProgress)}
        wanted = (each.id for each in shelf.labels() if each.id in begun)
        packs = {key: pack for key in wanted if (pack := shelf.pack(key))}
        profiles = [_profile_facts(store, each, packs) for each in store.profiles()]
        finished, trouble = _finished(store)
    finally:
        store.close()
    notices = dict.fromkeys([*store.take_notices(), *trouble])
    for notice in notices:
        say(notice_sentence(notice), sys.stderr)
    if as_json:
        held = {
            "matches": [_facts(summary, winners) for summary, winners in finished],
            "unfinished": [_facts(summary, []) for summary in unfinished],
            "profiles": profiles,
        }
        say(json.dumps(held), sys.stdout)
    else:
        say(_listing([summary for summary, _winners in finished], unfinished, profiles), sys.stdout)
    return int(any(notice.topic in _INCOMPLETE for notice in notices))


def _finished(store: Store) -> tuple[list[tuple[Summary, list[int]]], list[Notice]]:
    """The oldest first."""
    found, trouble, living = [], [], store.query(living_profiles)
    try:
        for match in store.every_finished():
            found.append((match.played, Summary.of(match, living).checked(), list(match.winners)))
    except TROUBLE as error:
        newer = isinstance(error, NewerDataError)
        topic, cause = (Topic.DATA_NEWER, "") if newer else (Topic.DATA_UNREADABLE, cause_of(error))
        trouble.append(Notice(topic, store.history_path, cause))
    return [each[1:] for each in sorted(found, key=lambda each: each[0])], trouble


def _packs_begun(steps: list[LessonProgress], here: dict[str, Pack]) -> list[dict[str, Any]]:
    """A pack that is on this laptop has the last word on its title and its questions."""
    packs: dict[str, dict[str, Any]] = {}
    # A step of a pack begins with the pack's id, once that pack has been opened in this release.
    titles = {step.pack for step in steps if step.pack and "/" in step.item}
    for step in steps:
        if step.pack and ("/" in step.item or step.pack not in titles):
            key = step.item.partition("/")[0] if "/" in step.item else step.pack
            pack = here.get(key)
            begun = packs.setdefault(key, {"title": pack.title if pack else step.pack, "done": 0})
            if not pack or step.item in map(pack.step_id, pack.questions):
                begun["done"] += step.done
    return sorted(packs.values(), key=lambda each: each["title"])


def _profile_facts(store: Store, profile: Profile, packs: dict[str, Pack]) -> dict[str, Any]:
    steps = store.progress(LessonProgress, profile.id)
    return {
        "id": profile.id,
        "name": profile.name,
        "lessons": sorted(step.item for step in steps if step.done),
        "trophies": list(store.query(partial(cabinet_of, profile=profile.id)).earned),
        "stars": sum(each.stars for each in store.puzzles(profile.id)),
        "packs": _packs_begun(steps, packs),
    }


def _date_of(summary: Summary) -> str:
    return summary.began or summary.played.strftime(DATE_FORMAT)


def _facts(summary: Summary, winners: list[int]) -> dict[str, Any]:
    return {
        "game": summary.rules.game,
        "date": _date_of(summary),
        "names": [player.name for player in summary.players],
        "scores": summary.scores,
        "winners": [side + 1 for side in winners],
    }


def _listing(
    finished: list[Summary], unfinished: tuple[Summary, ...], profiles: list[dict[str, Any]]
) -> str:
    def line(summary: Summary) -> str:
        scores = standings(Names.of(summary.rules, summary.players).sides, summary.scores)
        return f"  {_date_of(summary)}  {game_name(summary.rules.game)}  {scores}"

    def learner(name: str, count: int) -> str:
        steps = ngettext("{count} lesson step done", "{count} lesson steps done", count)
        return f"  {isolated(name) or _('You')}  {steps.format(count=count)}"

    done, open_, people = len(finished), len(unfinished), len(profiles)
    lines = [
        ngettext("{count} finished match", "{count} finished matches", done).format(count=done),
        *map(line, finished),
        ngettext("{count} unfinished match", "{count} unfinished matches", open_).format(
            count=open_
        ),
        *map(line, unfinished),
        ngettext("{count} profile", "{count} profiles", people).format(count=people),
        *(learner(each["name"], len(each["lessons"])) for each in profiles),
    ]
    return "\n".join(lines)
