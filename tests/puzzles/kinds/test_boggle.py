"""Sheets of boards, and above all those that are built round a list or a topic."""

import random

import pytest

import ladderdb
from tests.support import database_of

WORDS = ["light", "night", "bright", "they", "said", "friend", "because", "school", "water"]


def can_trace(rows, letters, path=()):
    if not letters:
        return True
    return any(
        can_trace(rows, letters.removeprefix(tile), (*path, (r, c)))
        for r, row in enumerate(rows)
        for c, tile in enumerate(row)
        if letters.startswith(tile)
        and (r, c) not in path
        and (not path or max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1)
    )


def test_boards_from_any_list_have_their_words_and_nothing_offensive(english):
    chance, everyday = random.Random(1), ladderdb.WordFilter(min_score=85, proper=False, clean=True)
    pool = [one.word for one in english.crossword("*", length=(3, 9), words=everyday)]
    offensive = ladderdb.offensive_words()
    for seed in range(6):
        own, size = chance.sample(pool, chance.randint(1, 25)), 4 + seed % 2
        boards = english.worksheet("boggle", own=own, count=5, size=size, seed=seed)
        assert len({one["board"] for one in boards}) == 5
        for one in boards:
            rows, letters = one["rows"], set(one["board"])
            assert one["used"] == [word for word in own if can_trace(rows, word)] != []
            assert len(one["used"]) + len(one["left_out"]) == len(own)
            assert set(one["used"]) <= set(one["words"])
            assert len(one["words"]) >= 30
            assert all(can_trace(rows, word) for word in one["words"])
            inside_own = " ".join(word + " " + word[::-1] for word in one["used"])
            possible = [word for word in offensive if set(word) <= letters]
            assert all(word in inside_own for word in possible if can_trace(rows, word))


def test_a_few_boards_hold_a_whole_list(english):
    boards = english.worksheet("boggle", own=WORDS, count=4, kids=True, seed=1)
    assert {word for one in boards for word in one["used"]} == set(WORDS)
    assert "of your spelling words?" in ladderdb.sheet(boards)


@pytest.mark.parametrize(
    "word", ["February", "don't", "ice cream", "queen", "Iraq", "grass", "zzq"]
)
def test_a_teachers_word_stands(english, word):
    [one] = english.worksheet("boggle", own=[word, "cat", "dog"], min_words=10, seed=1)
    assert word in one["used"]
    assert can_trace(one["rows"], "".join(filter(str.isalpha, word.lower())))


def test_a_word_that_no_board_can_have_is_named_with_its_reason(cli):
    outcome = cli("worksheet boggle --words - --seed 1", "cat\nox\nuncharacteristically\n")
    assert outcome.status == 0
    assert "ox (under 3 letters long)" in outcome.err
    assert "uncharacteristically (too long for the board)" in outcome.err
    refused = cli("worksheet boggle --words - --seed 1", "ox\n")
    assert (refused.status, "3 to 10 letters" in refused.err) == (1, True)


def test_a_small_list_says_what_would_work_and_does_not_wait_for_the_time_out():
    with database_of({"кот": 90, "ток": 90, "рот": 90}) as db:
        with pytest.raises(ladderdb.InputError, match="No suitable board with 30 words"):
            db.worksheet("boggle", own=["крот"], seed=1)
        [one] = db.worksheet("boggle", own=["крот"], min_words=2, seed=1)
    assert {"крот", "рот"} <= set(one["words"])


def test_a_topics_words_are_on_every_board(english):
    for one in english.worksheet("boggle", topic="animals", count=3, seed=1):
        assert len(one["used"]) >= 3
        assert set(one["used"]) <= set(one["words"])
        assert all("animals" in english.define(word).topics for word in one["used"])
        assert one["left_out"] == []


def test_without_words_a_seed_gives_the_shaken_boards(english):
    boards = english.boards(count=2, min_words=30, seed=3, words=english.familiar())
    documents = english.worksheet("boggle", count=2, seed=3)
    assert [(one["board"], one["words"]) for one in documents] == [
        (str(one.board), list(one.words)) for one in boards
    ]


def test_clues_get_a_note(cli):
    outcome = cli("worksheet boggle --count 1 --seed 1 --clues -", "cat,My pet\n")
    assert (outcome.status, "--clues is of no use" in outcome.err) == (0, True)
