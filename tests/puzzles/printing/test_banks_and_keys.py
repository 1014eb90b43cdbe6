"""A word bank gives no answer away, and a key is whole and easy to mark from."""

import re
from collections import Counter

import pytest

import ladderdb
from ladderdb.puzzles.document import answers_of

WORDS = ["light", "night", "sight", "train", "plant", "garden", "at"]


def banks_in(html):
    banks = re.findall(r'<div class="bank">.*?</div>', html, re.DOTALL)
    return [re.findall(r"<li[^>]*>(.*?)</li>", bank) for bank in banks]


@pytest.mark.parametrize("kind", ["crisscross", "scramble", "mini", "long-ladder", "ladders"])
def test_one_word_with_no_clue_has_gaps_and_two_have_a_bank(english, kind):
    puzzle = english.worksheet(kind, own=WORDS, kids=True, seed=1)[0]
    first, second, *_ = answers_of(puzzle)
    first["clue"] = ""
    html = ladderdb.sheet([puzzle])
    (gaps,) = re.findall(r'"Fill the gaps: ([^"]*)"', html)
    assert re.fullmatch(gaps.replace(" ", "").replace("_", "."), first["word"])
    assert gaps.count("_") == len(first["word"]) // 2
    assert banks_in(html) == []
    assert "word bank" not in html.partition("<body")[2].lower()

    second["clue"] = ""
    html = ladderdb.sheet([puzzle])
    assert banks_in(html) == [sorted([first["display"], second["display"]])]
    assert "Fill the gaps" not in html


def test_missing_letters_are_not_given_away_for_want_of_a_clue(english):
    html = ladderdb.sheet(english.worksheet("gaps", own=["zorble", "garden"], seed=1))
    assert (banks_in(html), "Fill the gaps" in html) == ([], False)


def test_no_length_of_a_crisscrosss_bank_has_one_word(english):
    (puzzle,) = english.worksheet("crisscross", own=WORDS, word_bank=True, seed=1)
    banks = banks_in(ladderdb.sheet([puzzle]))
    assert min(map(len, banks)) > 1
    assert sorted(word for bank in banks for word in bank) == sorted(puzzle["used"])


@pytest.mark.parametrize("word_bank", [False, True])
def test_a_crisscrosss_key_lists_its_answers_by_number(english, word_bank):
    (puzzle,) = english.worksheet("crisscross", own=WORDS, word_bank=word_bank, seed=1)
    lists = ladderdb.sheet([puzzle]).partition("Across:")[2].split("Down:")
    for direction, text in zip(("across", "down"), lists, strict=True):
        entries = (one for one in puzzle["entries"] if one["direction"] == direction)
        listed = re.findall(r"(\d+)&nbsp;<bdi>(\w+)", text)
        assert listed == [(str(one["number"]), one["display"]) for one in entries]


def strays(puzzle, db):
    """The key's words in -s whose singular is listed and on the wheel, but is not in the key."""
    plurals = (word for word in puzzle["words"] if re.search("[^su]s$", word))
    return [
        word
        for word in plurals
        if len(base := word[:-1]) >= puzzle["shortest"]
        and Counter(base) <= Counter(puzzle["letters"])
        and base not in puzzle["words"]
        and base in db
        and (db.word(base).score or 0) >= 70
        and word not in ("news", "pants")
    ]


@pytest.mark.parametrize("kids", [True, False])
def test_a_builders_key_never_has_reeds_without_reed(english, kids):
    puzzles = english.worksheet("builder", kids=kids, count=60, seed=1)
    puzzles += english.worksheet("builder", own=["reeds", "deserts"], kids=kids, count=5, seed=1)
    assert any("reeds" in one["words"] for one in puzzles)
    assert [word for one in puzzles for word in strays(one, english)] == []


def test_the_base_of_a_teachers_word_is_in_the_key_however_hard(english):
    (puzzle,) = english.worksheet("builder", own=["tenets"], kids=True, seed=1)
    assert {"tenet", "tenets"} <= set(puzzle["words"])
