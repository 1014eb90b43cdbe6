"""Crisscrosses, checked by a validator that shares no code with the setter."""

import random
import re
from itertools import combinations

import pytest

import ladderdb
from ladderdb.core import word_book
from tests.support import book, database_of

ORDINARY = [
    entry.word
    for entry in book().values()
    if entry.audience == "kids" and entry.display == entry.word and len(entry.word) >= 3
]
RHYMES = ["light", "night", "right", "might", "sight", "fight", "bright"]
AWKWARD = [
    *("February", "don't", "ice cream", "level", "breath", "breathe", "listen", "silent"),
    *("at", "on", "café", "uncharacteristically", "a"),
]


def runs_of(rows):
    """Every run of two or more letters, as {(direction, row, column): letters}."""
    runs = {}
    for row, line in enumerate(rows):
        for run in re.finditer("[^#]{2,}", line):
            runs["across", row, run.start()] = run[0]
    for column, line in enumerate(zip(*rows, strict=True)):
        for run in re.finditer("[^#]{2,}", "".join(line)):
            runs["down", run.start(), column] = run[0]
    return runs


def cells_of(entry):
    row, column, places = entry["row"], entry["column"], range(len(entry["word"]))
    if entry["direction"] == "across":
        return [(row, column + at) for at in places]
    return [(row + at, column) for at in places]


def is_one_piece(rows):
    cells = {(r, c) for r, line in enumerate(rows) for c, sign in enumerate(line) if sign != "#"}
    reached = [cells.pop()]
    for row, column in reached:
        beside = cells & {
            (row - 1, column),
            (row + 1, column),
            (row, column - 1),
            (row, column + 1),
        }
        cells -= beside
        reached += beside
    return not cells


def has_one_solution(puzzle, given):
    """Whether the bank's words fit in one way, with the clues solved and some letters given."""
    known = [*map(tuple, given)]
    known += [cell for entry in puzzle["entries"] if entry["clue"] for cell in cells_of(entry)]
    unclued = [entry for entry in puzzle["entries"] if not entry["clue"]]

    def ways(slots, words, letters):
        if not slots:
            return 1

        def fitting(cells):
            pattern = re.compile("".join(letters.get(cell, ".") for cell in cells))
            return sorted(filter(pattern.fullmatch, words))

        slot = min(slots, key=lambda cells: len(fitting(cells)))
        others, found = [cells for cells in slots if cells != slot], 0
        for word in fitting(slot):
            if found < 2:
                written = dict(zip(slot, word, strict=True))
                found += ways(others, words - {word}, letters | written)
        return found

    letters = {(row, column): puzzle["rows"][row][column] for row, column in known}
    return ways([*map(cells_of, unclued)], {entry["word"] for entry in unclued}, letters) == 1


def validate(puzzle, own=None):
    rows, entries, given = puzzle["rows"], puzzle["entries"], puzzle["given"]
    words = [entry["word"] for entry in entries]
    assert runs_of(rows) == {(e["direction"], e["row"], e["column"]): e["word"] for e in entries}
    assert len(set(words)) == len(words) >= 2
    assert is_one_piece(rows)
    assert len(rows) <= 18
    assert len(rows[0]) <= max(18, *map(len, own or words))
    starts = sorted({(entry["row"], entry["column"]) for entry in entries})
    assert all(starts[e["number"] - 1] == (e["row"], e["column"]) for e in entries)
    assert has_one_solution(puzzle, given)
    for needed in given:
        assert not has_one_solution(puzzle, [cell for cell in given if cell != needed])
    if own:
        assert sorted(puzzle["used"]) == sorted(entry["display"] for entry in entries)
        assert sorted([*puzzle["used"], *reasons(puzzle)]) == sorted(own)


def reasons(puzzle):
    return {left["word"]: left["reason"] for left in puzzle["left_out"]}


def crisscross(db, own, **options):
    [puzzle] = db.worksheet("crisscross", own=own, **{"seed": 1, "kids": True} | options)
    validate(puzzle, own)
    return puzzle


def test_every_grid_is_valid_over_many_lists_and_seeds(english):
    for seed in range(80):
        chance = random.Random(seed)
        own = {"stone", "note", *chance.sample(ORDINARY, chance.randrange(5))}
        own.update(chance.sample(chance.choice([RHYMES, AWKWARD]), chance.randrange(5)))
        crisscross(english, sorted(own), seed=seed, word_bank=seed % 2 == 0)


def test_eighteen_ordinary_words_all_fit_and_cross_more_than_they_must(english):
    crossings = []
    for seed in range(6):
        puzzle = crisscross(english, random.Random(seed).sample(ORDINARY, 18), seed=seed)
        assert puzzle["left_out"] == []
        letters = len("".join(puzzle["rows"]).replace("#", ""))
        crossings.append(sum(map(len, puzzle["used"])) - letters)
    assert sum(crossings) / len(crossings) > 18.5


@pytest.mark.parametrize("seed", range(5))
def test_a_bank_of_rhymes_has_the_fewest_letters_given(english, seed):
    puzzle = crisscross(english, RHYMES[:5], word_bank=True, seed=seed)
    cells = sorted({cell for entry in puzzle["entries"] for cell in cells_of(entry)})
    fewer = combinations(cells, len(puzzle["given"]) - 1)
    assert not any(has_one_solution(puzzle, given) for given in fewer)


def test_thirty_words_of_one_shape_still_have_one_solution(english):
    own = random.Random(3).sample([word for word in ORDINARY if re.fullmatch(".a.e", word)], 30)
    [puzzle] = english.worksheet("crisscross", own=own, word_bank=True, seed=3)
    assert has_one_solution(puzzle, puzzle["given"])


def test_a_word_bank_replaces_the_clues_and_no_note_misses_them(cli, tmp_path):
    (tmp_path / "words.txt").write_text("light, night, right, ice cream")
    run = cli("worksheet crisscross --words words.txt --word-bank --seed 1 --output out.html")
    sheet = (tmp_path / "out.html").read_text().split("</style>")[1]
    assert run.status == 0
    assert "clue" not in run.err + sheet
    assert re.findall("<h3>(.*?)</h3>", sheet) == ["5 to 8 letters"]
    assert re.findall("<li.*?>(.*?)</li>", sheet) == ["light", "night", "right", "ice cream"]


def test_the_sheet_shows_only_the_letters_that_are_given(english):
    puzzle = crisscross(english, RHYMES, word_bank=True)
    sheet, _key = ladderdb.sheet([puzzle]).split('<div class="key">')
    given = [puzzle["rows"][row][column] for row, column in puzzle["given"]]
    assert re.findall(r'class="given"[^>]*>(\w)<', sheet) == given != []


def test_words_without_a_clue_go_in_a_bank_and_fit_in_one_way(english):
    puzzle = crisscross(english, ["light", "zight", "vight", "kight"])
    assert puzzle["given"]
    assert re.findall(r'<li dir="auto">(\w+)', ladderdb.sheet([puzzle])) == [
        "kight",
        "vight",
        "zight",
    ]


def test_each_word_that_is_left_out_has_its_own_reason(english):
    puzzle = crisscross(english, ["because", "light", "night", "a", "t" * 23])
    assert reasons(puzzle) == {
        "because": "no letter in common with the words in the grid",
        "a": "too short to cross another word",
        "t" * 23: "too long for the grid",
    }
    puzzle = crisscross(english, ["cat", "bay", "jam"])
    assert reasons(puzzle) == {"jam": "no free place to cross another word"}


def test_a_long_list_gives_its_first_words_and_then_the_others(english):
    own = random.Random(1).sample([word for word in ORDINARY if len(word) < 7], 60)
    first, second = english.worksheet("crisscross", own=own, kids=True, seed=1, count=2)
    validate(first, own)
    assert first["used"] + second["used"] == own
    assert set(reasons(first).values()) == {"no room on the page"}


def test_long_clues_leave_room_for_fewer_words(english):
    own = random.Random(1).sample(ORDINARY, 18)
    puzzle = crisscross(english, own, clues=dict.fromkeys(own, "A long clue. " * 15))
    assert set(reasons(puzzle).values()) == {"no room on the page"}


@pytest.mark.parametrize("own", [["cat"], ["cat", "dog"], ["a", "I"]])
def test_words_that_cannot_cross_are_refused(english, own):
    with pytest.raises(ladderdb.InputError, match="two words that have a letter in common"):
        english.worksheet("crisscross", own=own)


def test_a_topic_gives_fresh_words_for_each_grid_and_a_seed_repeats_them(english):
    puzzles = english.worksheet("crisscross", topic="animals", kids=True, seed=3, count=2)
    words = [entry["word"] for puzzle in puzzles for entry in puzzle["entries"]]
    assert len(set(words)) == len(words) > 20
    assert set(words) <= set(word_book.words_about("animals"))
    assert puzzles == english.worksheet("crisscross", topic="animals", kids=True, seed=3, count=2)


def test_no_grid_is_set_twice(english):
    puzzles = english.worksheet("crisscross", own=["cat", "top"], seed=1, count=6)
    assert sorted(puzzle["rows"] for puzzle in puzzles) == [
        ["c##", "a##", "top"],
        ["cat", "##o", "##p"],
    ]


def test_a_list_in_another_language_has_a_word_bank():
    with database_of(["γάτα", "σκύλος", "άλογο", "λύκος", "κότα", "ψάρι"]) as db:
        [puzzle] = db.worksheet("crisscross", seed=1)
    validate(puzzle)
    assert "Fit every word" in ladderdb.sheet([puzzle])
