"""A seed's puzzles survive a small change to the words, and differ from one date to the next."""

import os
import random
import subprocess
from collections import Counter
from datetime import date, timedelta
from itertools import product

import pytest

from ladderdb import Rules, WordFilter
from tests.support import LADDERDB, database_of, ingest_scores

MONDAY = date(2027, 1, 4)
YEAR = 365
# A made-up list that is about as large and as well joined as English's words of four letters.
SPELLINGS = list(map("".join, product("bcdfglmnprst", "aeiou", "aeilnrst", "deklmnpst")))
SHUFFLED = random.Random(1).sample(SPELLINGS, len(SPELLINGS))
SCORES = dict.fromkeys(SHUFFLED[:1500], 90) | dict.fromkeys(SHUFFLED[1500:1700], 20)
UNLISTED = SHUFFLED[1700:]


@pytest.fixture(scope="module")
def db():
    with database_of(SCORES) as made_up:
        yield made_up


def year_of(db, *, avoid=()):
    return db.calendar(MONDAY, YEAR, steps=(3, 6), seed=1, rules=banning(*avoid))


@pytest.fixture(scope="module")
def year(db):
    return year_of(db)


def banning(*words):
    return Rules(words=WordFilter(avoid=words))


def days_changed(before, after):
    return sum(one.ladder != other.ladder for one, other in zip(before, after, strict=True))


def pairs(puzzles):
    return {frozenset((one.start, one.end)) for one in puzzles}


def test_one_more_ban_changes_at_most_a_tenth_of_a_year(db, year):
    [(busiest, _)] = Counter(word for day in year for word in day.ladder).most_common(1)
    for word in (year[0].start, year[0].end, year[6].ladder[2], year[100].start, busiest):
        after = year_of(db, avoid=[word])
        assert 0 < days_changed(year, after) <= YEAR / 10
        assert not any(word in day.ladder for day in after)


@pytest.mark.parametrize("word", UNLISTED[:4])
def test_one_more_word_changes_at_most_a_tenth_of_a_year(year, word):
    with database_of(SCORES | {word: 90}) as larger:
        assert days_changed(year, year_of(larger)) <= YEAR / 10


def test_banning_a_word_that_is_in_no_ladder_changes_no_pair(db, year):
    unused = sorted(set(SHUFFLED[:1500]).difference(*(day.ladder for day in year)))
    assert pairs(year_of(db, avoid=unused[:20])) == pairs(year)


@pytest.mark.parametrize("related", [False, True])
def test_two_weeks_with_one_seed_differ(english, related):
    weeks = [english.calendar(MONDAY + timedelta(n), 7, seed=1, related=related) for n in (0, 7)]
    assert len(pairs(weeks[0]) & pairs(weeks[1])) <= 2


def test_a_ban_leaves_the_other_puzzles_in_their_order(db):
    before = db.puzzles(count=50, seed=1)
    banned = before[0].start
    untouched = [one for one in before if banned not in one.ladder]
    after = db.puzzles(count=50, seed=1, rules=banning(banned))
    assert [one for one in after if one in untouched] == untouched


@pytest.mark.parametrize("related", [False, True])
def test_a_ban_changes_few_days_but_those_that_have_the_word(english, related):
    def year_without(*words):
        return english.calendar(MONDAY, YEAR, seed=1, related=related, rules=banning(*words))

    before = year_without()
    for word, days in Counter(word for day in before for word in day.ladder).most_common(2):
        after = year_without(word)
        assert days <= days_changed(before, after) <= min(2 * days, YEAR / 10)
        assert not any(word in day.ladder for day in after)
        assert len(pairs(after)) == YEAR


def test_a_ban_that_touches_no_day_changes_none_even_when_fresh_words_run_out(english):
    days = english.calendar(MONDAY, 90, topic="food", seed=1)
    assert any(day.repeats for day in days)
    assert english.calendar(MONDAY, 90, topic="food", seed=1, rules=banning("zymurgy")) == days


def test_with_many_bans_weeks_still_rise_ends_stay_fresh_and_a_longer_calendar_begins_alike(db):
    banned = SHUFFLED[:300]
    days = year_of(db, avoid=banned)
    assert not set(banned).intersection(word for day in days for word in day.ladder)
    assert len({end for day in days for end in (day.start, day.end)}) == 2 * YEAR
    for monday in range(0, YEAR, 7):
        levels = [day.difficulty for day in days[monday : monday + 7]]
        assert levels == sorted(levels)
    assert db.calendar(MONDAY, 10, steps=(3, 6), seed=1, rules=banning(*banned)) == days[:10]


def test_related_ends_rest_for_a_week(english):
    days = english.calendar(MONDAY, 140, seed=1, related=True)
    for at in range(len(days)):
        ends = [end for day in days[at : at + 7] for end in (day.start, day.end)]
        assert len(ends) == len(set(ends))


def test_a_ban_leaves_most_of_a_sheet_and_of_a_set_of_wheels(english):
    for kind, word_of in [
        ("ladders", lambda ladder: ladder["start"]),
        ("builder", lambda wheel: wheel["longest"][0]),
    ]:
        before = english.worksheet(kind, count=20, seed=1)
        ban = WordFilter(avoid=[word_of(before[0])])
        after = english.worksheet(kind, count=20, seed=1, words=ban)
        assert 14 <= sum(one in after for one in before) < 20


def test_a_seed_gives_the_same_puzzles_everywhere(db, year):
    assert [one.ladder for one in db.puzzles(count=2, seed=7)] == [
        ("mied", "lied", "lild", "lald", "lalp"),
        ("moak", "moam", "motm", "notm", "netm"),
    ]
    assert [day.ladder for day in year[:2]] == [
        ("cies", "ciel", "tiel", "tinl"),
        ("gues", "guel", "giel", "ciel"),
    ]


def test_the_order_of_a_list_and_of_pythons_sets_changes_nothing(tmp_path, year):
    path = ingest_scores(dict(reversed(SCORES.items())), tmp_path / "reversed.db").path
    line = f"calendar --from {MONDAY} --days {YEAR} --steps 3-6 --seed 1 --format plain --db"
    printed = subprocess.check_output(
        [*LADDERDB, *line.split(), path], env=os.environ | {"PYTHONHASHSEED": "12"}, text=True
    )
    assert printed.splitlines() == [f"{day.date} {day.start} {day.end}" for day in year]
