"""`kids` and `clean` reach the page on every path to a sheet."""

import json
import re
from pathlib import Path

import pytest

import ladderdb
from ladderdb.core import bundled
from tests.support import ingest_scores

# The only ladders of two steps go through "shit", "shun" (too hard for children) or "shop".
LADDER_WORDS = {"shin": 95, "shit": 95, "suit": 95, "shun": 75, "stun": 95}
LADDER_WORDS |= {"ship": 95, "shop": 95, "stop": 95}


def page_words(html):
    return set(re.findall(r"[a-z]+", html.partition("Answer key")[2]))


@pytest.fixture(params=["command line", "route", "library"])
def sheet(request, typed, sent):
    """Makes a sheet by one path, and gives the words of its key."""

    def make(kind, path, **values):
        name = f"worksheet {kind}"
        if request.param == "command line":
            typed(name, values | {"db": path, "page": "out.html"})
            return page_words(Path("out.html").read_text(encoding="utf-8"))
        if request.param == "route":
            return page_words(sent(name, values | {"sheet": True}, path)["result"]["html"])
        words = ladderdb.WordFilter(clean=values.pop("clean", None))
        with ladderdb.open(path) as db:
            return page_words(ladderdb.sheet(db.worksheet(kind, **values, words=words)))

    return make


def test_a_ladder_sheet_heeds_kids_and_clean(sheet, tmp_path):
    path = ingest_scores(LADDER_WORDS, tmp_path / "list.db").path

    def shown(**values):
        return sheet("ladders", path, count=30, steps=2, seed=1, **values) & {
            "shit",
            "shun",
            "shop",
        }

    assert shown() == {"shun", "shop"}
    assert shown(kids=True) == {"shop"}
    assert shown(clean=False) == {"shit", "shun", "shop"}


def test_a_boggle_sheet_heeds_kids_and_clean(sheet, tmp_path):
    short = [word for word in bundled.plain_scores() if len(word) <= 4]
    path = ingest_scores(dict.fromkeys(short, 95), tmp_path / "list.db").path

    def shown(**values):
        return sheet("boggle", path, count=40, min_words=1, seed=1, **values)

    usual, for_children = shown(), shown(kids=True)
    assert not (usual | for_children) & ladderdb.offensive_words()
    assert shown(clean=False) & ladderdb.offensive_words()
    assert len(for_children) < len(usual)


@pytest.mark.parametrize("kind", ["ladders", "boggle"])
def test_a_routes_documents_print_its_page_again(sent, kind):
    values = {"words": "cold, warm", "count": 2, "seed": 1, "sheet": True}
    result = sent(f"worksheet {kind}", values)["result"]
    again = sent("worksheet page", {"documents": json.dumps(result["documents"])})["result"]
    assert again["html"] == result["html"]
