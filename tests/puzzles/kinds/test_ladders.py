"""Sheets of ladders, and above all those from a spelling list."""

import random
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

import ladderdb
from ladderdb.commands import load
from ladderdb.ladders.graph.bits import BitGraph
from ladderdb.puzzles.catalogue import SHEETS
from tests.support import change, database_of

MAGIC_E = ["cake", "make", "bike", "like", "home", "rope", "cube", "tune", "game", "time"]
MIXED = ["light", "night", "bright", "they", "said", "friend", "school", "water", "house"]


def used_by(documents):
    return {word for one in documents for word in one["used"]}


def reasons_of(documents):
    left_out = {left["word"]: left["reason"] for left in documents[0]["left_out"]}
    return {word: reason for word, reason in left_out.items() if word not in used_by(documents)}


def distances_from(start, words):
    found, frontier = {start: 0}, [start]
    for word in frontier:
        for other in words - found.keys():
            if sum(a != b for a, b in zip(word, other, strict=True)) == 1:
                found[other] = found[word] + 1
                frontier.append(other)
    return found


def test_ladders_from_any_list_have_a_true_par_and_every_reason_is_true():
    chance = random.Random(1)
    everything = [a + b + c for a in "bcdf" for b in "aeiou" for c in "gjkpv"]
    for _ in range(10):
        listed = set(chance.sample(everything, 22))
        with database_of(dict.fromkeys(sorted(listed), 90)) as db:
            for seed in range(12):
                own, count = chance.sample(sorted(listed), chance.randint(1, 9)), seed % 4 + 1
                rules = {"words": ladderdb.WordFilter(clean=False), "count": count}
                can_start = {word for word in own if 2 in distances_from(word, listed).values()}
                if not can_start:
                    with pytest.raises(ladderdb.InputError, match="No ladder"):
                        db.worksheet("ladders", own=own, seed=seed, **rules)
                    continue
                documents = db.worksheet("ladders", own=own, seed=seed, **rules)
                check_ladders(documents, own, listed)
                for word, reason in reasons_of(documents).items():
                    assert reason.startswith("no room") == (word in can_start)
                    assert reason.startswith("no word") == (len(distances_from(word, listed)) == 1)
                    assert word not in can_start or len(documents) == count


def check_ladders(documents, own, listed):
    assert len({frozenset((one["start"], one["end"])) for one in documents}) == len(documents)
    for one in documents:
        ladder = one["ladder"]
        assert all(distances_from(a, {b}).get(b) == 1 for a, b in pairwise(ladder))
        assert 2 <= one["steps"] == len(ladder) - 1 == distances_from(ladder[0], listed)[ladder[-1]]
        assert one["used"] == [word for word in own if word in ladder] != []
        assert sorted(one["used"] + [left["word"] for left in one["left_out"]]) == sorted(own)


@pytest.mark.parametrize("kids", [True, False])
def test_a_few_ladders_hold_a_whole_family_of_words(english, kids):
    documents = english.worksheet("ladders", own=MAGIC_E, count=5, kids=kids, seed=1)
    assert used_by(documents) == set(MAGIC_E)
    assert len(documents[0]["used"]) >= 3


def test_the_lists_own_lengths_are_used_unless_one_is_typed(cli):
    def sheet(options=""):
        line = f"worksheet ladders --words - --count 8 --seed 1 --format json {options}"
        return cli(line, "\n".join(MIXED)).json

    assert set(MIXED) - used_by(sheet()) == {"friend", "school"}
    assert used_by(sheet("--length 4")) == {"they", "said"}
    assert reasons_of(sheet("--length 4"))["water"] == "not 4 letters long"


def test_there_are_fewer_steps_only_if_none_were_typed(cli):
    line = "worksheet ladders --words - --count 1 --seed 1 --kids --format json"
    assert cli(line, "bright").json[0]["steps"] == 2
    refused = cli(f"{line} --steps 3-5", "bright")
    assert (refused.status, refused.json) == (1, [])
    assert "bright (no ladder of 3 to 5 steps in children's words)" in refused.err
    assert "--steps" in refused.err


def test_a_less_familiar_word_is_a_last_resort_that_a_typed_score_forbids(cli, english):
    # Every ladder from light or night needs one of these, or a word that is rarer still.
    path = shutil.copyfile(english.path, "copy.db")
    change(path, "UPDATE words SET score = 60 WHERE word IN ('sighs', 'bight', 'wight')")
    line = "worksheet ladders --words - --seed 1 --db copy.db --format json"
    words = "light, night, because"
    outcome = cli(line, words)
    assert used_by(outcome.json) == {"light", "night"}
    assert "because (no word is one step away)" in outcome.err
    assert cli(f"{line} --min-score 70", words).json == []


@pytest.mark.parametrize("word", ["zake", "don't", "shit", "kine"])
def test_a_teachers_word_stands_as_an_end(english, word):
    [one] = english.worksheet("ladders", own=[word], kids=True, seed=1)
    assert (one["used"], one["ends"][0]["display"]) == ([word], word)
    assert word.replace("'", "&#39;") in ladderdb.sheet([one])


def test_a_word_to_avoid_is_left_out_even_from_the_list(english):
    avoiding = ladderdb.WordFilter(avoid={"make"})
    documents = english.worksheet("ladders", own=MAGIC_E, count=6, words=avoiding, seed=1)
    assert reasons_of(documents) == {"make": "among the words to avoid"}


def test_the_heading_of_a_list_is_the_title_unless_one_is_typed(cli):
    line, words = "worksheet ladders --words - --seed 1 -o a.html", "Week 6:\n1. cake\n2. bike"
    cli(line, words)
    assert "<h1>Week 6" in Path("a.html").read_text(encoding="utf-8")
    cli(f"{line} --title 'Word ladders'", words)
    assert "<h1>Word ladders" in Path("a.html").read_text(encoding="utf-8")


def test_a_rung_with_no_clue_has_some_letters_unless_the_rungs_are_bare():
    with database_of(dict.fromkeys(["zuk", "zuv", "zov"], 90)) as db:
        for shows_clues in (True, False):
            page = ladderdb.sheet(db.worksheet("ladders", own=["zuk"], shows_clues=shows_clues))
            assert ("Fill the gaps" in page) == shows_clues


def test_a_list_of_thousands_of_words_is_set_without_a_search_for_each(english, monkeypatch):
    query = "SELECT word FROM graph_words WHERE length <= 6 ORDER BY score DESC, word LIMIT 3000"
    own = [word for (word,) in english.sql(query)]
    searches = []
    waves = BitGraph.waves
    monkeypatch.setattr(BitGraph, "waves", lambda *given: searches.append(1) or waves(*given))
    ladders = english.worksheet("ladders", own=own, count=6, seed=1, budget=ladderdb.Budget())
    assert len(ladders) == 6
    assert len(ladders[0]["used"]) + len(ladders[0]["left_out"]) == len(own)
    assert len(searches) < 200


@pytest.mark.parametrize("name", [f"worksheet {kind}" for kind in (*SHEETS, "week")])
def test_every_worksheet_has_a_time_out_by_default(name):
    [timeout] = (one for one in load(name).parameters("command line") if one.name == "timeout")
    assert 0 < timeout.default <= 30
