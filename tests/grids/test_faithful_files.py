"""What a crossword file keeps when it is written back, edited or converted."""

import io
import json
import random
from dataclasses import replace
from pathlib import Path

import puz
import pytest

from ladderdb import Grid, InputError
from tests.support import FIXTURES

CASES = FIXTURES / "crosswords"
SMALL = sorted(CASES.glob("*puz"))
ANSWERS = {"1A": "CAT", "4A": "ORE", "5A": "WED", "1D": "COW", "2D": "ARE", "3D": "TED"}


def read(data):
    return Grid.read(io.BytesIO(data))


def with_rows(grid, rows):
    """The grid as an editor would change it. An entry that is the same keeps its clue."""
    old, new = Grid(grid.rows).texts, Grid(rows).texts
    same = {cell for cell in new if new[cell] == old.get(cell)}
    changed = replace(
        grid,
        rows=rows,
        circles=frozenset(cell for cell in grid.circles if cell in new),
        bars=frozenset(bar for bar in grid.bars if bar[:2] in new),
        rebus={cell: letters for cell, letters in grid.rebus.items() if cell in same},
        voids=frozenset(cell for cell in grid.voids if cell in same),
    )
    names = {slot.cells: slot.name for slot in changed.slots if same.issuperset(slot.cells)}
    kept = (slot for slot in grid.slots if slot.cells in names and slot.name in grid.clues)
    return replace(changed, clues={names[slot.cells]: grid.clues[slot.name] for slot in kept})


def json_of(data):
    text = data.decode("utf-8-sig").strip().removeprefix("ipuz(").removesuffix(")")
    return json.loads(text) | {"version": None}


def written_json(grid):
    return json.loads(grid.to_bytes("ipuz"))


def an_ipuz(name="html.ipuz", **fields):
    return read(json.dumps(json.loads((CASES / name).read_bytes()) | fields).encode())


def a_puz(change):
    puzzle = puz.read(CASES / "angle.puz")
    change(puzzle)
    return read(puzzle.tobytes())


def comes_back_whole(path):
    grid, data = Grid.read(path), path.read_bytes()
    if path.suffix == ".puz":
        return grid.to_bytes("puz") == data and not grid.dropped("puz")
    return json_of(grid.to_bytes("ipuz")) == json_of(data) and not grid.dropped("ipuz")


@pytest.fixture(scope="module")
def real_files(published):
    return sorted((published.parent / "crosswords").glob("*/*puz"))


def is_locked(path):
    return path.suffix == ".puz" and puz.read(path).is_solution_locked()


def test_every_published_crossword_comes_back_whole_unless_it_is_locked(real_files):
    assert real_files
    for path in real_files:
        if is_locked(path):
            with pytest.raises(InputError, match="locked solution"):
                Grid.read(path)
        else:
            assert comes_back_whole(path), path.name


@pytest.mark.parametrize("path", SMALL, ids=lambda path: path.name)
def test_a_small_file_is_read_with_its_clues_and_comes_back_whole(path):
    grid = Grid.read(path)
    answers = {slot.name: grid.answer(slot) for slot in grid.slots}
    is_empty = path.name == "numbers-as-solution.ipuz"
    assert answers == (dict.fromkeys(ANSWERS, "...") if is_empty else ANSWERS)
    assert (grid.clues.keys(), grid.clues["3D"]) == (ANSWERS.keys(), "Senator Kennedy")
    assert comes_back_whole(path) == (path.name != "edited-title.puz")


def test_a_wrong_checksum_gets_a_note_and_is_put_right(cli):
    result = cli(f"fill {CASES / 'edited-title.puz'} --output out.puz")
    assert result.err.count("checksum does not match") == 1
    assert puz.read("out.puz").title == Grid.read(CASES / "edited-title.puz").title


def test_ipuz_text_is_html_and_old_puz_text_is_windows_1252():
    tom = puz.load(Grid.read(CASES / "html.ipuz").to_bytes("puz"))
    assert tom.clues[0] == "Tom, in Tom & Jerry"
    angle = json.dumps(written_json(Grid.read(CASES / "angle.puz"))["clues"])
    assert "&lt;" in angle
    assert "&amp;" in angle
    dashed = Grid.read(CASES / "cp1252.puz")
    assert set("—“”") <= set(dashed.to_bytes("ipuz").decode())
    retitled = replace(dashed, title="A — B").to_bytes("puz")
    assert (puz.load(retitled).version, b"A \x97 B" in retitled) == (b"1.3", True)
    assert read(replace(dashed, title="Ω").to_bytes("puz")).clues == dashed.clues


@pytest.mark.parametrize(
    ("name", "format", "named"),
    [
        ("extras.ipuz", "puz", "editor publisher date intro colours given enumerations hints"),
        ("linked-clue.ipuz", "puz", "links"),
        ("omitted.ipuz", "puz", "shape"),
        ("html.ipuz", "puz", "italics"),
        ("zero-based.ipuz", "puz", "numbering"),
        ("diagramless.puz", "ipuz", "diagramless"),
        ("extras.ipuz", "text", "title clues editor"),
    ],
)
def test_converting_names_what_is_left_out(cli, name, format, named):
    suffix = "txt" if format == "text" else format
    notes = cli(f"fill {CASES / name} --output out.{suffix}").err
    assert [word for word in named.split() if word not in notes] == []


def test_bars_are_read_from_either_side_and_only_ipuz_may_hold_them(cli):
    puzzle = [[1, 2, {"cell": 0, "style": "wall"}], [{"cell": 3, "style": {"barred": "B"}}, 0, 0]]
    grid = an_ipuz(puzzle=[*puzzle, [4, 0, 0]], styles={"wall": {"barred": "L"}}, clues={})
    assert grid.bars == {(0, 1, "across"), (1, 0, "down")}
    assert [grid.answer(slot) for slot in grid.slots] == ["CA", "ORE", "WED", "CO", "ARE", "TED"]
    Path("barred.ipuz").write_bytes(grid.to_bytes("ipuz"))
    for name in ("out.puz", "out.txt"):
        assert "cannot hold bars" in cli(f"fill barred.ipuz --output {name}").error
        assert not Path(name).exists()


def test_a_rebus_is_converted_both_ways():
    grid = Grid(["SH", "X#"], rebus={(0, 1): "HEAR", (1, 0): "4"})
    as_puz = grid.to_bytes("puz")
    assert puz.load(as_puz).rebus().get_rebus_solution(1) == "HEAR"
    assert written_json(read(as_puz))["solution"] == [["S", "HEAR"], ["4", "#"]]
    assert read(read(as_puz).to_bytes("ipuz")) == grid
    assert not puz.load(with_rows(read(as_puz), ["SO", "O#"]).to_bytes("puz")).has_rebus()
    assert grid.dropped("text") == ["all but one letter of 2 rebus cells"]


def test_a_changed_entry_loses_what_was_said_of_it_and_the_rest_is_kept():
    grid = with_rows(an_ipuz("extras.ipuz", saved=[[0] * 3] * 3, mine=[1]), ["BAT", "ORE", "WEN"])
    written, before = written_json(grid), json_of(grid.original)
    assert written["clues"]["Across"] == [
        {"number": 1, "clue": "", "enumeration": "3"},
        [4, "Rock with metal"],
        [5, ""],
    ]
    assert written["puzzle"] == [*before["puzzle"][:2], [5, 0, 0]]
    assert (written["mine"], written["editor"], "saved" in written) == ([1], "An Editor", False)
    assert grid.dropped("ipuz") == [
        "the 4 clues of entries that changed",
        "the clues' hints, where entries changed",
        "the given letters of 1 cell that changed",
        "the solver's saved progress",
    ]


def test_a_new_clue_title_or_circle_changes_nothing_else():
    grid = Grid.read(CASES / "extras.ipuz")
    edited = replace(
        grid, title="<3", clues={**grid.clues, "1A": "Tom & co"}, circles=frozenset([(0, 1)])
    )
    expected = json_of(grid.original) | {"title": "&lt;3"}
    expected["clues"]["Across"][0]["clue"] = "Tom &amp; co"
    expected["puzzle"][0][1]["style"]["shapebg"] = "circle"
    assert (json_of(edited.to_bytes("ipuz")), edited.dropped("ipuz")) == (expected, [])


def test_a_link_follows_new_numbers_and_goes_when_one_of_its_entries_changes():
    grid = Grid.read(CASES / "linked-clue.ipuz")
    clues = written_json(grid)["clues"]
    clues["Across"][1][1] = "Above 5-Across"
    grid = an_ipuz("linked-clue.ipuz", clues=clues)
    wider = with_rows(grid, ["CAT#AB", "ORE###", "WED###"])
    assert written_json(wider)["clues"]["Across"] == [
        {
            "number": 1,
            "label": "1/6",
            "clue": "Pet got married",
            "continued": [{"direction": "Across", "number": 6}],
        },
        {"number": 4, "clue": ""},
        [5, "Above 6-Across"],
        [6, "See 1"],
    ]
    broken = with_rows(grid, ["CAT", "ORE", "WEN"])
    assert written_json(broken)["clues"]["Across"][0] == {"number": 1, "clue": ""}
    assert "the links between clues, where entries changed" in broken.dropped("ipuz")
    assert "1A" not in read(broken.to_bytes("puz")).clues


def test_an_entry_that_only_continues_another_is_given_a_clue_that_says_so():
    grid = an_ipuz(clues={"Across": [["1/5", "Pet got married"]], "Clues": ["A theme"]})
    assert grid.clues == {"1A": "Pet got married", "5A": "See 1-Across"}
    assert grid.remarks == ("The file has 1 clue for which its grid has no entry.",)
    assert written_json(grid)["clues"] == json_of(grid.original)["clues"]


@pytest.mark.parametrize("cells", [[[1, 3], [2, 3], [3, 3]], [[0, 2], [1, 2], [2, 2]]])
def test_a_clue_may_give_only_its_cells(cells):
    assert an_ipuz(clues={"Clues": [{"clue": "Marry", "cells": cells}]}).clues == {"5A": "Marry"}


def test_an_extension_goes_when_the_file_says_that_the_change_spoils_it():
    volatile = {"org.a": "*", "org.b": "solution"}
    grid = an_ipuz(volatile=volatile, **{"org.a:sum": 1, "org.b:sum": 2})
    assert grid.dropped("ipuz") == []
    assert replace(grid, title="New").dropped("ipuz") == ["the field org.a:sum"]


def test_a_solvers_progress_outlasts_a_new_clue_but_not_a_new_letter():
    def begin(puzzle):
        puzzle.fill, puzzle.preamble, puzzle.postscript = "CA-------", b"mail", b"sent by mail\r\n"
        puzzle.extensions |= {b"LTIM": b"42,1", b"GEXT": b"\xc0" + bytes(8), b"MINE": b"kept"}

    grid = a_puz(begin)
    clued = replace(grid, clues={**grid.clues, "1A": "New"}).to_bytes("puz")
    assert (grid.remarks, clued[:4], clued[-14:]) == ((), b"mail", b"sent by mail\r\n")
    assert puz.load(clued[:-14]).fill == "CA-------"
    changed = with_rows(grid, ["BAT", "ORE", "WED"])
    written = puz.load(changed.to_bytes("puz")[:-14])
    assert written.fill == "-" * 9
    assert written.extensions == {b"GEXT": b"\x80" + bytes(8), b"MINE": b"kept"}
    assert "the solver's saved progress" in changed.dropped("puz")


def test_a_diagramless_puzzle_stays_so_with_new_blocks():
    grid = with_rows(Grid.read(CASES / "diagramless.puz"), ["#AT", "ORE", "WED"])
    written = puz.load(grid.to_bytes("puz"))
    assert (written.puzzletype, written.solution[0]) == (puz.PuzzleType.Diagramless, ":")


@pytest.mark.parametrize(
    "fields",
    [
        {"editor": "Someone"},
        {"solution": [["CAT", "A", "T"], ["O", "R", "E"], ["W", "E", "D"]]},
        {"puzzle": [[{"cell": 1, "style": {"shapebg": "circle"}}, 2, 3], [4, 0, 0], [5, 0, 0]]},
        {"clues": {"Clues": ["A theme"]}},
    ],
    ids=["editor", "rebus", "circle", "spare clue"],
)
def test_a_fill_does_not_replace_a_file_whose_only_work_is_not_in_its_clues(cli, fields):
    data = an_ipuz(**{"title": "", "clues": {}} | fields).original
    Path("mine.ipuz").write_bytes(data)
    assert "Choose another name" in cli("fill cat/ore/wed --output mine.ipuz").error
    assert Path("mine.ipuz").read_bytes() == data


def test_a_fill_replaces_its_own_copy_of_a_rich_file(cli):
    line = f"fill {CASES / 'extras.ipuz'} --output out.ipuz"
    assert [cli(line).status for _ in range(2)] == [0, 0]


def edited_at_random(grid, chance):
    """The grid with a new size or not, a few other cells, a clue, and a circle or a bar."""
    height = max(2, len(grid.rows) + chance.choice([0, 0, 0, -1, 1]))
    width = max(2, grid.width + chance.choice([0, 0, 0, -1, 1]))
    rows = [list(row.ljust(width, ".")[:width]) for row in [*grid.rows, ""][:height]]
    for _ in range(chance.randrange(3)):
        rows[chance.randrange(height)][chance.randrange(width)] = chance.choice("#.QZ")
    row, column = chance.randrange(height), chance.randrange(width)
    if grid.bars:
        inside = (min(row, len(grid.rows) - 1), min(column, grid.width - 1))
        grid = replace(grid, bars=grid.bars ^ {(*inside, chance.choice(["across", "down"]))})
    grid = with_rows(grid, ["".join(row) for row in rows])
    clues = {slot.name: "A <new> & “odd” clue" for slot in grid.slots[-1:]}
    return replace(grid, clues={**grid.clues, **clues}, circles=grid.circles ^ {(row, column)})


def check_edits(paths, rounds):
    chance = random.Random(1)
    for path in paths:
        grid, format = Grid.read(path), path.suffix[1:]
        for _ in range(rounds):
            edited = edited_at_random(grid, chance)
            data = edited.to_bytes(format)
            back = read(data)
            assert replace(back, clues=edited.clues) == edited, path.name
            assert set(back.remarks) <= set(grid.remarks), path.name
            if format == "puz":
                assert len(puz.load(data).clues) == len(edited.slots)
            # Only a link, or the mention of another entry, may change a clue on its way.
            if b"continued" not in grid.original:
                numberless = str.maketrans("", "", "0123456789?")
                texts = [
                    {name: clue.translate(numberless) for name, clue in one.clues.items()}
                    for one in (back, edited)
                ]
                assert texts[0] == texts[1], path.name


def test_a_small_file_holds_any_edits():
    check_edits(SMALL, rounds=10)


def test_a_published_file_holds_any_edits(real_files):
    check_edits([path for path in real_files if not is_locked(path)], rounds=1)


def spoiled(value, chance):
    """Some JSON with one of its parts replaced by something of another type."""
    if not isinstance(value, dict | list) or not value or chance.random() < 0.15:
        return chance.choice([None, 7, 1.5, True, "", "x", "#", [], [[]], {}, {"cell": {}}, [None]])
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = spoiled(value[key], chance)
    return value


def damaged_copy(path, chance):
    data = bytearray(path.read_bytes())
    if path.suffix == ".ipuz":
        return json.dumps(spoiled(json_of(data), chance)).encode()
    data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])


def test_a_damaged_file_is_read_and_written_or_else_refused_with_an_input_error():
    chance, outcomes = random.Random(1), set()
    for path in SMALL * 15:
        try:
            grid = read(damaged_copy(path, chance))
            for one in (grid, edited_at_random(grid, chance)):
                assert read(one.to_bytes("ipuz")).circles == one.circles
                one.to_bytes("puz")
            outcomes.add("read")
        except InputError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
