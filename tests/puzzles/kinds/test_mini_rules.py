"""Crosswords to play, and one table of them through `Grid` and through the JavaScript rules."""

import io
import json
import random
from dataclasses import replace
from itertools import product

import pytest

import ladderdb
from tests.puzzles.modules import run_module

SOLVE = """async ({puzzle}) => {
    const rules = await import("/kinds/mini/rules.js");
    const crossword = rules.crosswordOf(puzzle);
    let moves = rules.NO_MOVES;
    let solvedEarly = false;
    for (const cell of crossword.cells) {
        solvedEarly ||= rules.isSolved(crossword, moves);
        moves = rules.written(moves, cell, puzzle.rows[cell.row][cell.column].toLowerCase());
    }
    return {
        solved: !solvedEarly && rules.isSolved(crossword, moves),
        entries: crossword.entries.map(({ number, direction, cells, clue }) => ({
            number, direction, clue,
            cells: cells.map((cell) => [cell.row, cell.column]),
            answer: cells.map((cell) => cell.answer).join(""),
        })),
    };
}"""

TYPE = """async (table) => {
    const rules = await import("/kinds/mini/rules.js");
    const { afterLetter, NO_RUN } = await import("/kinds/mini/writing.js");
    const crossword = rules.crosswordOf({ rows: ["AAAAA", "#####", "AAAAA"], entries: [] });
    const [entry] = crossword.entries;
    return table.map(([there, start, typed]) => {
        let moves = rules.NO_MOVES;
        for (const [at, cell] of entry.cells.entries()) {
            moves = rules.written(moves, cell, there[at].replace(".", ""));
        }
        let state = { moves, cursor: { entry, cell: entry.cells[start] }, run: NO_RUN };
        for (const letter of typed.toLowerCase()) state = afterLetter(crossword, state, letter);
        const sign = (cell) => rules.letterIn(state.moves, cell) || ".";
        return crossword.entries.map(({ cells }) => cells.map(sign).join("")).join("/");
    });
}"""


def random_grid(chance):
    height, width = chance.randint(3, 23), chance.randint(3, 23)
    rows = ["".join(chance.choices("ABCÉЖ#", k=width)) for _ in range(height)]
    cells = [(row, column) for row in range(height) for column in range(width)]
    bars = frozenset((*cell, chance.choice(["across", "down"])) for cell in chance.sample(cells, 6))
    rebus = {(r, c): f"{rows[r][c]}XY" for r, c in chance.sample(cells, 3) if rows[r][c] != "#"}
    clues = {slot.name: f"For {slot.name}" for slot in ladderdb.Grid(rows, bars=bars).slots}
    return ladderdb.Grid(rows, bars=bars, rebus=rebus, clues=clues)


def grid_of(puzzle):
    clues = {f"{e['number']}{e['direction'][0].upper()}": e["clue"] for e in puzzle["entries"]}
    return ladderdb.Grid(puzzle["rows"], clues=clues)


def entries_of(grid):
    return [
        {
            "number": slot.number,
            "direction": slot.direction,
            "clue": grid.clues[slot.name],
            "cells": list(map(list, slot.cells)),
            "answer": grid.answer(slot).upper(),
        }
        for slot in grid.slots
    ]


def test_seeded_grids_are_numbered_and_answered_alike_in_python_and_javascript(browser, english):
    chance = random.Random(1)
    minis = [english.game("mini", seed=seed) for seed in range(3)]
    grids = [random_grid(chance) for _ in range(12)]
    games = minis + [english.game("mini", grid=grid) for grid in grids]
    grids = [grid_of(mini["puzzle"]) for mini in minis] + grids
    expected = [{"solved": True, "entries": entries_of(grid)} for grid in grids]
    assert run_module(browser, SOLVE, games) == expected


def test_an_entry_keeps_its_own_clue_or_takes_the_books_or_has_none(english):
    grid = ladderdb.Grid(["CAT", "O#X", "WET"], clues={"1A": "A pet"})
    clues = [entry["clue"] for entry in english.game("mini", grid=grid)["puzzle"]["entries"]]
    assert clues == ["A pet", english.define("wet").clue, english.define("cow").clue, ""]


def test_a_files_enumerations_are_shown_once_and_only_while_they_are_true(english):
    file = json.loads(ladderdb.Grid(["CAT", "O#O", "WET"]).to_bytes("ipuz"))
    file["clues"] = {
        "Across": [
            {"number": 1, "clue": "Pet", "enumeration": "1 2"},
            {"number": 3, "clue": "Damp (3)", "enumeration": "3"},
        ],
        "Down": [[1, "Daunt"], {"number": 2, "clue": "Child", "enumeration": "2-1"}],
    }
    grid = ladderdb.Grid.read(io.BytesIO(json.dumps(file).encode()))

    def clues(played):
        return [entry["clue"] for entry in english.game("mini", grid=played)["puzzle"]["entries"]]

    assert clues(grid) == ["Pet (1,2)", "Damp (3)", "Daunt", "Child (2-1)"]
    assert clues(replace(grid, rows=["CUT", "O#O", "WET"]))[0] == "Pet"


def test_a_word_is_typed_whole_or_by_its_missing_letters_whatever_is_there(browser):
    table, expected = [], []
    for word, kept in product(["WORRY", "LLAMA", "GEESE"], product([True, False], repeat=5)):
        there = "".join(letter if keep else "." for letter, keep in zip(word, kept, strict=True))
        missing = "".join(letter for letter, keep in zip(word, kept, strict=True) if not keep)
        if missing:
            gap = there.index(".")
            table += [[there, gap, missing], [there, gap, word], [there, 0, word]]
            expected += [f"{word}/....."] * 3
    table += [["XY.R.", 0, "WORRY"], ["W....", 1, "ORRYAB"], ["W.R.Y", 1, "WORRYAB"]]
    expected += ["WORRY/.....", "WORRY/AB...", "WORRY/AB..."]
    assert run_module(browser, TYPE, [table]) == [expected]


@pytest.mark.parametrize(
    ("grid", "cause"),
    [("ca./o#./wet", "2 empty cells, starting at row 1, column 3"), ("a#/#b", "no entries")],
)
def test_a_grid_that_cannot_be_played_is_refused(english, grid, cause):
    with pytest.raises(ladderdb.InputError, match=cause):
        english.game("mini", grid=grid)
