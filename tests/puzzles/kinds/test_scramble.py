"""`worksheet scramble`, checked by a validator that shares no code with the setter."""

import html
import random
import re
from pathlib import Path

import pytest

import ladderdb
from ladderdb.core.audiences import barred_by_accident
from tests.support import database_of

RUDE = barred_by_accident("family")
AWKWARD = ["February", "don't", "ice cream", "level", "tea", "eat", "ate", "stop", "pots", "at"]
AWKWARD += ["on", "no", "café", "class", "shit", "this", "internationalisation", "a", "aaa", "flog"]


@pytest.fixture(scope="module")
def listed(english):
    return {word for (word,) in english.sql("SELECT word FROM words")}


@pytest.fixture(scope="module")
def everyday(english):
    sql = "SELECT word FROM words WHERE score >= 90 AND NOT proper AND NOT phrase AND length < 10"
    return sorted(word for (word,) in english.sql(sql))


def validate(puzzle, listed, own=()):
    items = puzzle["items"]
    spelled = {re.sub(r"\W", "", word.lower()) for word in own}
    assert len({item["letters"] for item in items}) == len(items) > 0
    for item in items:
        jumble = item["letters"]
        assert sorted(jumble) == sorted(item["word"])
        assert jumble != item["word"]
        assert not any(jumble in words for words in (listed, spelled, RUDE))
        if len(jumble) > 4:
            assert not [word for word in RUDE if word in jumble]
    if own:
        left_out = [left["word"] for left in puzzle["left_out"]]
        assert sorted(puzzle["used"] + left_out) == sorted(own)
        shown = [item["display"] for item in items]
        assert sorted(shown) == sorted(puzzle["used"])
        assert len(items) == 1 or shown != puzzle["used"]


def scramble(db, own=None, seed=1, **options):
    [puzzle] = db.worksheet("scramble", own=own, seed=seed, **options)
    return puzzle


def reasons(puzzle):
    return {left["word"]: left["reason"] for left in puzzle["left_out"]}


def printed_boxes(puzzle):
    """Each answer's row, with _ for an empty box."""
    rows = re.findall('<div class="answer">(.*?)</div>', ladderdb.sheet([puzzle]))
    blanks = {"box": "_", "gap": " "}
    drawn = (
        "".join(shown or blanks[kind] for kind, shown in re.findall(r'"(\w+)">(.*?)<', row))
        for row in rows
    )
    return {
        one["display"]: html.unescape(row) for one, row in zip(puzzle["items"], drawn, strict=True)
    }


def test_any_list_gives_a_sound_puzzle(english, listed, everyday):
    for seed in range(60):
        chance = random.Random(seed)
        own = [
            "because",
            *chance.sample(everyday, chance.randint(0, 14)),
            *chance.sample(AWKWARD, 5),
        ]
        own = list({re.sub(r"\W", "", word.lower()): word for word in own}.values())
        validate(scramble(english, own, seed, kids=seed % 2), listed, own)


def test_without_a_list_each_page_has_new_words_and_all_have_clues(english, listed):
    puzzles = english.worksheet("scramble", seed=1, count=20, kids=True)
    for puzzle in puzzles:
        validate(puzzle, listed)
        assert all(item["clue"] for item in puzzle["items"])
    assert len({frozenset(item["word"] for item in one["items"]) for one in puzzles}) == 20


def test_jumbles_are_well_mixed(english):
    for seed in range(10):
        for item in scramble(english, ["light", "friend", "because", "dinosaur"], seed)["items"]:
            jumble, word = item["letters"], item["word"]
            in_place = sum(a == b for a, b in zip(jumble, word, strict=True))
            together = sum(jumble[at : at + 2] in word for at in range(len(word) - 1))
            assert in_place + together <= 1


def test_each_word_that_cannot_be_jumbled_has_its_reason():
    with database_of(["on", "no", "tea", "tae", "eta"]) as db:
        puzzle = scramble(
            db, ["eat", "ate", "on", "aa", "ab" * 15, "cat"], clues={"cat": "x " * 9000}
        )
    assert [item["letters"] for item in puzzle["items"]] == ["aet"]
    assert reasons(puzzle) == {
        "ate": "other words of the list have taken every jumble",
        "on": "every jumble is a word, or is unsuitable",
        "aa": "only one order of the letters",
        "ab" * 15: "over 28 letters long",
        "cat": "the clue is too long for a page",
    }


def test_no_puzzle_is_set_if_no_word_can_be_jumbled(cli):
    Path("words.txt").write_text("on\nno\n")
    outcome = cli("worksheet scramble --words words.txt")
    assert outcome.status == 1
    assert "No word can be jumbled: every jumble is a word" in outcome.err


def test_a_page_takes_the_first_twenty_words_and_the_next_page_the_rest(english, everyday):
    own = [word for word in everyday if len(word) == 7][::9][:36]
    first, second = english.worksheet("scramble", own=own, seed=1, count=2)
    assert first["used"][:20] == own[:20]
    assert set(reasons(first).values()) == {"no room on the page"}
    assert {*first["used"], *second["used"]} == set(own)


def test_boxes_show_breaks_and_apostrophes(english):
    assert printed_boxes(scramble(english, ["ice cream", "don't", "yo-yo"])) == {
        "ice cream": "___ _____",
        "don't": "___'_",
        "yo-yo": "__-__",
    }


def test_anagrams_are_told_apart_by_their_clues_or_else_by_their_first_letters(english):
    puzzle = scramble(english, ["listen", "silent", "tinsel"])
    assert len({item["clue"] for item in puzzle["items"]}) == 3
    assert set(printed_boxes(puzzle).values()) == {"______"}
    for item in puzzle["items"]:
        item["clue"] = "" if item["word"] != "tinsel" else item["clue"]
    assert printed_boxes(puzzle) == {"listen": "l_____", "silent": "s_____", "tinsel": "______"}


def test_a_word_with_no_clue_is_in_the_word_bank_and_in_a_note(cli):
    Path("words.txt").write_text("zorblat\nquib\ncake\nbread\nmilk\n")
    outcome = cli("worksheet scramble --words words.txt --output out.html")
    assert "in a word bank: quib, zorblat." in outcome.err
    [bank] = re.findall('class="bank">(.*?)</ul>', Path("out.html").read_text(encoding="utf-8"))
    assert "zorblat" in bank
    assert "cake" not in bank


def test_a_short_word_gives_only_as_many_pages_as_it_has_jumbles():
    with database_of(["dog"]) as db:
        [puzzle] = db.worksheet("scramble", own=["ox"], seed=1, count=3)
    assert puzzle["items"][0]["letters"] == "xo"


def test_a_seed_repeats_its_puzzles(english):
    assert scramble(english, AWKWARD, 7) == scramble(english, AWKWARD, 7)


def test_the_same_jumbles_in_another_order_are_no_new_page(english):
    pages = english.worksheet("scramble", own=["egg", "off", "zoo"], count=20, seed=1)
    jumbles = [frozenset(item["letters"] for item in page["items"]) for page in pages]
    assert len(jumbles) == len(set(jumbles)) > 0
