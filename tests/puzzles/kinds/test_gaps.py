"""Words with missing letters."""

import re

import pytest

import ladderdb

LISTS = [
    "ship shop chip chop whip shut duck fork pass",
    "light night right might sight fight",
    "cat cot cut bat bit but hat hot hut",
    "gato pato gata año niño niña cumpleaños",
]


def shown(db, words, **options):
    [puzzle] = db.worksheet("gaps", own=words, **options)
    return {item["display"]: item["shown"] for item in puzzle["items"]}


def fitting(pattern, words):
    return [word for word in words if re.fullmatch(pattern.replace("_", "."), word)]


@pytest.mark.parametrize("age", [5, 9, 12])
@pytest.mark.parametrize("listed", LISTS)
def test_each_item_has_one_answer_in_the_list_and_no_rude_one(english, listed, age):
    words = listed.split()
    rude = [word for word in ladderdb.offensive_words() if len(word) > 3]
    for seed in range(5):
        items = shown(english, words, age=age, seed=seed)
        assert sorted(items) == sorted(words)
        for word, pattern in items.items():
            assert "_" in pattern
            assert fitting(pattern, [*words, *rude]) == [word]


@pytest.mark.parametrize(
    "expected",
    [
        {"light": "l___t", "night": "n___t", "bright": "br___t"},
        {"invention": "inven____", "admission": "admi_____", "action": "ac____"},
        {"cake": "c_k_", "bike": "b_k_", "bone": "b_n_"},
        {"niño": "ni_o", "perro": "pe__o", "calle": "ca__e"},
    ],
)
def test_the_gaps_fall_on_what_the_list_teaches(english, expected):
    assert shown(english, list(expected), age=6, seed=1) == expected


def test_capitals_and_marks_are_shown_as_written(english):
    for display, pattern in shown(english, ["February", "don't", "ice cream"], seed=1).items():
        assert fitting(pattern, [display])
        assert re.sub(r"\w", "", pattern) == re.sub(r"\w", "", display)


def test_a_word_whose_every_gap_has_two_answers_is_left_out(english):
    [puzzle] = english.worksheet("gaps", own=["at", "an", "it", "tiger"], seed=1)
    assert puzzle["left_out"] == [{"word": "at", "reason": "every gap would fit another word too"}]


def test_the_page_has_the_clue_and_a_box_for_each_gap_but_not_the_word(english):
    [puzzle] = english.worksheet("gaps", own=["rabbit"], clues={"rabbit": "<i>Hops"}, seed=1)
    page, key = ladderdb.sheet([puzzle]).split('<div class="key">')
    assert page.count('<span class="box">') == puzzle["items"][0]["shown"].count("_")
    assert "&lt;i&gt;Hops" in page
    assert "rabbit" not in re.sub("<[^>]*>", "", page)
    assert "rabbit" in re.sub("<[^>]*>", "", key)
