"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

from domino_desktop import read_record
from domino_desktop.__main__ import main

ROOT = Path(__file__).parent.parent


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]


def test_the_python_example_runs(little_work):
    names = {}
    exec(example("commands.md", "python"), names)
    assert len(read_record(names["text"]).round.events) == 2


def test_the_example_record_scores_as_its_comment_says():
    assert read_record(example("records.md", "")).round.events[0].awards[0].gained == 10


def test_the_example_of_replay_prints_what_the_manual_shows(tmp_path, capsys):
    (path := tmp_path / "match.domino").write_text(example("records.md", ""))
    main(["replay", str(path)])
    assert capsys.readouterr().out == example("commands.md", "console").partition("\n")[2]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors(target), (page.name, name, anchor)
