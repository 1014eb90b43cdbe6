import gzip
import io
import json
import resource
import zipfile
from pathlib import Path

import ipuz
import puz
import pytest

from ladderdb import Grid, InputError
from tests.support import FIXTURES, process

THEMED = Grid(
    ["CAT", ".#.", "..."],
    title="Pets <b>",
    author="A. Setter",
    clues={"1A": "Mouser", "3A": "Not yet"},
    circles=frozenset([(0, 1)]),
)


def a_puz(**fields):
    puzzle = puz.Puzzle()
    puzzle.width = puzzle.height = 3
    puzzle.solution, puzzle.fill = "CAT-.----", "----.----"
    puzzle.title, puzzle.clues = "Pets", ["Mouser", "one down", "two down", "three across"]
    vars(puzzle).update(fields)
    return puzzle


def an_ipuz(**fields):
    puzzle = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, None, 0], [3, 0, {"cell": 0, "value": "E"}]],
        "solution": [["C", "A", {"value": "T"}], [0, None, ""], [None, 0, 0]],
        "clues": {"Across": [{"number": "1", "clue": "Mouser"}], "Down:Tiefe": ["One", [2, "Two"]]},
    }
    return io.BytesIO(json.dumps(puzzle | fields).encode())


@pytest.mark.parametrize("format", ["puz", "ipuz"])
@pytest.mark.parametrize("title", ["Café", "Pets — “all” 🐈"])
def test_a_grid_survives_its_file(format, title):
    grid = Grid(**vars(THEMED) | {"title": title})
    assert Grid.read(io.BytesIO(grid.to_bytes(format))) == grid


def test_a_fill_keeps_the_title_and_the_clues_of_unchanged_entries(cli):
    a_puz().save("in.puz")
    result = cli("fill in.puz --seed 1 --output out.puz --format plain")
    assert "Left out the 3 clues" in result.err
    written = puz.read("out.puz")
    assert (written.title, written.clues) == ("Pets", ["Mouser", "", "", ""])
    assert written.solution == "".join(result.lines).replace("#", ".")
    cli("fill out.puz --output out.ipuz")
    converted = ipuz.read(Path("out.ipuz").read_text())
    assert converted["clues"]["Across"] == [[1, "Mouser"], [3, ""]]
    assert list(map("".join, converted["solution"])) == result.lines
    assert "only the rows" in cli("fill out.ipuz --output out.txt").err
    assert Path("out.txt").read_text() == result.out


def test_an_ipuz_may_write_its_cells_and_clues_in_any_of_its_ways():
    grid = Grid.read(an_ipuz())
    assert (grid.rows, grid.clues) == (
        ("CAT", ".#.", "..E"),
        {"1A": "Mouser", "1D": "One", "2D": "Two"},
    )


def test_text_may_come_from_standard_input_with_spaces_and_windows_line_ends(cli):
    piped = cli("fill - --seed 1", "\ufeffc a t\r\n? # _\r\n. . .\r\n\r\n")
    assert piped == cli("fill CAT/.#./... --seed 1")
    assert piped.lines[0] == "C A T"


def test_several_fills_get_a_file_each_and_none_replaces_the_grid(cli):
    Path("g.txt").write_text("ca.\n")
    cli("fill g.txt --count 2 --output out.txt")
    assert Path("out.txt").read_text() != Path("out-2.txt").read_text()
    assert cli("fill g.txt --output g.txt").status == 2
    assert Path("g.txt").read_text() == "ca.\n"


def a_zip(member):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr(member, "<crossword/>")
    return io.BytesIO(stream.getvalue())


def test_what_cannot_be_read_is_refused():
    for source, cause in [
        (io.BytesIO(a_puz(solution_state=4).tobytes()), "locked"),
        (io.BytesIO(with_a_rebus().tobytes()[:-4]), "part of it is missing"),
        (io.BytesIO(a_puz().tobytes()[:60]), "not a valid .puz"),
        (an_ipuz(kind=["http://ipuz.org/sudoku#1"]), "no crossword.*'sudoku'"),
        (an_ipuz(kind=["http://ipuz.org/crossword", "http://ipuz.org/acrostic#1"]), "'acrostic'"),
        (an_ipuz(kind=None), "does not say what kind"),
        (an_ipuz(puzzle=[[0] * 51], solution=None), "over the limit"),
        (io.BytesIO(b'{"a":' * 100_000), "nests too deeply"),
        (io.BytesIO(b'<?xml version="1.0"?><crossword-compiler/>'), r"\.jpz.*read are \.puz"),
        (io.BytesIO(b"<ACROSS PUZZLE>\n<TITLE>\n"), "Across Lite's text"),
        (io.BytesIO((FIXTURES / "crosswords" / "mini.xd").read_bytes()), r"format is \.xd"),
        (io.BytesIO(b"```" + b"a long line " * 9), "has '`' at row 1"),
        (a_zip("puzzle.xml"), r"archive.*read are \.puz"),
        ("zipped.jpz", r"format is \.jpz"),
        (an_ipuz(solution=[["C"]]), "not a valid .ipuz"),
        (io.BytesIO(b"{"), "not a valid .ipuz"),
        (io.BytesIO(b""), "no cells"),
    ]:
        with pytest.raises(InputError, match=cause):
            Grid.read(source)
    with pytest.raises(InputError, match=r"Write \.ipuz"):
        Grid(["ΟΔΟΣ"]).to_bytes("puz")


@pytest.mark.parametrize("format", ["puz", "ipuz"])
def test_a_file_has_capitals_and_takes_any_title(format):
    written = Grid(["cat", ".#."], title="\ud800").to_bytes(format)
    assert Grid.read(io.BytesIO(written)).rows == ("CAT", ".#.")


def test_a_grid_is_rows_with_its_circles_inside():
    with pytest.raises(InputError, match=r"Grid\.parse"):
        Grid("abc")
    with pytest.raises(InputError, match="outside"):
        Grid(["..", ".."], circles=frozenset([(5, 5)]))


def test_a_fill_replaces_its_own_output_but_not_a_puzzle_with_other_clues(cli):
    a_puz().save("theirs.puz")
    rows = Grid.read("theirs.puz")
    assert "has clues of its own" in cli(f"fill {rows} --output theirs.puz").error
    assert puz.read("theirs.puz").title == "Pets"
    assert [cli("fill theirs.puz --output mine.puz").status for _ in range(2)] == [0, 0]


def with_a_rebus():
    puzzle = a_puz()
    puzzle.rebus().add_rebus_squares(0, "CAT")
    return puzzle


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("mine.puz", with_a_rebus().tobytes()),
        ("mine.puz", a_puz(solution_state=4).tobytes()),
        ("mine.puz", a_puz().tobytes()[:60]),
        ("mine.puz", a_puz(clues=[""] * 4).tobytes()),
        ("mine-2.puz", with_a_rebus().tobytes()),
        ("mine.ipuz", (FIXTURES / "crosswords" / "solution-with-cell.ipuz").read_bytes()),
        ("mine.ipuz", (FIXTURES / "crosswords" / "unnumbered-clues.ipuz").read_bytes()),
        ("mine.txt", b"<ACROSS PUZZLE>\n<TITLE>\nPets\n"),
    ],
    ids=["rebus", "locked", "cut", "titled", "second", "cells", "unnumbered", "text"],
)
def test_a_fill_leaves_a_file_that_may_hold_work_as_it_is(cli, name, data):
    Path(name).write_bytes(data)
    result = cli(f"fill cat/.../... --count 2 --output {name.replace('-2', '')}")
    assert "Choose another name" in result.error
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {name: data}


def test_a_fill_replaces_an_empty_file(cli):
    Path("new.puz").touch()
    assert cli("fill cat/.../... --output new.puz").status == 0
    assert puz.read("new.puz").solution.startswith("CAT")


def test_a_complete_grid_needs_no_time(cli):
    result = cli("fill cat/ore/wed --timeout 0.000001 --format json")
    assert (result.status, result.json["status"], result.json["problem"]) == (0, "filled", None)
    assert "only 1 fill." in cli("fill cat/ore/wed --timeout 0.000001 --count 2").err


@pytest.mark.parametrize("line", ["fill vast", "fill vast.gz", "boggle solve --file vast.gz"])
def test_a_vast_file_is_refused_before_it_fills_the_memory(line, tmp_path, web2, english):
    with (tmp_path / "vast").open("wb") as file:
        file.truncate(400 * 2**20)
    (tmp_path / "vast.gz").write_bytes(gzip.compress(b"." * 2**20) * 400)

    def cap_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (120 * 2**20,) * 2)

    result = process(*line.split(), cwd=tmp_path, preexec_fn=cap_memory)
    assert "over the limit of 16 MiB" in result.error
