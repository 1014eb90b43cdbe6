"""Word builders, checked by a validator that shares no code with the setter."""

import io
import random
import re
from collections import Counter

import pytest

import ladderdb
from ladderdb.core import bundled, us_uk, word_book
from ladderdb.core.audiences import barred_by_accident

BARRED = barred_by_accident("family")
FOR_FAMILIES = set(bundled.lines("english-family.txt"))
CHILDRENS = word_book.childrens_words()


@pytest.fixture(scope="module")
def familiar(english):
    """The words of each audience, by whether it is `kids`."""
    plain = english.sql("SELECT word, score FROM words WHERE NOT proper AND NOT phrase")
    scores = {word: score for word, score in plain if us_uk.whose(word) != "uk"}
    everyday = {word for word, score in scores.items() if score >= 70 and len(word) <= 9}
    return {False: everyday & FOR_FAMILIES, True: CHILDRENS & scores.keys()}


def made_from(wheel, words):
    letters = wheel["letters"]
    return {
        word
        for word in filter(set(letters).issuperset, words)
        if wheel["centre"] in word and all(word.count(c) <= letters.count(c) for c in word)
    }


def validate(wheel, familiar, own=(), kids=False):
    letters, words = wheel["letters"], wheel["words"]
    assert (len(letters), wheel["shortest"]) in ([(6, 3), (7, 3)] if kids else [(9, 4)])
    possible = made_from(wheel, familiar[kids]) | made_from(wheel, own)
    bases = {word for word in words if any(mine.startswith(word[:-1]) for mine in own)}
    assert all(word_book.entry_for(word).score >= 50 for word in bases - possible)
    assert words == sorted(word for word in possible | bases if len(word) >= wheel["shortest"])
    assert made_from(wheel, BARRED) <= set(own)
    assert wheel["longest"] == [word for word in words if len(word) == len(letters)] != []
    assert 0 < wheel["good"] < wheel["excellent"] < len(words)
    assert sum(word[-1] == "s" and word[:-1] in words for word in words) < len(words) / 2
    assert letters[0] == wheel["centre"]
    both_ways = f"{letters[1:] * 2} {letters[:0:-1] * 2}"
    assert all(word.replace(letters[0], "", 1) not in both_ways for word in wheel["longest"])
    assert wheel["used"] == [word for word in own if word in words]
    assert [left["word"] for left in wheel["left_out"]] == [w for w in own if w not in words]


@pytest.mark.parametrize(("kids", "fewest", "most"), [(False, 20, 55), (True, 12, 30)])
def test_a_run_of_wheels_is_valid_and_varied(english, familiar, kids, fewest, most):
    wheels = english.worksheet("builder", count=80, kids=kids, seed=1)
    for wheel in wheels:
        validate(wheel, familiar, kids=kids)
        assert fewest <= len(wheel["words"]) <= most
    assert len({"".join(sorted(wheel["letters"])) for wheel in wheels}) == 80


def test_wheels_from_random_lists_are_valid_and_practise_them(english, familiar):
    for seed in range(6):
        own, kids = random.Random(seed).sample(sorted(familiar[True]), 15), seed % 2 == 0
        wheels = english.worksheet("builder", own=own, kids=kids, seed=seed, count=2)
        assert wheels[0]["used"]
        for wheel in wheels:
            validate(wheel, familiar, own, kids)


def test_a_seed_gives_the_same_wheel_again_and_another_seed_another(english):
    one, again, other = (english.worksheet("builder", kids=True, seed=seed) for seed in (1, 1, 2))
    assert one == again != other


def test_the_long_word_is_the_lists_and_the_centre_practises_the_most(english):
    own = ["at", "February", "planet", "plan", "lap", "ten", "dog"]
    [wheel] = english.worksheet("builder", own=own, kids=True, seed=1)
    assert "planet" in wheel["longest"]
    assert len(wheel["used"]) == 3
    reasons = {left["word"]: left["reason"] for left in wheel["left_out"]}
    assert Counter(reasons.values())["without the centre letter"] == 1
    assert [reasons["at"], reasons["February"], reasons["dog"]] == [
        "under 3 letters long",
        "over 7 letters long",
        "not among the wheel's letters",
    ]


def test_short_words_get_a_long_word_that_makes_the_most_of_them(english):
    [wheel] = english.worksheet("builder", own=["dog", "ran", "rag", "red"], kids=True, seed=1)
    assert len(wheel["used"]) >= 3


def test_an_own_word_stands_and_is_written_properly_in_the_key(english):
    wheels = english.worksheet("builder", own=["don't"], kids=True, seed=1)
    assert "dont" in wheels[0]["words"]
    assert "don&#39;t" in ladderdb.sheet(wheels)


def test_a_wheel_makes_a_rude_word_only_if_it_is_the_teachers(english, familiar):
    [wheel] = english.worksheet("builder", own=["crap"], seed=1)
    validate(wheel, familiar, ["crap"])
    assert wheel["used"] == ["crap"]


def test_a_topic_gives_the_long_word(english):
    animals = set(word_book.words_about("animals"))
    for wheel in english.worksheet("builder", topic="animals", kids=True, count=3, seed=1):
        assert animals.intersection(wheel["longest"])


def test_the_sheet_has_the_wheel_and_the_clue_and_the_key_marks_the_long_word(english):
    clues = {"education": "What a <school> gives"}
    wheels = english.worksheet("builder", own=["education"], clues=clues, seed=1)
    puzzle, key = ladderdb.sheet(wheels).split('<div class="key">')
    assert "".join(re.findall("(.)</text>", puzzle)) == wheels[0]["letters"].upper()
    assert "What a &lt;school&gt; gives" in puzzle
    assert "<b>education</b>" in key
    assert "Other real words count too." in key


def test_the_listing_has_the_targets_the_clue_and_the_words(cli):
    line = "worksheet builder --kids --seed 1"
    [wheel], text = cli(f"{line} --format json").json, cli(line).out
    assert f"Good is {wheel['good']} words" in text
    assert wheel["hint"]["clue"] in text
    assert set(wheel["words"]) <= set(text.replace(",", "").split())


def test_a_list_with_no_wheel_says_what_would_work(tmp_path):
    report = ladderdb.ingest_list(io.BytesIO(b"cat\ndog\neducation\n"), db=tmp_path / "list.db")
    with ladderdb.open(report.path) as db, pytest.raises(ladderdb.InputError, match="larger list"):
        db.worksheet("builder", seed=1)
