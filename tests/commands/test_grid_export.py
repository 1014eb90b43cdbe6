"""`grid export`, its clues, and the grid object of the routes."""

import base64
import json
from pathlib import Path

import puz
import pytest

import ladderdb
from ladderdb import Grid

ROWS = ["CAT", "ORE", "WED"]


@pytest.fixture
def export(cli):
    def run(*options, grid="cat/ore/wed", clues=None, output="out.ipuz"):
        if clues is not None:
            Path("clues.txt").write_text(clues, encoding="utf-8")
            options += ("--clues", "clues.txt")
        return cli(["grid", "export", grid, "--output", output, *options])

    return run


def test_clues_come_from_the_file_then_the_user_then_the_book(export, english):
    rows = ["CAT", "ORE", "WEZ"]
    Path("in.ipuz").write_bytes(Grid(rows, clues={"1A": "The file's"}).to_bytes("ipuz"))
    clues = "cat,Mine\nore,By word\n4A,By slot\nwez,Made up\nemu,A bird\n9D,Nowhere\n"
    credits = ("--title", "Monday", "--author", "Ann", "--copyright", "© Ann")
    result = export("--format=json", *credits, grid="in.ipuz", clues=clues, output="out.puz")
    unclued = [{"slot": "3D", "word": "tez"}]
    assert result.json == {"path": "out.puz", "clued": 5, "unclued": unclued, "dropped": []}
    written = puz.read("out.puz")
    cow, are = english.define("cow").clue, english.define("are").clue
    assert written.clues == ["The file's", cow, are, "", "By slot", "Made up"]
    assert (written.title, written.author, written.copyright) == ("Monday", "Ann", "© Ann")
    assert "no such entry: 'emu', '9D'." in result.err
    assert "own clue comes first: 'cat'." in result.err
    assert "another for the same entry: 'ore'." in result.err


@pytest.mark.parametrize(
    "clues",
    [
        "cat,A pet, often\nc-o-w,Down on the farm",
        '"CAT","A pet, often"\r\n"COW","Down on the farm"\r\n',
        '1A,"A pet,\noften",,\n1D,Down on the farm,,',
        "1 Across: A pet, often\n1-Down. Down on the farm",
        "1a A pet, often\nD1\tDown on the farm",
        "ACROSS\n1 A pet, often\n\nDOWN\n1 Down on the farm",
        "Across:\n1. A pet, often\nDown:\n1 Down: Down on the farm",
        "cat - A pet, often\ncow = Down on the farm",
        "word,clue\ncat,A pet, often\ncow,Down on the farm",
        "Clue;Number;Direction;Score\nA pet, often;1;across;50\nDown on the farm;1;down;50",
        "| Slot | Clue |\n|---|---|\n| 1A | A pet, often |\n| 1D | Down on the farm |",
    ],
)
def test_clues_are_read_as_constructors_write_them(export, clues):
    assert export("--no-book", clues=clues).err == ""
    assert Grid.read("out.ipuz").clues == {"1A": "A pet, often", "1D": "Down on the farm"}


@pytest.mark.parametrize("clue", ['"Help!"', '"Hi," she said', "The # key", "___ and dog"])
def test_a_clue_keeps_its_own_punctuation(export, clue):
    export(clues=f"1A,{clue}")
    assert Grid.read("out.ipuz").clues["1A"] == clue


def test_lines_that_give_no_clue_are_named(export):
    result = export(clues="My puzzle\n1A,A pet\n1 Across: Another")
    assert "line 1 of clues.txt, 'My puzzle'" in result.err
    assert "; line 3, " in result.err


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ("cat\ndog", "Found no clues"),
        ("1A,CAT,A pet\n1D,COW,It moos", "more than two columns"),
        ('A pet,cat\n"It moos, often",COW\nExist,are', "may have its clues first"),
    ],
)
def test_a_file_that_is_not_clues_is_refused(export, clues, cause):
    assert cause in export(clues=clues).error
    assert not Path("out.ipuz").exists()


def test_the_book_clues_only_the_words_that_suit_the_audience(english):
    assert english.with_clues("beer").from_book == ("1A",)
    assert english.with_clues("beer", audience="kids").clued == 0
    assert english.with_clues("aardwolf").unclued == (ladderdb.UncluedEntry("1A", "aardwolf"),)


def test_a_rebus_entry_is_clued_by_all_its_letters(english):
    grid = Grid(["SH"], rebus={(0, 1): "HEAR"})
    assert english.with_clues(grid, {"shear": "Clip"}).grid.clues == {"1A": "Clip"}


def test_an_unfilled_grid_is_written_with_a_note_and_its_entries_are_named(export):
    result = export(grid="cat/o../w..")
    assert (result.status, result.err) == (0, "The grid is not filled: it has 4 empty cells.\n")
    assert ["4A", "O.."] in [line.split() for line in result.lines]


def test_what_a_format_cannot_hold_is_named(export):
    result = export("--title", "Monday", "--format=json", output="out.txt")
    assert result.json["dropped"] == ["the title"]
    assert "the title" in result.err


def test_other_clues_are_replaced_only_by_force(export):
    assert export(clues="1A,First").status == export(clues="1A,First").status == 0
    assert "--force" in export(clues="1A,Second").error
    assert Grid.read("out.ipuz").clues["1A"] == "First"
    export("--force", clues="1A,Second")
    assert Grid.read("out.ipuz").clues["1A"] == "Second"


@pytest.mark.parametrize("output", ["out.ipuz", "clues.txt"])
def test_not_even_force_replaces_an_input(export, output):
    export()
    result = export("--force", grid="out.ipuz", clues="1A,A pet", output=output)
    assert "a file that this command uses" in result.error


def test_a_page_replaces_an_earlier_page_but_no_other_file(export):
    export(output="out.html")
    assert export("--title", "Tuesday", output="out.html").status == 0
    Path("index.html").write_text("<p>My site</p>")
    assert "--force" in export(output="index.html").error
    assert Path("index.html").read_text() == "<p>My site</p>"


def test_an_unknown_suffix_is_refused(export):
    assert ".html, .pdf or .txt" in export(output="out.docx").error


def test_a_grid_object_comes_back_as_it_was_sent(sent):
    grid = {
        "rows": ["CAT", "OR.", "WE#"],
        **{name: name.title() for name in ("title", "author", "copyright", "notes")},
        "clues": {"1A": "A pet"},
        "circles": [[1, 1]],
        "bars": [[1, 0, "down"]],
        "rebus": [[2, 1, "EST"]],
        "voids": [[2, 2]],
        "original": None,
    }
    result = sent("grid", {"grid": json.dumps(grid), "suggest": True})["result"]
    assert result["grid"] == grid
    first, second, third = result["slots"][:3]
    assert (first["suggestion"], "suggestion" in second) == ("Pet that says meow", False)
    assert (third["answer"], third["cells"]) == ("WEST", [[2, 0], [2, 1]])


def test_a_file_keeps_its_other_fields_through_a_grid_object(sent):
    file = json.loads(Grid(ROWS).to_bytes("ipuz")) | {"editor": "Ed"}
    grid = sent("grid", {"grid": json.dumps(file)})["result"]["grid"] | {"clues": {"1A": "A pet"}}
    result = sent("grid export", {"grid": json.dumps(grid), "book": False})["result"]
    assert (result["clued"], len(result["unclued"])) == (1, 5)
    assert json.loads(base64.b64decode(result["base64"]))["editor"] == "Ed"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rows": None}, "rows must be a list"),
        ({"rows": ["ab", "c"]}, "Row 2 has 1 cell"),
        ({"title": 5}, "title must be text"),
        ({"clues": {"1A": 5}}, "clues must be texts"),
        ({"circles": [[0]]}, "circles must be a list of [row, column]"),
        ({"circles": [[9, 9]]}, "outside the grid"),
        ({"bars": [[0, 0, "up"]]}, "not 'up'"),
        ({"rebus": [[0, 0, 5]]}, "rebus must be"),
        ({"voids": [[0, 0]]}, "needs a #"),
        ({"original": "not base64"}, "original must be"),
        ({"original": base64.b64encode(b"{}").decode()}, "original must be"),
        ({"colour": "red"}, "no use for 'colour'"),
    ],
)
def test_a_wrong_grid_object_gets_an_error_that_names_its_fault(sent, change, cause):
    error = sent("grid", {"grid": json.dumps({"rows": ROWS} | change)})["error"]
    assert (cause in error["message"], error["parameter"]) == (True, "grid")


def test_no_route_offers_a_pdf(sent):
    assert "error" in sent("grid export", {"grid": "cat/ore/wed", "file": "pdf"})


@pytest.mark.parametrize("clues", ["cat,Mine", "1A,Mine"])
@pytest.mark.parametrize("audience", ["kids", "clean"])
def test_the_users_clue_replaces_one_that_ladderdb_wrote(export, clues, audience):
    export("--audience", audience, output="stock.puz")
    stock = puz.read("stock.puz").clues
    result = export("--audience", audience, grid="stock.puz", clues=clues, output="mine.puz")
    assert puz.read("mine.puz").clues == ["Mine", *stock[1:]]
    assert "Left out" not in result.err


def test_the_note_on_a_clue_that_stays_gives_a_way_to_replace_it(export):
    export(clues="cat,First", output="first.puz")
    assert "export it as .txt" in export(grid="first.puz", clues="cat,Second").err
    export(grid="first.puz", output="bare.txt")
    export(grid="bare.txt", clues="cat,Second", output="second.puz")
    assert puz.read("second.puz").clues[0] == "Second"
