"""Words to join to their clues, and halves to join together."""

from itertools import permutations

import pytest

import ladderdb

ANIMALS = ["cat", "dog", "horse", "tiger", "rabbit", "sheep", "goat", "whale", "shark", "spider"]
SPANISH = ["gato", "pato", "gata", "pata", "casa", "cama", "mesa", "masa", "perro", "niño", "niña"]


@pytest.mark.parametrize(("age", "most"), [(5, 4), (9, 8)])
def test_each_word_has_a_clue_in_another_row_of_a_small_group(english, age, most):
    [puzzle] = english.worksheet("match", own=ANIMALS, age=age, seed=1)
    assert sorted(item["word"] for item in puzzle["items"]) == sorted(ANIMALS)
    assert len({item["clue"] for item in puzzle["items"]} - {""}) == len(ANIMALS)
    rows = [at for group in puzzle["groups"] for at in group]
    assert sorted(rows) == list(range(len(ANIMALS)))
    assert not any(row == at for row, at in enumerate(rows))
    assert all(2 <= len(group) <= most for group in puzzle["groups"])


@pytest.mark.parametrize("seed", range(8))
def test_words_without_clues_are_halved_so_that_no_wrong_line_makes_one(english, seed):
    [puzzle] = english.worksheet("match", own=SPANISH, seed=seed)
    assert puzzle["used"] == SPANISH
    assert all("".join(item["halves"]) == item["display"] for item in puzzle["items"])
    for group in puzzle["groups"]:
        halves = [puzzle["items"][at]["halves"] for at in group]
        assert not any(one[0] + other[1] in SPANISH for one, other in permutations(halves, 2))


def test_a_clue_given_afterwards_takes_the_place_of_the_halves(english):
    [puzzle] = english.worksheet("match", own=["gato", "perro", "libro"], seed=1)
    assert "from the start of each word to its end" in ladderdb.sheet([puzzle])
    for item in puzzle["items"]:
        item["clue"] = item["word"].upper()
    page = ladderdb.sheet([puzzle])
    assert "from each word to its clue." in page
    assert "PERRO" in page


def test_no_note_speaks_of_a_word_bank(cli):
    outcome = cli("worksheet match --words - --seed 1", "gato, perro, libro")
    assert ("pe + rro" in outcome.out, "word bank" in outcome.err) == (True, False)


def test_two_words_with_one_clue_are_not_both_set(english):
    clues = {"big": "Not small", "large": "not small"}
    [puzzle] = english.worksheet("match", own=["big", "large", "cat"], clues=clues, seed=1)
    assert puzzle["left_out"] == [{"word": "large", "reason": "the same clue as another word"}]


def test_one_word_makes_no_match(english):
    with pytest.raises(ladderdb.NoPuzzleError, match="at least two words"):
        english.worksheet("match", own=["cat"], seed=1)
