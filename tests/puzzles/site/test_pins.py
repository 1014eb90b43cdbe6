"""The ladders that a host chooses."""

import csv
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from tests.puzzles.site.reading import ends, files, puzzles

ONE_DAY = "site s --from 2027-02-14 --days 1 --games ladder"
FROM_FILE = "site s --games ladder --puzzles days.txt"
TWO_DAYS = {"2027-02-01": ("cold", "warm"), "2027-02-02": ("cat", "dog")}


def test_a_pin_stands_whatever_the_audience_and_may_be_given_again(cli):
    pinned = f"{ONE_DAY} --kids --pin 2027-02-14=Beer,WINE"
    assert cli(pinned).status == 0
    assert ends("s") == {"2027-02-14": ("beer", "wine")}
    assert cli(pinned).status == 0


def test_a_published_ladder_is_replaced_only_with_redo(cli):
    cli(f"{ONE_DAY} --pin 2027-02-14=cold,warm")
    before, other = files("s"), "site s --pin 2027-02-14=love,hate"
    assert "add --redo 2027-02-14:ladder." in cli(other).error
    assert files("s") == before
    said = cli(f"{other} --redo 2027-02-14:ladder").err
    assert "love to hate in 3 steps needs a word that is obscure" in said
    assert "was cold to warm, and is now love to hate" in said
    assert ends("s") == {"2027-02-14": ("love", "hate")}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--pin 2027-02-15=love,hate", "change that with --from and --days"),
        ("--pin 2027-02-14=love,hatx", "The pin for 2027-02-14: 'hatx'"),
        ("--pin 2027-02-14=love,cat", "The pin for 2027-02-14: "),
        ("--pin 2027-02-14=love,love", "starts and ends at 'love'"),
        ("--pin 2027-02-14=love,ugly --db modern", "The pin for 2027-02-14: There is no ladder"),
        ("--pin 2027-02-30=love,hate", "--pin takes a date and two words"),
        ("--pin 2027-02-14=love", "--pin takes a date and two words"),
        ("--pin 2027-02-14=love,hate --pin 2027-02-14=cat,dog", "2027-02-14 is pinned twice"),
    ],
)
def test_a_bad_pin_writes_nothing(cli, options, said):
    assert said in cli(f"{ONE_DAY} {options}").error
    assert not Path("s").exists()


def test_a_pin_needs_the_game(cli):
    assert "add it to --games" in cli("site s --games mini --pin 2027-02-14=love,hate").error


@pytest.mark.parametrize("form", ["text", "plain", "csv", "json"])
def test_a_calendar_is_taken_in_each_of_its_formats(cli, form):
    line = "calendar --from 2027-02-01 --days 2 --length 3 --related --seed 1 --answers --format"
    days = cli(f"{line} json").json
    Path("days.txt").write_text(cli(f"{line} {form}").out, encoding="utf-8")
    assert cli(FROM_FILE).err == ""
    found = puzzles("s", "ladder").items()
    assert [(day, one["start"], one["end"], one["par"], one["relation"]) for day, one in found] == [
        (day["date"], day["start"], day["end"], day["steps"], day["relation"]) for day in days
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Our term\n\nEnd;Start;Date\nwarm;Cold;2027.02.01\n;;\ndog;cat;2027.02.02\n",
        "date,start,end\r\n1 Feb 27,cold,warm\r\n2/2/27,cat,dog\r\n",
        'date,start,end\n"Monday, February 1, 2027",cold,warm\n2-Feb-27,cat,dog\n',
        "date\tstart\tend\n46419\tcold\twarm\n2027-02-02 00:00:00\tcat\tdog\n",
        "2027-02-01,cold,warm\n2027-02-02,cat,dog\n",
        "February\n- 2027-02-01 cold -> warm\n- 2027-02-02 Tue cat to dog\n",
    ],
)
def test_a_calendar_may_be_saved_in_many_ways(cli, text):
    Path("days.txt").write_text(text, encoding="utf-8-sig")
    cli(FROM_FILE)
    assert ends("s") == TWO_DAYS


def test_a_calendar_may_be_a_workbook(cli):
    book = openpyxl.Workbook()
    book.active.append(["date", "start", "end"])
    for day, pair in TWO_DAYS.items():
        book.active.append([datetime.fromisoformat(day), *pair])
    book.save("days.xlsx")
    cli("site s --games ladder --puzzles days.xlsx")
    assert ends("s") == TWO_DAYS


def test_edits_are_kept_and_what_they_made_stale_is_not(cli):
    old = ["6", "line fine file fill fell feel reel", "both used for fishing"]
    with Path("days.txt").open("w", newline="") as file:
        csv.writer(file).writerows(
            [
                ["date", "start", "end", "steps", "ladder", "relation"],
                ["2027-02-01", "cold", "card", *old],
                ["2027-02-02", "cat", "dog", "3", "", "<b>Ann's</b>, pets"],
                ["2027-02-03", "cold", "warm"],
                ["2027-03-01", "cold", "warm"],
            ]
        )
    notes = cli(f"{FROM_FILE} --days 3 --pin 2027-02-03=dog,cat").err
    assert "line 2: par for cold to card is 2, not 6." in notes
    assert "line 2: left out 'both used for fishing'" in notes
    assert "Left out the calendar's 2027-03-01." in notes
    assert "A pin replaces the calendar's ladder on 2027-02-03." in notes
    assert "cat and dog are also the ends on 2027-02-03." in notes
    first, second, _ = puzzles("s", "ladder").values()
    assert (first["par"], first["relation"], second["relation"]) == (2, None, "<b>Ann's</b>, pets")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "Found no dated ladders"),
        ("date,start,end\n2027-02-01,cold,\n", "line 2: the end is missing"),
        ("date,start,end\n2027-02-30,cold,warm\n", "line 2: '2027-02-30' is not a date"),
        ("date,start,end\n1/2/2027,cold,warm\n", "may be 2027-02-01 or 2027-01-02"),
        ("2027-02-01 cold warm\n2027-02-02 Tue\n", "line 2: '2027-02-02 Tue' is not a date and"),
        ("2027-02-01 cold warm\n2027-02-02 cold wxyz\n", "line 2: 'wxyz'"),
        ("2027-02-01 cold warm\n2027-02-01 cat dog\n", "line 2: 2027-02-01 already has a ladder"),
        ("date,start,end\n2/1/27,cold,warm\n2/2/27,cat,dog\n", "with the year first"),
        ('[\n{"date": "2027-02-01", "start": "cold", "end": null}]', "line 2: the end is missing"),
        ('[\n{"date": "2027-02-01",}]', "not valid JSON at line 2"),
    ],
)
def test_a_bad_calendar_names_its_line_and_writes_nothing(cli, text, said):
    Path("days.txt").write_text(text)
    assert said in cli(FROM_FILE).error
    assert not Path("s").exists()
