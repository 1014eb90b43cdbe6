"""A seeded sheet survives the ban of a word that it does not have."""

import json

import pytest

from ladderdb import WordFilter
from ladderdb.puzzles.document import words_of

FOODS = ("bread", "cake", "soup", "rice", "lemon", "onion", "melon", "salad")


def sheet_without(db, kind, *banned, seed=1, **options):
    return db.worksheet(kind, seed=seed, words=WordFilter(avoid=banned), **options)


def absent_from(sheet):
    return next(word for word in FOODS if word not in json.dumps(sheet).lower())


def words_in(puzzle):
    return {one["word"] for one in words_of(puzzle)}


@pytest.mark.parametrize("kind", ["search", "scramble", "gaps", "match", "crisscross", "week"])
def test_banning_a_word_that_is_not_on_a_sheet_changes_nothing(english, kind):
    before = sheet_without(english, kind)
    assert sheet_without(english, kind, absent_from(before)) == before


@pytest.mark.parametrize("kind", ["search", "scramble", "gaps", "match"])
def test_a_ban_changes_only_the_page_that_has_the_word_and_keeps_its_other_words(english, kind):
    first, second = sheet_without(english, kind, count=2)
    banned = min(words_in(first) - words_in(second))
    changed, same = sheet_without(english, kind, banned, count=2)
    assert (words_in(first) - words_in(changed), same) == ({banned}, second)


@pytest.mark.parametrize(
    ("kind", "topic"), [("mini", None), ("mini", "food"), ("boggle", "food"), ("long-ladder", None)]
)
def test_a_search_seldom_changes_for_a_word_that_it_did_not_keep(english, kind, topic):
    def survives(seed):
        before = sheet_without(english, kind, seed=seed, topic=topic)
        return sheet_without(english, kind, absent_from(before), seed=seed, topic=topic) == before

    assert sum(map(survives, range(5))) >= 3
