import io
import json
from dataclasses import replace

import pytest

from ladderdb import Grid

# Each clue, and what it becomes when the entries from 4 on go up by one.
MENTIONS = {
    "See 5-Across": "See 6-Across",
    "Above 5 across, or 5ACROSS": "Above 6 across, or 6ACROSS",
    "1-, 4- and 5-Across": "1-, 5- and 6-Across",
    "4/5 Across; 1, 4 or 5 Across": "5/6 Across; 1, 5 or 6 Across",
    "With 3-Down, 4-Across's pal": "With 3-Down, 5-Across's pal",
    "Like 5a, 5A and 4ac": "Like 6a, 6A and 5ac",
    "See 4A": "See 5A",
    "See 5.": "See 6.",
    "With 5, a pair (3,3)": "With 6, a pair (3,3)",
    "Catch-4 5-Across": "Catch-4 6-Across",
    "Seat 4A in 1955, at 5 Downing St. (5)": "Seat 4A in 1955, at 5 Downing St. (5)",
    "See 5 stars? Down": "See 5 stars? Down",
    "99-Across": "99-Across",
}


def ipuz(clue, rows=("CAT###", "ORE###", "WED###"), **fields):
    """A file's bytes, with some HTML as the clue of 1A."""
    file = json.loads(Grid(rows, clues={"1A": "Any"}).to_bytes("ipuz"))
    file["clues"]["Across"][0][1] = clue
    return json.dumps(file | fields).encode()


def opened(clue, **fields):
    return Grid.read(io.BytesIO(ipuz(clue, **fields)))


def written(grid):
    return json.loads(grid.to_bytes("ipuz"))["clues"]["Across"][0][1]


WIDER = ["CAT#AB", "ORE###", "WED###"]


@pytest.mark.parametrize(("clue", "expected"), MENTIONS.items())
def test_a_files_mentions_take_the_new_numbers(clue, expected):
    assert written(replace(opened(clue), rows=WIDER)) == expected


def test_a_clue_that_is_already_renumbered_is_left_alone():
    grid = replace(opened("See 5-Across"), rows=WIDER, renumbered=frozenset(["1A"]))
    assert written(grid) == "See 5-Across"


def test_a_mention_follows_its_word_and_never_names_another_entry():
    grid = opened("4- and 5-Across")
    moved = replace(grid, rows=["CAT###", "######", "###ORE"])
    assert written(moved) == "2- and ?-Across"
    assert "the number of an entry that is gone, in the clue for 1A" in moved.dropped("ipuz")


@pytest.mark.parametrize(
    ("html", "text", "expected"),
    [
        ("<i>Jaws</i> star", "Jaws & Rocky star", "<i>Jaws</i> &amp; Rocky star"),
        ("Star of <i>Jawz</i>", "Star of Jaws, once", "Star of <i>Jaws</i>, once"),
        ("<i>Big Sleep</i> star", "Big Long Sleep star", "<i>Big Long Sleep</i> star"),
        ("<b>A <i>b</i></b> c", "A b <i>", "<b>A <i>b</i></b> &lt;i&gt;"),
        ("<i>See 5-Across</i>", "See 6-Across", "<i>See 6-Across</i>"),
        ("H<sub>2</sub>O<br>ice", "H2O\nor ice", "H<sub>2</sub>O<br>or ice"),
    ],
)
def test_the_words_that_stay_in_an_edited_clue_keep_their_formatting(html, text, expected):
    grid = replace(opened(html), clues={"1A": text})
    assert (written(grid), grid.dropped("ipuz")) == (expected, [])


@pytest.mark.parametrize("html", ["<i>Jaws</i> star", "<img src='a.png'> star"])
def test_formatting_that_goes_with_its_words_is_named(html):
    grid = replace(opened(html), clues={"1A": "Rock star"})
    assert written(grid) == "Rock star"
    assert grid.dropped("ipuz") == ["the italics or other formatting of text that was replaced"]


def test_italics_stay_in_a_title_and_in_the_clue_of_a_word_that_moves():
    grid = opened("<i>Cats</i> star", title="<i>Cats</i>")
    moved = replace(grid, rows=["###CAT", "######", "######"], title="Cats again")
    assert written(moved) == "<i>Cats</i> star"
    assert json.loads(moved.to_bytes("ipuz"))["title"] == "<i>Cats</i> again"
