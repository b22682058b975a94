"""Class lists, as they are pasted and as their files are saved again."""

from dataclasses import replace
from pathlib import Path

import pytest
from classes import a_class

from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.teaching.class_list import Pupil, names_in, read_class, write_class
from domino_desktop.teaching.shelf import Shelf

GROUP = a_class()
TEXT = write_class(GROUP)


@pytest.mark.parametrize(
    "pasted",
    [
        "Ana Díaz\nBo Li",
        "\ufeff  Ana\N{NO-BREAK SPACE}Di\u0301az \r\n\r\n Bo  Li\r\n",
        "1. Ana Díaz\n2) Bo Li",
        "1\tAna\tDíaz\t\n2\tBo\tLi\t\n\t\t\n",
        "\u200e1. Ana Díaz\n\u202a\u202c\n\u200e2. Bo Li",
        "No.\tFirst name\tSurname\r\n1\tAna\tDíaz\r\n2\tBo\tLi\r\n",
        "Имя\nAna Díaz\nBo Li",
        "• Ana Díaz,\n- Bo Li;",
        '"Ana Díaz"\r"Bo Li"',
    ],
)
def test_names_are_read_as_they_are_pasted(pasted):
    assert names_in(pasted) == ["Ana Díaz", "Bo Li"]


@pytest.mark.parametrize("twin", ["ana", "An\u200ba", "Chloe\u0301"])
def test_two_pupils_cannot_have_one_name(twin):
    with pytest.raises(LessonError, match="Two pupils are called"):
        GROUP.with_pupils((*GROUP.pupils, Pupil(twin)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_saved_again_by_an_editor_reads_the_same(encoding):
    assert read_class(TEXT.replace("\n", "\r\n").encode(encoding)) == GROUP


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ana\nBo", "not a class list"),
        (TEXT[:-60], "damaged at line 35"),
        (TEXT.replace('"Bo"', '"ANA"'), "Two pupils are called ANA"),
        (TEXT.replace('"Bo"', '" "'), "Pupil 2: “name” must have"),
        (TEXT.replace(GROUP.pupils[1].id, GROUP.pupils[0].id), "used twice"),
        (TEXT.replace("format = 1", 'format = "1"'), "“format” must be a whole number"),
        (TEXT.replace("format = 1", "format = 2"), "newer release"),
        (TEXT + "#\n" * 50_000, "The limit is 100 kB"),
        (write_class(a_class(101)), "up to 100 pupils"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(LessonError, match=cause):
        read_class(text.encode())


def test_an_old_copy_never_replaces_a_newer_list(home):
    shelf, newer = Shelf(home), replace(GROUP, pupils=GROUP.pupils[:2], revision=5)
    for each in (GROUP, newer, GROUP):
        shelf.keep_class(each)
    assert shelf.classes() == [newer]


def test_the_sample_of_format_1_opens_whole():
    group = read_class((Path(__file__).parent / "formats" / "1.dominoclass").read_bytes())
    assert (group.name, group.revision) == ("4B, « les Écureuils »", 3)
    assert [(each.name, each.id[:4]) for each in group.pupils] == [
        ("Ana", "a3f1"),
        ("Илья", "09be"),
    ]
