"""The `history` command."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

from classes import a_pack

from domino_desktop.__main__ import main
from domino_desktop.career.store import Store
from domino_desktop.teaching.shelf import Shelf

FIXTURE = Path(__file__).parents[1] / "storage" / "formats" / "1-played"


def test_it_lists_what_the_first_release_stored(home, capsys):
    shutil.copytree(FIXTURE, home)
    assert main(["history", "--json"]) == 0
    held = json.loads(capsys.readouterr().out)
    assert {**held["matches"][5], "date": ""} == {
        "game": "All Fives",
        "date": "",
        "names": ["Zoë", "Илья"],
        "scores": [15, 50],
        "winners": [2],
    }
    assert [(each["game"], each["winners"]) for each in held["unfinished"]] == [("Muggins", [])]
    first = held["profiles"][0]
    assert (first["name"], first["lessons"]) == ("Zoë", ["blank", "doublet", "halves"])
    assert main(["history"]) == 0
    assert "8 finished matches" in capsys.readouterr().out


def test_it_gives_each_profiles_id_trophies_stars_and_packs(home, capsys):
    shutil.copytree(FIXTURE.with_name("1.2.1"), home)
    runs = []
    for _ in range(2):
        main(["history", "--json"])
        runs.append(
            {each["name"]: each for each in json.loads(capsys.readouterr().out)["profiles"]}
        )
    profiles = runs[0]
    assert profiles == runs[1]
    assert len({each["id"] for each in profiles.values()}) == 6
    assert (profiles["Zoë"]["stars"], profiles["Zoë"]["packs"]) == (6, [])
    assert {"blocker", "win"} <= set(profiles["Bob"]["trophies"])
    assert [profiles[name]["packs"] for name in ("Илья", "Mia")] == [
        [{"title": "Pack 3", "done": done}] for done in (2, 1)
    ]


def test_a_question_that_was_removed_from_its_pack_is_not_counted(home, capsys):
    store, pack = Store(), a_pack(3)
    for question in pack.questions:
        store.note_lesson("", pack.step_id(question), done=True, in_pack=("Q", pack.title, 0))
    Shelf(home).keep_pack(replace(pack, title="Shorter", questions=pack.questions[1:]))
    main(["history", "--json"])
    (profile,) = json.loads(capsys.readouterr().out)["profiles"]
    assert profile["packs"] == [{"title": "Shorter", "done": 2}]


def test_it_makes_no_folder_where_there_is_none(home, capsys):
    assert main(["history", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"matches": [], "unfinished": [], "profiles": []}
    assert not home.exists()


def test_it_tells_of_a_history_that_it_cannot_read(home, capsys):
    path = shutil.copytree(FIXTURE, home) / "history.sqlite"
    data = path.read_bytes()
    path.write_bytes(newer := data[:63] + b"\x09" + data[64:])
    assert main(["history", "--json"]) == 1
    assert capsys.readouterr().err.count("newer release") == 1
    assert path.read_bytes() == newer
