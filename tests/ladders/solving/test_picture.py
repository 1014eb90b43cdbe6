from itertools import pairwise
from xml.etree import ElementTree

import pytest

import ladderdb
from tests.ladders.pictures import SVG, Seen
from tests.support import database_of


def test_a_picture_has_every_word_and_step_of_every_shortest_ladder(web2):
    ladders = list(web2.ladders("black", "white"))
    root = ElementTree.fromstring(web2.picture("black", "white"))
    assert "54 shortest ladders" in root.find(f"{SVG}title").text
    _, steps, words = root.findall(f"{SVG}g")
    labels = words.findall(f"{SVG}text")
    assert sorted(label.text for label in labels) == sorted({w for one in ladders for w in one})
    assert len({(label.get("x"), label.get("y")) for label in labels}) == len(labels)
    assert len(steps) == len({one[at : at + 2] for one in ladders for at in range(len(one) - 1)})
    assert tuple(label.text for label in labels if label.get("font-weight") == "bold") == ladders[0]


@pytest.mark.parametrize("steps", [1, 5, 9, 28])
def test_a_ladder_of_any_length_fits_a_page(steps):
    chain = ["b" * done + "a" * (steps - done) for done in range(steps + 1)]
    with database_of(chain) as db:
        seen = Seen(db.picture(chain[0], chain[-1]))
    seen.check_readable()
    assert seen.steps() == sorted(pairwise(chain))
    assert seen.width < 1_200


def test_wrapped_ladders_keep_every_word_and_step_and_turn_within_the_page(web2):
    ends = web2.hardest(5).pairs[0]
    ladders = list(web2.ladders(*ends))
    seen = Seen(web2.picture(*ends))
    seen.check_readable()
    assert len(ladders[0]) > 20
    assert seen.width < 1_300
    assert seen.words == sorted({word for ladder in ladders for word in ladder})
    assert seen.steps() == sorted({step for ladder in ladders for step in pairwise(ladder)})
    middles = [(a[0] + 3 * b[0] + 3 * c[0] + d[0]) / 8 for a, b, c, d in seen.lines]
    assert 0 < min(middles) < max(middles) < seen.width


def test_a_notebook_shows_a_ladder_and_its_picture():
    with database_of(["cat", "cot", "dot"]) as db:
        picture, found = db.picture("cat", "dot"), db.shortest_ladders("cat", "dot")
        assert picture._repr_svg_() == found._repr_svg_() == picture
        assert found._repr_html_() is None  # a notebook would prefer it to the picture
        assert found.solution._repr_html_() == "<p><strong>cat → cot → dot</strong> (2 steps)</p>"


def test_a_notebook_says_why_there_is_no_ladder():
    with database_of(["cat", "cot", "emu"]) as db:
        found = db.shortest_ladders("cat", "emu")
        assert found._repr_svg_() is None
        assert "No ladder from cat to emu. &#x27;emu&#x27; has no neighbours" in found._repr_html_()


def test_a_notebook_shows_text_as_text():
    assert "<i>" not in ladderdb.Solution("<i>", "b", 1, ("<i>", "b"), 1)._repr_html_()
