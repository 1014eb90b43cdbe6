"""The cookbook's subtler queries, against brute force."""

import re
from itertools import product

from hypothesis import given, settings

from tests import naive
from tests.support import ROOT, database_of, scored_lists

MANUAL = (ROOT / "docs" / "sql.md").read_text(encoding="utf-8")


def recipe(title):
    return re.search(rf"^{title}.*:\n\n```sql\n((?s:.*?))```", MANUAL, re.MULTILINE)[1]


@settings(max_examples=20)
@given(scored_lists("abcé", 4, 4, most=40))
def test_the_missing_words_are_those_with_most_neighbours(scores):
    missing = set(map("".join, product(set("".join(scores)), repeat=4))) - scores.keys()
    joined = [(new, sum(naive.is_step(new, word) for word in scores)) for new in missing]
    best = sorted((row for row in joined if row[1]), key=lambda row: (-row[1], row[0]))
    with database_of(scores) as db:
        assert list(db.sql(recipe("The missing words"))) == best[:10]


def test_a_missing_word_counts_neighbours_that_share_no_stored_pattern():
    with database_of(["bold", "card", "cord", "colt", "cola", "wild"]) as db:
        assert next(db.sql(recipe("The missing words"))) == ("cold", 4)


def test_two_lists_are_compared_both_ways():
    with database_of(["cold", "cord", "bold"]) as db, database_of(["cold", "warm"]) as new:
        only, degrees = (
            list(db.sql(recipe(title), attach={"new": new.path}))
            for title in ("The words that only one", "The words that gain or lose")
        )
    assert only == [("bold", "only here"), ("cord", "only here"), ("warm", "only there")]
    assert degrees == [("cold", 2, 0)]
