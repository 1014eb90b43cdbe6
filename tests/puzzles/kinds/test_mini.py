"""Mini crosswords, checked by a validator that shares no code with the setter."""

import io
import random
import re
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import ladderdb
from ladderdb.core import us_uk
from tests.support import book

BOOK = book()
FOR_KIDS = [
    word for word, entry in BOOK.items() if (entry.audience, entry.display) == ("kids", word)
]


def answers(mini):
    return [entry["word"] for entry in mini["entries"]]


def validate(mini, own=(), kids=False):
    rows = mini["rows"]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    assert len(rows) == len(columns) == 5
    assert "".join(rows).count("#") <= 6
    # One run in every line puts each cell in two entries, and every run crosses the middle line.
    assert all(re.fullmatch("#*[^#]{3,5}#*", line) for line in rows + columns)
    assert sorted(answers(mini)) == sorted(line.strip("#") for line in rows + columns)
    starts = sorted({(entry["row"], entry["column"]) for entry in mini["entries"]})
    for entry in mini["entries"]:
        row, column, word = entry["row"], entry["column"], entry["word"]
        line = rows[row][column:] if entry["direction"] == "across" else columns[column][row:]
        assert line.rstrip("#") == word
        assert entry["number"] == starts.index((row, column)) + 1
        if entry["display"] not in own:
            clues = BOOK[word].clues[: 1 if kids else None]
            assert entry["clue"] in [us_uk.respelled_clue(clue, word) for clue in clues]
            assert BOOK[word].audience in (["kids"] if kids else ["kids", "family"])
    for one, other in permutations(mini["entries"], 2):
        # Rated comes from rate, and not from rat.
        endings = ("", "s") if other["word"] + "e" in BOOK else ("", "s", "ed", "ing")
        forms = [other["word"] + ending for ending in endings]
        assert one["word"] not in forms or one["word"].endswith("ss")  # hiss is no plural of his
        assert one["word"] not in re.findall(r"\w+", other["clue"].lower())
    assert set(mini["used"]) == set(own) & {entry["display"] for entry in mini["entries"]}
    assert sorted(mini["used"] + [left["word"] for left in mini["left_out"]]) == sorted(own)


@pytest.mark.parametrize("kids", [False, True])
def test_a_run_of_minis_is_valid_and_varied(english, kids):
    minis = english.worksheet("mini", count=60, kids=kids, seed=1)
    for mini in minis:
        validate(mini, kids=kids)
    assert len({frozenset(answers(mini)) for mini in minis}) == 60
    assert max(Counter(word for mini in minis for word in answers(mini)).values()) <= 8


def test_minis_from_random_lists_are_valid_and_practise_them(english):
    for seed in range(5):
        own = random.Random(seed).sample(FOR_KIDS, 12)
        for mini in english.worksheet("mini", own=own, kids=True, seed=32 * seed, count=2):
            validate(mini, own, kids=True)
            assert mini["used"]


# With a list, each seed finds the grids of the seeds before it too, so only some are tried.
@pytest.mark.parametrize(
    ("own", "seeds"), [(None, range(30)), (["light", "because"], [*range(10), 29])]
)
def test_each_seed_gives_another_grid(english, own, seeds):
    minis = [english.worksheet("mini", own=own, kids=True, seed=seed)[0] for seed in seeds]
    assert len({frozenset(answers(mini)) for mini in minis}) == len(seeds)
    for mini in minis:
        validate(mini, own or (), kids=True)
        assert mini["used"] == (["light"] if own else [])


def test_a_seed_gives_the_same_mini_again(english):
    assert english.worksheet("mini", seed=7) == english.worksheet("mini", seed=7)


def test_a_word_of_the_wrong_length_is_told_from_one_with_no_room(english):
    own = ["qxqxq", "at", "house", "because"]
    [mini] = english.worksheet("mini", own=own, clues={"qxqxq": "Nonsense"}, seed=0)
    assert mini["used"] == ["house"]
    assert {left["word"]: left["reason"] for left in mini["left_out"]} == {
        "qxqxq": "no room in the grid",
        "at": "not 3 to 5 letters",
        "because": "not 3 to 5 letters",
    }


def test_seeds_still_differ_when_no_word_of_the_list_fits(english):
    one, other = (english.worksheet("mini", own=["qxq"], seed=seed)[0] for seed in (1, 2))
    assert one["rows"] != other["rows"]


def test_later_minis_take_the_words_left_out(english):
    own = ["house", "water", "table"]
    minis = english.worksheet("mini", own=own, count=3, seed=0)
    assert {word for mini in minis for word in mini["used"]} == set(own)


def test_an_own_word_has_its_clue_or_goes_in_the_word_bank(cli):
    Path("words.txt").write_text("t'ara\n")
    Path("clues.csv").write_text("t'ara,Our class hamster\n")
    line = "worksheet mini --words words.txt --kids --seed 0 --output mini.html"
    assert "some letters shown: t'ara" in cli(line).err
    assert "Fill the gaps: t _ r _" in Path("mini.html").read_text()
    cli(f"{line} --clues clues.csv")
    page = Path("mini.html").read_text()
    assert ("Our class hamster" in page, "Fill the gaps" in page) == (True, False)


def test_a_word_with_a_clue_goes_in_before_one_that_would_need_a_word_bank(english):
    for seed in range(8):
        [mini] = english.worksheet("mini", own=["t'ara", "house"], kids=True, seed=seed)
        assert mini["used"] == ["house"]
        assert mini["left_out"] == [{"word": "t'ara", "reason": "no suitable clue"}]


@pytest.mark.parametrize("forms", [["ate", "eats"], ["sat", "sits"]])
def test_no_grid_holds_two_forms_of_one_word(english, forms):
    minis = english.worksheet("mini", own=forms, clues=dict.fromkeys(forms, "?"), count=4, seed=1)
    assert [len(mini["used"]) for mini in minis] == [1] * 4


def test_a_topic_gives_each_grid_a_word(english):
    for mini in english.worksheet("mini", topic="animals", count=3, seed=1):
        validate(mini)
        assert any("animals" in BOOK[word].topics for word in answers(mini))


def test_the_letters_are_printed_only_in_the_key(english):
    minis = english.worksheet("mini", seed=1)
    puzzle, key = ladderdb.sheet(minis).split('<div class="key">')
    assert re.findall("([a-z])</td>", puzzle) == []
    assert re.findall("([a-z])</td>", key) == re.findall("[a-z]", "".join(minis[0]["rows"]))


def test_another_language_needs_clues_and_says_so(tmp_path):
    rows = ["##абв", "#гдеж", "зиклм", "нопр#", "сту##"]
    lines = rows + ["".join(column) for column in zip(*rows, strict=True)]
    words = [line.strip("#") for line in lines]
    source = io.BytesIO("\n".join(words).encode())
    with ladderdb.open(ladderdb.ingest_list(source, db=tmp_path / "list.db").path) as db:
        with pytest.raises(ladderdb.InputError, match="word book is English"):
            db.worksheet("mini", seed=1)
        [mini] = db.worksheet("mini", clues=dict.fromkeys(words, "?1"), count=2, seed=1)
    assert sorted(answers(mini)) == sorted(words)
