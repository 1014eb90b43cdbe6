"""A teacher's word keeps its letters, and gets no clue that is another word's."""

import json
from pathlib import Path

import pytest

import ladderdb
from ladderdb.core import spelling, word_book
from ladderdb.puzzles.document import answers_of, words_of

CASES = Path(__file__).parent.parent / "fixtures" / "cases"
KINDS = ("search", "crisscross", "scramble", "long-ladder", "builder", "mini", "ladders", "boggle")


def clues_of(db, own, **options):
    [puzzle] = db.worksheet("scramble", own=own, seed=1, **options)
    return {item["display"]: item["clue"] for item in puzzle["items"]}


def clue_written_for(display):
    """The plainest clue on the book's line for just that display, if it has one."""
    letters = "".join(filter(str.isalpha, spelling.normalise(display, fold_accents=True)))
    lines = [word_book.entry_for(letters), *word_book.twins().get(letters, ())]
    return next((line.clue for line in lines if line and line.display == display), "")


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_keeps_a_words_accents(english, kind):
    # Among English words they still get the kinds that add words of ours.
    english_words = ["and", "nine", "banana", "company"]
    puzzles = english.worksheet(kind, own=["año", "niño", "mañana", *english_words], seed=1)
    for puzzle in puzzles:
        written = {word["word"] for word in words_of(puzzle)} | set(puzzle.get("ladder", ()))
        assert set(puzzle["used"]) <= written
        assert not any(one["clue"] for one in answers_of(puzzle) if one["word"] == "año")
        if "ñ" in str(puzzle["used"]) and "rows" in puzzle:
            assert "ñ" in str(puzzle["rows"])
    assert puzzles[0]["used"] or kind in ("builder", "mini")


@pytest.mark.parametrize(
    "word",
    ["she'll", "who’re", "we're", "I'll", "año", "résumé", "Polish", "March", "WHO", "co-op"],
)
@pytest.mark.parametrize("db", ["english", "web2"])
def test_a_word_never_gets_the_clue_of_another_with_its_letters(request, db, word):
    clues = clues_of(request.getfixturevalue(db), [word, "table", "garden"])
    assert clues[word] == clue_written_for(word.replace("’", "'"))
    assert clues["table"]


@pytest.mark.parametrize(
    ("word", "listed"),
    [
        ("ice cream", "ice cream"),
        ("café", "café"),
        ("cafe", "café"),
        ("February", "February"),
        ("february", "February"),
        ("Cake", "cake"),
        ("march", "march"),
    ],
)
def test_a_word_that_is_the_listed_one_keeps_its_clue(english, word, listed):
    assert clues_of(english, [word, "table", "garden"])[word] == clue_written_for(listed) != ""


def test_months_keep_their_capitals(english):
    assert set(clues_of(english, ["March", "April", "May"])) == {"March", "April", "May"}


@pytest.mark.parametrize("kind", ["search", "crisscross", "scramble", "week"])
def test_words_with_the_same_letters_are_both_practised(english, kind):
    own = ["it's", "its", "we're", "were", "Polish", "polish", "sister"]
    puzzles = english.worksheet(kind, own=own, seed=1)
    shown = [word.get("display") for puzzle in puzzles for word in words_of(puzzle)]
    assert all(shown.count(word) >= (2 if kind == "week" else 1) for word in own)
    assert not any(one["left_out"] for one in puzzles if one["kind"] in KINDS[:3])


def test_a_bank_with_twins_still_fits_in_only_one_way(english):
    own = ["it's", "its", "light", "night"]
    for seed in range(5):
        [puzzle] = english.worksheet("crisscross", own=own, word_bank=True, seed=seed)
        given = {puzzle["rows"][row][column] for row, column in puzzle["given"]}
        assert given & {"l", "n"}


def test_an_own_clue_goes_to_its_own_word(english):
    given = {"shell": "On a beach", "it's": "It is", "ICECREAM": "Cold", "dont": "Do not"}
    clues = clues_of(english, ["she'll", "it’s", "its", "ice cream", "don't"], clues=given)
    for word in ("its", "she'll"):
        assert clues.pop(word) == clue_written_for(word)
    assert clues == {"it’s": "It is", "ice cream": "Cold", "don't": "Do not"}


def test_the_key_of_a_board_writes_a_word_as_the_teacher_did(english):
    html = ladderdb.sheet(english.worksheet("boggle", own=["who're"], seed=1))
    assert "whore" not in html


def test_a_list_of_borrowed_words_is_english(english):
    assert all(clues_of(english, ["café", "résumé", "mañana"]).values())


def test_a_list_in_another_language_gets_no_english_clue_or_guess(cli):
    result = cli(f"worksheet scramble --words {CASES / 'spanish.txt'} --format json --seed 1")
    [puzzle] = json.loads(result.out)
    assert {item["clue"] for item in puzzle["items"]} == {""}
    assert "seems not to be English" in result.err
    assert "?" not in result.err


def test_a_list_whose_vowel_signs_would_be_parted_is_refused(cli):
    result = cli(f"worksheet search --words {CASES / 'tamil.txt'}")
    assert (result.status, result.out) == (2, "")
    assert "vowel sign" in result.err


def test_a_lists_definitions_are_its_clues_unless_a_file_has_others(cli):
    Path("mine.csv").write_text("ORGAN,Heart or lung\nCELLWALL,Plant's fence\n", encoding="utf-8")
    words = CASES / "science-dashes.txt"
    result = cli(f"worksheet scramble --words {words} --clues mine.csv --format json --seed 1")
    assert {item["display"]: item["clue"] for item in json.loads(result.out)[0]["items"]} == {
        "tissue": "A group of similar cells",
        "organ": "Heart or lung",
        "cell wall": "Plant's fence",
        "nucleus": "It controls the cell",
    }
    assert result.err == ""


@pytest.mark.parametrize("kind", [*KINDS, "week"])
@pytest.mark.parametrize("words", ["", "--words list.txt"])
def test_a_clue_that_matches_no_word_is_named(cli, kind, words):
    Path("list.txt").write_text("cake\nbike\nhash\n", encoding="utf-8")
    result = cli(f"worksheet {kind} {words} --clues {CASES / 'clues.csv'} --seed 1")
    assert ": bkie." in result.err
    assert "Birthday food" in result.err


@pytest.mark.parametrize("kind", ["search", "boggle", "ladders --no-clues"])
def test_a_sheet_without_clues_takes_a_list_with_definitions_quietly(cli, kind):
    Path("list.txt").write_text("cake - A treat\nbike - It has wheels\n", encoding="utf-8")
    result = cli(f"worksheet {kind} --words list.txt --seed 1")
    assert result.status == 0
    assert "--clues" not in result.err
