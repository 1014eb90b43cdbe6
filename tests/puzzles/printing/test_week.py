"""A week of puzzles, and what every kind does with a teacher's own words."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

import ladderdb
from ladderdb.core import word_book
from ladderdb.puzzles.catalogue import SHEETS
from tests.support import book

CASES = Path(__file__).parents[2] / "fixtures" / "cases"
RHYMES = "light night right might sight fight bright they said friend because people school"
AWKWARD = "accident, breath, breathe, busy, centre, February, don't, ice cream, level, rhythm"
LISTS = [RHYMES.split(), AWKWARD.split(", "), ["light", "night", "because"], ["cat", "dog"]]


def words_to_write(document):
    """What a child must find or write, read from the puzzle and not from its `used`."""
    listed = (document.get(key, []) for key in ("words", "entries", "items", "rungs"))
    return {one if isinstance(one, str) else one["word"] for some in listed for one in some}


def letters(word):
    return "".join(filter(str.isalpha, word.lower()))


def childrens_list(size):
    for_children = (entry for entry in book().values() if entry.audience == "kids")
    words = [entry.display for entry in for_children if len(entry.word) > 2]
    return random.Random(size).sample(words, size)


@pytest.mark.parametrize("words", LISTS + list(map(childrens_list, (8, 20))))
def test_a_week_has_five_kinds_and_practises_every_word_twice(english, words):
    week = english.worksheet("week", own=words, kids=True, seed=len(words))
    assert len({page["kind"] for page in week}) == len(week) == 5
    practised = Counter(word for page in week for word in words_to_write(page))
    assert [word for word in words if practised[letters(word)] < 2] == []
    for page in week:
        assert sorted(page["used"] + [one["word"] for one in page["left_out"]]) == sorted(words)


@pytest.mark.parametrize("age", [5, 9])
@pytest.mark.parametrize("source", ["long-words.txt", "year-4.txt", 3, 40, 60])
def test_every_page_practises_at_least_half_of_the_list(english, source, age):
    is_file = isinstance(source, str)
    words = (CASES / source).read_text().split() if is_file else childrens_list(source)
    week = english.worksheet("week", own=words, age=age, seed=1)
    wanted = set(map(letters, words))
    assert len(week) == 5
    assert all(2 * len(words_to_write(page) & wanted) >= len(words) for page in week)
    practised = Counter(word for page in week for word in words_to_write(page))
    assert min(practised[word] for word in wanted) >= 2


def test_kinds_chooses_the_pages_and_their_order(cli):
    outcome = cli(
        "worksheet week --words - --kinds gaps,Search,gaps --seed 1 --format json", AWKWARD
    )
    first, _, again = week = json.loads(outcome.out)
    assert [page["kind"] for page in week] == ["gaps", "search", "gaps"]
    assert first["items"] != again["items"]
    assert (outcome.status, "Only" in outcome.err) == (0, False)


def test_a_chosen_kind_that_practises_little_is_kept_and_named(cli):
    outcome = cli(f"worksheet week --words {CASES / 'long-words.txt'} --kinds long-ladder --seed 1")
    assert "Long ladder" in outcome.out
    assert "less than half of the list: long ladder (" in outcome.err
    assert "twice" not in outcome.err


def test_a_kind_that_is_chosen_twice_repeats_no_puzzle(english):
    week = english.worksheet("week", own=["cat", "dog", "horse"], seed=1, kinds=["ladders"] * 2)
    assert len({frozenset((one["start"], one["end"])) for one in week}) == len(week) > 4


def test_a_rhyming_family_gets_a_long_ladder(english):
    week = english.worksheet("week", own=RHYMES.split(), kids=True, seed=1)
    assert "long-ladder" in [page["kind"] for page in week]


def test_with_no_list_a_weeks_pages_share_the_words_that_it_chose(english):
    week = {page["kind"]: page for page in english.worksheet("week", topic="animals", seed=1)}
    chosen = words_to_write(week["search"])
    assert chosen == words_to_write(week["scramble"])
    assert chosen <= set(word_book.words_about("animals"))


def test_the_lists_heading_is_the_title_and_left_out_words_are_named(cli):
    Path("list.txt").write_text("Week 6: <magic> e\n\n1. Cake\n2. Bike\n3. Because\n4. 4x4\n")
    outcome = cli("worksheet week --words list.txt --kids --seed 1 --output week.html")
    page = Path("week.html").read_text(encoding="utf-8")
    assert (outcome.status, page.count("<h1>Week 6: &lt;magic&gt; e</h1>")) == (0, 5)
    assert "Not practised twice in the week: 4x4 (not made of letters)." in outcome.err


def test_a_word_with_no_clue_is_named_until_the_teacher_writes_one(cli):
    Path("list.txt").write_text("cake\nzorble\n")
    Path("clues.txt").write_text("cake,A treat\nZorble Our class monster\nbun,A roll\n")
    line = "worksheet scramble --words list.txt --kids --seed 1"
    assert "letters shown: zorble. Add your own with --clues" in cli(line).err
    outcome = cli(f"{line} --clues clues.txt")
    assert ("Our class monster" in outcome.out, "No suitable clue" in outcome.err) == (True, False)


def test_a_likely_slip_is_named_and_still_used(cli):
    outcome = cli("worksheet search --words - --seed 1", "becuase, February, don't, ice cream")
    assert "which the word list lacks: becuase (because?)." in outcome.err
    assert "becuase" in outcome.out


def test_words_typed_in_place_of_a_file_are_told_where_to_go(cli):
    assert "put the words in one" in cli("worksheet week --words rain,train").err


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Cake", "Bike", "February"], ["cake", "bike", "February"]),
        (["CAKE", "ICE CREAM", "FEBRUARY"], ["cake", "ice cream", "February"]),
        (["DON'T", "ISN'T", "I'LL"], ["don't", "isn't", "I'll"]),
        (["China", "Turkey", "Peru", "France"], ["China", "Turkey", "Peru", "France"]),
        (["Monday", "Tuesday", "March"], ["Monday", "Tuesday", "March"]),
        (["cake", "Turkey", "bike", "cake"], ["cake", "Turkey", "bike"]),
    ],
)
def test_capitals_are_kept_unless_they_are_the_typists_style(english, typed, shown):
    assert english.worksheet("search", own=typed, seed=1)[0]["used"] == shown


@pytest.mark.parametrize("kind", ["week", *SHEETS])
def test_a_seed_gives_the_same_puzzles_and_another_gives_others(english, kind):
    first, again, other = (english.worksheet(kind, kids=True, seed=seed) for seed in (1, 1, 1000))
    assert first == again != other


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("maze", {}, "The kinds are"),
        ("week", {"kinds": ["search", "maze"]}, "no kind of puzzle called .maze"),
        ("week", {"kinds": []}, "`kinds` must list from 1 to 20"),
        ("gaps", {"age": 13}, "`age` must be"),
        ("gaps", {"age": 0}, "`age` must be"),
        ("gaps", {"age": 7, "words": ladderdb.WordFilter(audience="any")}, "age"),
        ("week", {"size": 9}, "no use for `size`"),
        ("search", {"size": "big"}, "`size` must be"),
        ("search", {"own": ["cat"], "topic": "animals"}, "cannot use your own words"),
        ("search", {"own": "cake"}, "must be a list of words"),
        ("search", {"own": ["4x4"]}, "no words"),
    ],
)
def test_a_wrong_request_is_named(english, kind, options, cause):
    with pytest.raises(ladderdb.InputError, match=cause):
        english.worksheet(kind, **options)
