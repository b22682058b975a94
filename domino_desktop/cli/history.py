"""The `history` command: what the data folder holds, after any migration."""

import argparse
import json
import sys
from typing import Any

from domino_desktop.career.store import Store
from domino_desktop.cli.batch import say, use_language
from domino_desktop.storage.database import TROUBLE
from domino_desktop.storage.entries import DATE_FORMAT, NewerDataError, Summary
from domino_desktop.storage.notices import Notice, Topic, cause_of, notice_sentence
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
        lessons = {each.name: sorted(store.lessons_done(each.name)) for each in store.profiles()}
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
            "profiles": [{"name": name, "lessons": steps} for name, steps in lessons.items()],
        }
        say(json.dumps(held), sys.stdout)
    else:
        say(_listing([summary for summary, _winners in finished], unfinished, lessons), sys.stdout)
    return int(any(notice.topic in _INCOMPLETE for notice in notices))


def _finished(store: Store) -> tuple[list[tuple[Summary, list[int]]], list[Notice]]:
    """The oldest first, and without copies."""
    found, trouble = [], []
    try:
        for match in store.every_finished():
            copy = (match.fingerprint, *match.people)
            found.append((match.played, match.id, copy, match.summary(), match.winners))
    except TROUBLE as error:
        newer = isinstance(error, NewerDataError)
        topic, cause = (Topic.DATA_NEWER, "") if newer else (Topic.DATA_UNREADABLE, cause_of(error))
        trouble.append(Notice(topic, store.history_path, cause))
    firsts: dict[object, tuple[Summary, list[int]]] = {}
    for *_order, copy, summary, winners in sorted(found, key=lambda each: each[:2]):
        firsts.setdefault(copy, (summary, winners))
    return list(firsts.values()), trouble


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
    finished: list[Summary], unfinished: tuple[Summary, ...], lessons: dict[str, list[str]]
) -> str:
    def line(summary: Summary) -> str:
        scores = standings(Names.of(summary.rules, summary.players).sides, summary.scores)
        return f"  {_date_of(summary)}  {game_name(summary.rules.game)}  {scores}"

    def learner(name: str, count: int) -> str:
        steps = ngettext("{count} lesson step done", "{count} lesson steps done", count)
        return f"  {isolated(name) or _('You')}  {steps.format(count=count)}"

    done, open_, people = len(finished), len(unfinished), len(lessons)
    lines = [
        ngettext("{count} finished match", "{count} finished matches", done).format(count=done),
        *map(line, finished),
        ngettext("{count} unfinished match", "{count} unfinished matches", open_).format(
            count=open_
        ),
        *map(line, unfinished),
        ngettext("{count} profile", "{count} profiles", people).format(count=people),
        *(learner(name, len(steps)) for name, steps in lessons.items()),
    ]
    return "\n".join(lines)
