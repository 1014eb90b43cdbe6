import io
import json
import re

import pytest

import ladderdb
from ladderdb import Hooks
from tests.released import surface
from tests.support import database_of


def test_a_phrase_has_its_display_score_senses_and_points(cli):
    found = cli("define Ice Cream --format json").json
    assert (found["word"], found["display"], found["points"]) == ("icecream", "ice cream", 14)
    assert (found["senses"][0]["part"], found["score"] >= 50) == ("noun", True)
    assert "frozen dessert" in cli("define icecream").out


def test_hooks_make_other_plain_words(english):
    with database_of(["at", "cat", "bat", "ate", "tea"]) as db:
        assert db.define("at").hooks == Hooks("bc", "e")
    assert english.define("ondon").hooks == Hooks("", "")


@pytest.mark.parametrize(
    ("word", "base", "text"),
    [
        ("women", "woman", "adult female"),
        ("ran", "run", "move fast"),
        ("rated", "rate", "assign a rank"),
        ("building", None, "a structure"),
        ("who", None, "which person"),
    ],
)
def test_the_commonest_sense_comes_first_and_an_inflection_has_its_bases(english, word, base, text):
    first = english.define(word).senses[0]
    assert (first.base, text in first.text) == (base, True)


def test_any_english_list_borrows_the_same_senses(english, modern, tmp_path):
    with ladderdb.open(surface.restore("0001", tmp_path / "old.db")) as old:
        for word in ("café", "cards", "a", "zyzzyva", "zymurgy", "tool"):
            assert modern.define(word).senses == english.define(word).senses
            assert old.define(word).senses == english.define(word).senses
    with database_of(["pain", "żaba", "żabę", "żaby"]) as foreign:
        assert (foreign.define("pain").senses, foreign.define("pain").points) == ((), None)


def test_an_unlisted_word_is_said_to_be(cli):
    outcome = cli("define cats --db default")
    assert (outcome.status, "Not in web2" in outcome.out, "feline" in outcome.out) == (
        1,
        True,
        True,
    )
    assert "Near spellings: work" in cli("define wrok").err
    assert "not a word" in cli("define r2d2").error


def test_offensive_senses_are_marked_and_stay_out_of_short_meanings(english):
    assert any(sense.offensive for sense in english.define("tool").senses)
    assert not any(sense.offensive for sense in english.define("tool", clean=True).senses)
    assert english.meaning("nookie") is None


@pytest.mark.parametrize(
    "text",
    [
        "card: stiff paper, for games\ncord: thin rope\n",
        "card - stiff paper, for\ngames\ncord - thin rope\nward - a room\nword - a unit\n",
        "CARD stiff paper, for games\nCORD thin rope\n",
        "CARD\tstiff paper, for games\nCORD\tthin rope\n",
        'pos,word,meaning\nn,card,"stiff paper, for games"\nn,cord,rope\n',
        "word,clue\ncard,stiff paper, for games\ncord,rope\n",
        "CARD;50;stiff paper, for games\nCORD;40\nWARD;30\n",
        "card\n  stiff paper,\n  for games\ncord\n  a rope\nward\n  a room\nword\n  a unit\n",
        json.dumps({"card": "stiff paper, for games", "cord": "rope"}),
        json.dumps({"card": ["stiff paper, for games", "a wit"], "cord": ["thin rope"]}),
        json.dumps([{"word": "card", "definition": "stiff paper, for games"}]),
    ],
)
def test_a_lists_own_definitions_come_first(tmp_path, text):
    report = ladderdb.ingest_list(io.BytesIO(text.encode()), db=tmp_path / "a.db")
    with ladderdb.open(report.path) as db:
        assert db.meaning("card") == db.define("card").senses[0].text == "stiff paper, for games"
        assert db.define("card").senses[-1].part in ("noun", "verb")


def test_solve_puts_a_meaning_beside_each_rung(cli):
    assert "pork  Meat from a pig" in cli("solve work perk --define").lines
    assert list(cli("solve work perk --define --format json").json["meanings"]) == [
        "work",
        "pork",
        "perk",
    ]
    assert (
        cli("solve work perk --define --format csv").lines[0] == "start,end,steps,ladder,meanings"
    )


@pytest.mark.parametrize("typed", ["who're", "who’re", "she'll"])
def test_a_word_is_not_defined_as_another_that_has_its_letters(english, typed):
    found, other = english.define(typed), english.define(re.sub(r"\W", "", typed))
    assert found.display == typed.replace("’", "'")
    assert found.clue not in (None, other.clue)
    assert other.senses
    assert not found.senses


@pytest.mark.parametrize("limit", [0, 2])
def test_solves_json_has_the_meanings_of_every_ladder_that_it_lists(cli, english, limit):
    found = cli(f"solve cold warm --db english --all --limit {limit} --define --format json").json
    words = {word for ladder in found["ladders"] for word in ladder}
    assert words > set(found["ladder"])
    assert found["meanings"] == {word: english.meaning(word) for word in words}
