"""Audiences, related ends and topics, where puzzles are set."""

from datetime import date
from itertools import groupby

import pytest

import ladderdb
from ladderdb import Rules, WordFilter
from ladderdb.core import audiences, us_uk
from tests.support import book, database_of

BOOK = book()
MONDAY = date(2027, 1, 4)


def for_audience(audience):
    return Rules(words=WordFilter(audience=audience))


def is_for_a_family(puzzle):
    return all(audiences.suits(word, "family") for word in puzzle.ladder)


def rises_through_each_week(days):
    weeks = (list(week) for _, week in groupby(days, lambda day: day.date.isocalendar()[:2]))
    return all(week == sorted(week, key=lambda day: day.difficulty) for week in weeks)


def test_each_audience_allows_less_than_the_last(english):
    def found(audience):
        return {one.word for one in english.crossword("p???", words=WordFilter(audience=audience))}

    every, clean, family, kids = map(found, ("any", "clean", "family", "kids"))
    assert every > clean > family > kids
    assert ("piss" in every - clean, "porn" in clean - family, "pony" in kids) == (True,) * 3


def test_clean_and_an_audience_are_one_choice(cli):
    def found(options):
        return cli(f"crossword p??? --db english --format plain {options}").lines

    assert found("--clean") == found("--audience clean")
    assert found("--no-clean") == found("--audience any") == found("")
    assert "give only one" in cli("crossword p??? --no-clean --audience kids").error
    assert "leave out" in cli("worksheet ladders --kids --audience family").error
    assert "give only one" in cli("worksheet ladders --kids --no-clean").error


def test_puzzles_calendars_and_sheets_suit_a_family_unless_told_otherwise(english):
    assert not all(
        map(is_for_a_family, english.puzzles(count=1500, seed=1, rules=for_audience("clean")))
    )
    assert all(map(is_for_a_family, english.puzzles(count=1500, seed=1)))
    assert all(map(is_for_a_family, english.calendar(MONDAY, 365, seed=1)))
    sheet = english.worksheet("ladders", count=50, seed=1)
    assert all(audiences.suits(word, "family") for one in sheet for word in one["ladder"])


@pytest.mark.parametrize("seed", range(4, 9))
def test_a_childrens_sheet_has_only_childrens_words_and_the_books_clues(english, web2, seed):
    for db in (english, web2):
        for one in db.worksheet("ladders", count=6, kids=True, seed=seed):
            assert {BOOK[word].audience for word in one["ladder"]} == {"kids"}
            rungs = one["ladder"][1:-1]
            assert one["clues"] == [us_uk.respelled_clue(BOOK[word].clue, word) for word in rungs]
            assert one["steps"] == db.solve(one["start"], one["end"]).steps


def test_a_teachers_own_words_stand_whatever_the_audience(english):
    [one] = english.worksheet("ladders", steps=(2, 6), seed=1, kids=True, own=["beer", "bold"])
    assert {one["start"], one["end"]} == {"beer", "bold"}


def test_a_hint_suits_a_family_but_a_player_may_type_any_word():
    with database_of(dict.fromkeys(["born", "porn", "pork", "corn", "cork", "the"], 90)) as db:
        game = db.play("born", "pork")
        assert (game.par, game.hint()[1], game.move("porn")) == (2, "corn", None)


def test_an_offensive_rung_ranks_last_among_equally_short_ladders(english):
    ladders = list(english.ladders("black", "white"))
    is_offensive = [not ladderdb.offensive_words().isdisjoint(ladder) for ladder in ladders]
    assert is_offensive == sorted(is_offensive)
    assert set(is_offensive) == {False, True}
    pairs = [("black", "white")] * 50  # enough for a batch to solve them together
    assert {one.ladder for one in english.batch(pairs)} == {ladders[0]}


def test_a_year_of_related_ends_repeats_no_pair_and_rises_through_each_week(cli, english):
    days = english.calendar(MONDAY, 365, seed=1, related=True)
    assert len({frozenset((day.start, day.end)) for day in days}) == 365
    assert rises_through_each_week(days)
    assert all(day.relation and is_for_a_family(day) for day in days)
    assert [day.steps for day in days] == [one.steps for one in english.batch(map(ends, days))]
    assert english.calendar(MONDAY, 10, seed=1, related=True) == days[:10]
    later = english.calendar(MONDAY, 365, seed=2, related=True, exclude=days)
    assert later
    assert not {frozenset(ends(day)) for day in later} & {frozenset(ends(day)) for day in days}


def ends(puzzle):
    return puzzle.start, puzzle.end


@pytest.mark.parametrize("command", ["puzzle --db english", "calendar", "worksheet ladders"])
def test_related_adds_the_relation(cli, command):
    first = cli(f"{command} --related --seed 1 --format json").json[0]
    assert first["relation"] in cli(f"{command} --related --seed 1").out
    assert "relation" not in cli(f"{command} --seed 1 --format json").json[0]


def test_another_list_has_the_pairs_that_work_there_and_says_when_they_run_out(cli, ingest):
    ingest("cold\ncord\nword\nworm\nwarm\nhead\ntail\n")
    outcome = cli(f"puzzle --related --count 2 --format json --db {ingest.report.path}")
    assert (outcome.status, [one["end"] for one in outcome.json]) == (1, ["warm"])
    assert "related pairs ran out" in outcome.err


@pytest.mark.parametrize(
    "command", ["puzzle --db english --count 3", "calendar", "worksheet ladders"]
)
def test_a_topic_gives_the_ends(cli, command):
    found = cli(f"{command} --topic Animal --seed 1 --format json").json
    assert all("animals" in BOOK[one[end]].topics for one in found for end in ("start", "end"))
    assert "animals, art, birds" in cli(f"{command} --topic dragons").error
