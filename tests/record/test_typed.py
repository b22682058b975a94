"""Records as people send them: read as the clean one, read with a warning, or refused truly."""

import re
from pathlib import Path

import pytest

from domino_desktop import RecordError, read_record, write_record
from domino_desktop.cli import replay
from domino_desktop.engine.match import Level
from domino_desktop.record.reader import read_annotated

TYPED = Path(__file__).parent.parent / "cases/typed"
CLEAN = (TYPED / "clean.domino").read_text(encoding="utf-8")
MATCH = read_record(CLEAN)


def quoted(text, marks="> "):
    return "".join(marks + line for line in text.splitlines(keepends=True))


def changed(*pairs):
    text = CLEAN
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def moves_as(pattern):
    lines, names = iter(range(1, 99)), {"1": "North", "2": "South"}
    return re.sub(
        r"(?m)^(\d):",
        lambda seat: pattern.format(n=next(lines), s=seat[1], w=names[seat[1]]),
        CLEAN,
    )


@pytest.mark.parametrize("path", sorted(TYPED.glob("same/*")), ids=lambda path: path.stem)
def test_a_typed_form_is_the_clean_record_with_no_warning(path):
    record = read_annotated(path.read_bytes())
    clean = {
        "knock": path.read_text(encoding="utf-8").replace("knock", "pass"),
        "level-for-a-player": changed("Name 2: South", "Seat 2: 5"),
        "human-for-a-player": changed("Name 2: South", "Seat 2: person"),
        "scores-above-the-first-line": changed("Target", "Scores: 45 60\nTarget"),
    }.get(path.stem, CLEAN)
    assert (record.match, record.warnings) == (read_record(clean), ())


NO_DATES = ("14-15 March 2026", "March 14-15", "2026-13-01", "March 2026", "today", "9" * 500)
UNANSWERED = changed("1: 5-3 left\n", "")
SAME = [
    quoted(CLEAN, ">>"),
    quoted(quoted(CLEAN)).encode("utf-8-sig"),
    f"Date: Tue, 7 Apr 2026\nGame: our best\n\nAna wrote:\n{quoted(CLEAN)}\nNice!\n-- \nBo",
    quoted(changed("1: 5-3 left\n", "")) + "My reply is\n1: 5-3 left\nYours, Bo",
    quoted(changed("Target: 250", "Target: 99")) + CLEAN,
    quoted(changed("4-2 4-3", "4-2\n4-3")).replace("> 4-3", "4-3"),
    "Game: Muggins\nName 1: North\n" + changed("Game: Muggins\n", "", "Name 1: North\n", ""),
    "Target: 250\nDate: 2020-01-01\n" + CLEAN,
    "Date: 31 March 2026\n" + changed("Date", "# Date"),
    "Draw\nGame: club final\nAna v Bo, 6-4 on the night\nTime: 19:30\nRoom: 53\n" + CLEAN,
    f"Subject: I play 5-3 left\nNorth: well done\nOn 7/4/26 at 10:12, Bo wrote:\n{quoted(CLEAN)}",
    f"Nice 5-5!\nNorth: plays the 5-3 on the left\n{quoted(UNANSWERED)}",
    "1: 5-3 left\n> 1: draws 5-4\n" + quoted(UNANSWERED.replace("1: draw 5-4\n", ""), ">> "),
    *map(moves_as, ("{n}) {s}:", "({n}) {w}:", "{n} {s}:", "{n}.{s}:", "Move {n}: {w}:")),
    *map(moves_as, ("Seat {s}:", "P{s}:", "{n}. Player {s}:", "player #{s} :")),
    moves_as("{w}:").replace("North: 5", "NORTH: 5"),
    changed(
        "Hand 1", "North's hand", "Hand 2", "Hand South", "1: 5-5\n", "Leader: North\n1: 5-5\n"
    ),
    changed("Hand 1", "Player 1 hand", "Hand 2", "Hand #2"),
    changed("Name 2: South", "Player 2: South\nPlayer 2: casual"),
    changed("6-1 2-0", "6-1,\n  2-0", "Hand 2: ", "Hand 2:\n", "3-2 3-3", "3-\n2\n3-3\n"),
    re.sub(r"(\d)-(\d)\b", r"\1:\2", changed("4-2 4-3", "4-2\n4-3")),
    *(changed("Round 1", each) for each in ("Round # 1 # first", "ROUND No. 1", "Round 1.")),
    *(changed("North", each) for each in ("„North“", "« North »", "\u2018North’", '“North" # me')),
    *(
        changed("1: 5-5\n", f"1: 5-5{each}\n", "5-0 right", "5-0 right (10)")
        for each in (" 10", " (+10)", " [10]", " = 10", ", 10 points", " for 10", "+10", " - 10pts")
    ),
    *(
        changed("Target", f"Set: {each}\nTarget")
        for each in ("6-6", "[6|6]", "double-6", "Double Six set", "six", "D6", "28 tiles", "66")
    ),
    *(
        changed("2026-03-31", each)
        for each in (
            *(
                "31.03.2026",
                "3/31/2026",
                "3/31/26",
                "31-Mar-26",
                "2026/3/31",
                "20260331",
                "31-Mar-2026",
            ),
            *("March 31st, 2026", "Tue, 31 Mar 2026", "Tuesday the 31st of March 2026"),
            *("31 de marzo de 2026", "31 de março de 2026", "mardi 31 mars 2026"),
            *("31 марта 2026 года", "31. März 2026", "2026 March 31"),
        )
    ),
]


@pytest.mark.parametrize("text", SAME, ids=range(len(SAME)))
def test_a_sibling_of_a_typed_form_is_the_clean_record(text):
    record = read_annotated(text)
    assert (record.match, record.warnings) == (MATCH, ())


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("04/04/2026", "2026-04-04"),
        ("31/03/2026 7:30 pm", "2026-03-31 19:30"),
        ("31 March 2026 at 12 a.m.", "2026-03-31 00:00"),
        ("1er mai 2026 à 19h30", "2026-05-01 19:30"),
        ("2026-03-31T19:30:12+02:00", "2026-03-31 19:30"),
        ("Tue, 31 Mar 2026 19:30:12 +0200", "2026-03-31 19:30"),
        ("2026-3-4 7:05", "2026-03-04 07:05"),
    ],
)
def test_a_date_keeps_its_day_and_time(written, date):
    assert read_record(changed("2026-03-31", written)).date == date


def test_settings_above_the_first_line_count_where_the_header_is_silent():
    above = "Date: 2020-01-01\nFrom: Bo\nScores: 10 to 5\nReserve: 2\n"
    match = read_record(above + changed("Date", "# Date"))
    assert (match.opening_scores, match.rules.reserve, match.date) == ((10, 5), 2, "")


def test_player_gives_a_seat_its_level():
    assert (
        read_record(changed("Target", "Player 2: Master\nTarget")).players[1].level is Level.MASTER
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ((TYPED / "refused/rich-text.domino").read_bytes(), 1, "plain text"),
        ((TYPED / "refused/day-or-month.domino").read_bytes(), 6, "is the month"),
        ((TYPED / "refused/wrong-points.domino").read_bytes(), 12, "scores 10"),
        (b"PK\x03\x04\x14\x00word/document.xml", 1, "plain text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", 1, "plain text"),
        ("<html><p>Dominoes record 1</p>", 1, "plain text"),
        ((TYPED / "refused/two-days.domino").read_bytes(), 6, "not a date"),
        ((TYPED / "doubtful/year-first.domino").read_bytes(), 6, "is the year"),
        ((TYPED / "doubtful/windows-1250.domino").read_bytes(), 4, "UTF-8"),
        (changed("2026-03-31", "3.4.2026"), 6, "2026-03-04 or as 2026-04-03"),
        *((changed("2026-03-31", each), 6, "not a date") for each in NO_DATES),
        ("Target: 50\n" + CLEAN, 1, "twice"),
        ("Game: Block\n" + CLEAN, 1, "twice"),
        ("Reserve: soon\n" + CLEAN, 1, "cannot be"),
        ("Scores: 1 2 3\n" + CLEAN, 1, "each side"),
        ("Score: 45-60\n" + CLEAN, 1, "Did you mean “Scores”"),
        ("North: 5-3\n" + UNANSWERED, 1, "above the record"),
        ("Leader: 2\n" + CLEAN, 1, "above the record"),
        (f"1: 5-3 left\n{quoted(UNANSWERED)}2: 3-1 left", 1, "above the record"),
        (f"I play 5-3 left\n{quoted(UNANSWERED)}", 1, "not a hand or a move"),
        (f"{quoted(UNANSWERED)}North: I will try my 5-3", 15, "not a move"),
        (f"{quoted(UNANSWERED)}Nroth: 5-3 left", 15, "name of a player"),
        (f"{quoted(UNANSWERED)}pass", 15, "needs a seat"),
        (f"{quoted(CLEAN)}Reserve: 2", 16, "belongs in the header"),
        (changed("Name 2: South", "Player 2: Level 9"), 5, "cannot be"),
        (changed("Name 2: South", "Player 2: South (human)"), 5, "cannot be"),
        (changed("2026-03-31", "31 February 2026"), 6, "not a date"),
        (changed("5-3 left", "5-3 left (5)"), 15, "scores 0"),
        (changed("1: 5-5\n", "West: 5-5\n"), 12, "name of a player"),
        (changed("1: 5-5\n", "5-5\n"), 12, "needs a seat"),
        (changed("4-2 4-3", "4-2\n4-3 5-5"), 12, "dealt twice"),
        (changed("South", "North", "1: 5-5\n", "North: 5-5\n"), 12, "Two players"),
        (changed("Target", "Set: 12\nHand size: 7\nTarget", "5-5 5-3", "55 53"), 11, "like 6-4"),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_a_refusal_gives_the_true_cause(text, line, cause):
    with pytest.raises(RecordError, match=f"line {line}: .*{cause}"):
        read_record(text)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Север", "cp1251"), ("Ян", "koi8-r"), ("Νίκος", "cp1253"), ("太郎", "shift_jis")),
        *(("Dvořák", "cp1250"), ("Kovač", "cp1250"), ("Michał", "cp1250"), ("Çağla", "cp1254")),
        *(("José", "cp1252"), ("José", "mac_roman"), ("Müller", "cp850"), ("Toruń", "iso8859_2")),
    ],
)
def test_an_old_encoding_is_refused_with_its_line_and_how_to_save_it(name, encoding):
    with pytest.raises(RecordError, match=r"line 4: .*UTF-8"):
        read_record(changed("North", name).replace("\n", "\r\n").encode(encoding))


@pytest.mark.parametrize("pattern", ["#{s}:", "# {n}. {w}:", "## Player {s}:"])
def test_moves_that_are_all_comments_stay_comments_with_a_warning(pattern):
    with pytest.warns(UserWarning, match="line 12: .*comments"):
        assert read_record(moves_as(pattern)).round.events == ()


def test_a_remark_or_one_move_left_out_gives_no_warning():
    assert read_annotated(changed("1: 5-3", "# 1: 5-3")).warnings == ()
    assert read_annotated(CLEAN[: CLEAN.index("1: 5-5\n")] + "# Best: 5-5").warnings == ()


def test_a_command_warns_on_standard_error_and_goes_on(capsys):
    path = TYPED / "doubtful/commented-moves.domino"
    assert replay.main([str(path), "--json"]) == 0
    printed = capsys.readouterr()
    assert path.name in printed.err and "scores" in printed.out


@pytest.mark.parametrize("wrong", [None, 5, Path("match.domino"), [CLEAN], MATCH])
def test_reading_what_is_not_text_names_the_argument(wrong):
    with pytest.raises(TypeError, match=r"text must be .* str or bytes"):
        read_record(wrong)


@pytest.mark.parametrize("wrong", [None, CLEAN, MATCH.view(), MATCH.round], ids=range(4))
def test_writing_what_is_not_a_match_names_the_argument(wrong):
    with pytest.raises(TypeError, match="match must be a Match"):
        write_record(wrong)
