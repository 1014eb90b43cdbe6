"""What a class's age changes, on every kind of sheet."""

import json

import pytest

from ladderdb.core import word_book
from ladderdb.puzzles.catalogue import SHEETS
from ladderdb.puzzles.document import words_of

PHONICS = ["ship", "shop", "chip", "chop", "fish", "much", "thin", "that"]


def added_words(documents):
    asked = {word["word"] for one in documents for word in words_of(one)}
    return asked.union(*(one.get("ladder", ()) for one in documents)) - set(PHONICS)


@pytest.mark.parametrize("own", [PHONICS, None])
@pytest.mark.parametrize("kind", ["week", *SHEETS])
def test_the_youngest_get_every_kind_in_the_easiest_words(english, kind, own):
    documents = english.worksheet(kind, own=own, age=5, seed=1)
    entries = [word_book.entry_for(word) for word in added_words(documents)]
    assert documents
    assert [one.word for one in entries if one.score < 90 or one.audience != "kids"] == []


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("age", [5, 6])
def test_a_class_learning_ship_gets_a_short_ladder_of_short_words(english, age, seed):
    [ladder] = english.worksheet("long-ladder", own=PHONICS, age=age, seed=seed)
    assert 4 <= len(ladder["rungs"]) <= 6
    assert max(map(len, ladder["ladder"])) <= 5
    assert len(ladder["used"]) >= 3


def test_the_sizes_grow_with_the_age(english):
    def sizes(age):
        search, ladder, wheel = (
            english.worksheet(kind, own=PHONICS, age=age, seed=1)[0]
            for kind in ("search", "long-ladder", "builder")
        )
        [gaps] = english.worksheet("gaps", own=["hippopotamus"], age=age, seed=1)
        missing = gaps["items"][0]["shown"].count("_")
        grid = len(search["rows"]), search["directions"]
        return *grid, len(ladder["rungs"]), len(wheel["letters"]), missing

    assert all(young < old for young, old in zip(sizes(5), sizes(12), strict=True))


def test_an_option_that_is_typed_wins_over_the_age(english):
    [search] = english.worksheet("search", own=PHONICS, age=5, size=12, directions=8, seed=1)
    assert (len(search["rows"]), search["directions"]) == (12, 8)


def test_kids_is_age_nine(cli):
    line = "worksheet week --words - --seed 1 --format json"
    kids, nine, six = (
        json.loads(cli(f"{line} {option}", "\n".join(PHONICS)).out)
        for option in ("--kids", "--age 9", "--age 6")
    )
    assert kids == nine != six
    assert "crisscross" not in [page["kind"] for page in six]
