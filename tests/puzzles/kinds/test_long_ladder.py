"""Long ladders, checked by a validator that shares no code with the setter."""

import random
import re
from itertools import pairwise, product

import pytest

import ladderdb
from tests.support import book, database_of

BOOK = book()
FOR_KIDS = [
    word for word, entry in BOOK.items() if (entry.audience, entry.kind) == ("kids", "word")
]
RHYMES = ["light", "night", "right", "might", "sight", "fight", "bright"]
MAGIC_E = ["cake", "make", "bike", "like", "home", "rope", "cube", "tune", "game", "time"]
AWKWARD = ["February", "don't", "ice cream", "level", "at", "a", "café", "uncharacteristically"]
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]


def obeys(instruction, word, following):
    """Whether a child who does as the instruction says to a word can make the following one."""
    named = re.search(r"the (\w+) letter", instruction)
    at = named and (len(word) - 1 if named[1] == "last" else ORDINALS.index(named[1]))
    if instruction == "Add a letter at the start":
        pattern = f".{word}"
    elif instruction == "Add a letter at the end":
        pattern = f"{word}."
    elif instruction.startswith("Add a letter after"):
        pattern = f"{word[: at + 1]}.{word[at + 1 :]}"
    elif instruction.startswith("Drop"):
        pattern = word[:at] + word[at + 1 :]
    else:
        assert instruction.startswith("Change")
        pattern = f"{word[:at]}[^{word[at]}]{word[at + 1 :]}"
    return re.fullmatch(pattern, following) is not None


def validate(puzzle, own=(), allowed=FOR_KIDS):
    ladder, rungs = puzzle["ladder"], puzzle["rungs"]
    assert 10 <= len(rungs) <= 15
    assert [rung["word"] for rung in rungs] == ladder[1:]
    assert len(set(ladder)) == len(ladder)
    for above, rung in zip(ladder, rungs, strict=False):
        assert obeys(rung["instruction"], above, rung["word"])
        assert rung["display"] in own or rung["word"] in allowed
    assert ladder[0] in allowed or ladder[0] in [re.sub(r"\W", "", word.lower()) for word in own]
    assert set(puzzle["used"]) == {rung["display"] for rung in rungs} & set(own)
    assert sorted([*puzzle["used"], *reasons(puzzle)]) == sorted(own)


def reasons(puzzle):
    return {left["word"]: left["reason"] for left in puzzle["left_out"]}


def long_ladder(db, own, **options):
    [puzzle] = db.worksheet("long-ladder", own=own, **{"seed": 1, "kids": True} | options)
    validate(puzzle, own)
    return puzzle


def most_rungs_from(own, words):
    """The most own words below the top of any ladder, by trying all; None if there is none."""

    def is_step(word, other):
        if len(word) == len(other):
            return sum(a != b for a, b in zip(word, other, strict=True)) == 1
        shorter, longer = sorted((word, other), key=len)
        return any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer)))

    near = {word: [other for other in words if is_step(word, other)] for word in words}

    def counts(ladder):
        if len(ladder) > 10:
            yield len(set(own).intersection(ladder[1:]))
        for word in near[ladder[-1]] if len(ladder) <= 15 else ():
            if word not in ladder:
                yield from counts([*ladder, word])

    return max((count for word in words for count in counts([word])), default=None)


def small_case(seed, size):
    """A list of Greek nonsense, in which no step is a plural, and five of its words."""
    chance = random.Random(seed)
    every_word = ["".join(letters) for n in (3, 4) for letters in product("αβγ", repeat=n)]
    words = chance.sample(every_word, size)
    return words, words[:5]


def test_every_ladder_is_valid_over_many_lists_and_seeds(english):
    short = [word for word in FOR_KIDS if len(word) <= 5]
    for seed in range(8):
        chance = random.Random(seed)
        own = sorted({*chance.sample(short, chance.randint(1, 5)), *chance.sample(AWKWARD, 2)})
        puzzles = english.worksheet("long-ladder", own=own, kids=True, seed=seed, count=6)
        assert len({tuple(puzzle["ladder"]) for puzzle in puzzles}) == 6
        for puzzle in puzzles:
            validate(puzzle, own)


@pytest.mark.parametrize("seed", range(10))
def test_it_takes_as_many_words_as_an_exhaustive_search(seed):
    words, own = small_case(seed, size=20)
    most = most_rungs_from(own, words)
    with database_of(words) as db:
        if most is None:
            with pytest.raises(ladderdb.InputError, match="too few suitable words"):
                db.worksheet("long-ladder", own=own, seed=seed)
        else:
            [puzzle] = db.worksheet("long-ladder", own=own, seed=seed)
            validate(puzzle, own, words)
            assert len(puzzle["used"]) == most


@pytest.mark.parametrize(("own", "fewest"), [(RHYMES, 7), (MAGIC_E, 8)])
def test_it_passes_through_most_of_a_family(english, own, fewest):
    for seed in range(2):
        assert len(long_ladder(english, own, seed=seed)["used"]) >= fewest


def test_chosen_ladders_are_clued_and_have_no_dull_steps(english):
    for puzzle in english.worksheet("long-ladder", kids=True, seed=1, count=50):
        validate(puzzle)
        instructions = [rung["instruction"] for rung in puzzle["rungs"]]
        assert all(rung["clue"] for rung in puzzle["rungs"])
        assert all(len(set(instructions[at : at + 3])) > 1 for at in range(len(instructions) - 2))
        for pair in pairwise(puzzle["ladder"]):
            shorter, longer = sorted(pair, key=len)
            assert longer != f"{shorter}s" or longer.endswith("ss")


def test_a_plural_is_a_step_between_two_of_the_teachers_words(english):
    assert long_ladder(english, ["frog", "frogs"])["used"] == ["frog", "frogs"]


def test_an_unlisted_word_stands_and_has_some_letters_for_a_clue(english):
    puzzle = long_ladder(english, ["zake", "don't"])
    assert puzzle["used"] == ["zake", "don't"]
    assert "Fill the gaps: z _ k _" in ladderdb.sheet([puzzle])


def test_a_ladder_is_set_even_if_no_word_of_the_list_can_be_in_it(english):
    puzzle = long_ladder(english, ["because", "breath", "breathe", "uncharacteristically"])
    assert reasons(puzzle) == {
        "because": "no suitable word is a step away",
        "breath": "no chain of suitable words leads to the ladder",
        "breathe": "no chain of suitable words leads to the ladder",
        "uncharacteristically": "too long for a ladder",
    }


def test_a_word_that_must_be_the_top_is_not_practised():
    chain = ["".join(["β"] * at + ["α"] * (5 - at)) for at in range(6)]
    chain += ["".join(["γ"] * at + ["β"] * (5 - at)) for at in range(1, 6)]
    with database_of(chain) as db:
        [puzzle] = db.worksheet("long-ladder", own=[chain[0], chain[-1]], seed=1)
    assert puzzle["used"] == [chain[0]]
    assert reasons(puzzle) == {chain[-1]: "printed at the top, so not written"}


def test_it_passes_through_a_topics_words_and_a_seed_repeats_it(english):
    [puzzle] = english.worksheet("long-ladder", topic="animals", kids=True, seed=1)
    validate(puzzle)
    assert sum("animals" in BOOK[word].topics for word in puzzle["ladder"][1:]) >= 7
    assert [puzzle] == english.worksheet("long-ladder", topic="animals", kids=True, seed=1)


def test_the_sheet_shows_only_the_top_word_and_each_instruction_and_clue(english):
    puzzle = long_ladder(english, RHYMES, clues={"night": "Not <day>"})
    sheet, key = ladderdb.sheet([puzzle]).split('<div class="key">')
    assert "".join(re.findall(r'class="box">(\w)<', sheet)) == puzzle["ladder"][0]
    assert re.findall("<b>(.*):</b>", sheet) == [rung["instruction"] for rung in puzzle["rungs"]]
    assert "Not &lt;day&gt;" in sheet
    assert all(word in key for word in puzzle["ladder"])
