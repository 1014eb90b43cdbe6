import io
import os
import random
import subprocess
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count, islice, product
from math import factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import BatchResult, Budget, InputError, PairFile, Rules, UnknownWordError, WordFilter
from ladderdb.core import limits
from ladderdb.ladders.batch import results as batching
from ladderdb.ladders.batch import walk
from ladderdb.ladders.graph import bits
from ladderdb.store import bulk
from ladderdb.store.lexicon import Lexicon
from tests.support import LADDERDB, database_of, rules_for, scored_lists

BULK = (batching, "_BULK_PAIRS", 1)
# The thresholds that send a small batch down each of the ways that a large one can take.
ENGINES = {
    "sql": [(batching, "_BULK_PAIRS", 10**9)],
    "bulk": [BULK],
    "bulk in small pieces": [BULK, (batching, "_CHUNK", 50), (walk, "_MOST_STEPS", 30)],
    "too large for bulk": [BULK, (limits, "GRAPH_EDGES", 3)],
}


def solve_pairs(lexicon, pairs, rules, *, engine, **options):
    with pytest.MonkeyPatch.context() as patch:
        for threshold in engine:
            patch.setattr(*threshold)
        return list(batching.solve_pairs(lexicon, pairs, rules, **options))


def as_solve_gives(db, start, end, rules, counted=False):
    try:
        solution = db.solve(start, end, rules)
    except UnknownWordError:
        return BatchResult(start, end, "unknown_word")
    except InputError:
        return BatchResult(start, end, "length_mismatch")
    status = "ok" if solution.ladder else "no_ladder"
    ways = solution.count if counted else None
    return BatchResult(start, end, status, solution.steps, solution.ladder, ways)


@settings(max_examples=16)
@given(scored_lists(), st.booleans(), st.data())
def test_every_engine_solves_and_counts_as_solve_does(scores, count, data):
    rules = data.draw(rules_for(scores))
    words = [*data.draw(st.permutations(sorted(scores)))[:7], "abz", "zbz", "éz"]
    pairs = list(product(words, repeat=2))
    with database_of(scores) as db, closing(Lexicon(db.path)) as lexicon:
        expected = [as_solve_gives(db, *pair, rules, counted=count) for pair in pairs]
        for engine in ENGINES.values():
            solve = partial(solve_pairs, lexicon, pairs, rules, engine=engine, count=count)
            assert list(solve()) == expected
            assert list(solve(steps_only=True)) == [replace(one, ladder=None) for one in expected]


@settings(max_examples=25, derandomize=True)
@given(scored_lists(), st.data())
def test_the_easiest_ladders_are_those_that_solve_gives(scores, data):
    rules = data.draw(rules_for(scores))
    words = [*data.draw(st.permutations(sorted(scores)))[:5], "abz", "éz"]
    with database_of(scores) as db:
        for result in db.batch(product(words, repeat=2), rules, easiest=True, count=True):
            expected = as_solve_gives(db, result.start, result.end, rules, counted=True)
            if expected.status == "ok":
                one = db.solve(result.start, result.end, rules, easiest=True)
                found = one.steps, one.ladder, one.count, one.par, one.cost
                expected = BatchResult(one.start, one.end, "ok", *found)
            assert result == expected


def test_the_command_gives_the_easiest_ladder_with_its_par_and_cost(cli):
    solved = cli("solve work play --easiest --format json").json
    ladder = " ".join(solved["ladder"])
    assert solved["steps"] > solved["par"]
    assert cli("batch --easiest", "work,play\nwork,envy\n").lines == [
        "start,end,status,steps,ladder,par,cost",
        f"work,play,ok,{solved['steps']},{ladder},5,{solved['cost']}",
        "work,envy,no_ladder,,,,",
    ]


def test_easiest_ladders_that_time_does_not_reach_are_timed_out(web2):
    budget = Budget()
    results = web2.batch([("work", "play"), ("cold", "warm")], easiest=True, budget=budget)
    assert next(results).status == "ok"
    budget.cancel()
    assert list(results) == [BatchResult("cold", "warm", "timed_out")]


@pytest.mark.parametrize(
    "headings", [("start", "end"), ("From", "To"), (0, 1), ("left", "right")], ids=str
)
def test_a_data_frame_is_read_by_its_rows(web2, headings):
    import pandas as pd

    frame = pd.DataFrame([("dog", "cat"), ("cold", None)], columns=headings, index=[7, 3])
    results = pd.DataFrame(web2.batch(frame))
    assert results[["start", "end", "status"]].to_numpy().tolist() == [
        ["dog", "cat", "ok"],
        ["cold", "", "bad_row"],
    ]


def test_a_wide_data_frame_needs_headings_for_its_pairs(web2):
    import pandas as pd

    frame = pd.DataFrame({"source": ["club"], "to": ["cat"], "from": ["dog"]})
    assert [one.ladder for one in web2.batch(frame)] == [("dog", "dot", "cot", "cat")]
    with pytest.raises(InputError, match="which two columns"):
        next(web2.batch(frame.set_axis(["x", "y", "z"], axis="columns")))


@pytest.mark.parametrize("engine", ENGINES)
def test_a_count_may_pass_64_bits(engine):
    # A chain of cubes: each turns five letters into the next letter, in any order.
    letters = "abcdefghijklmnop"
    words = {"".join(word) for at in range(15) for word in product(letters[at : at + 2], repeat=5)}
    with database_of(sorted(words)) as db, closing(Lexicon(db.path)) as lexicon:
        pairs = [("aaaaa", "ppppp"), ("ooooo", "ppppp")]
        results = solve_pairs(lexicon, pairs, Rules(), engine=ENGINES[engine], count=True)
        counts = [result.count for result in results]
        assert counts == [db.solve(*pairs[0]).count, factorial(5)]
        assert counts[0] > 2**64
        assert set(map(type, counts)) == {int}


@pytest.mark.parametrize("rules", [Rules(), Rules(words=WordFilter.COMMON)])
def test_a_large_batch_on_the_real_list_gives_what_solve_gives(web2, rules):
    chance = random.Random(1)
    pairs = [chance.sample(words, 2) for words in map(web2.entries, (4, 5)) for _ in range(1500)]
    results = list(web2.batch(pairs, rules))
    assert results[::30] == [as_solve_gives(web2, *pair, rules) for pair in pairs[::30]]
    counted = list(web2.batch(pairs, rules, count=True))
    assert counted[::30] == [as_solve_gives(web2, *pair, rules, True) for pair in pairs[::30]]


def test_many_blocks_and_whole_lengths_give_what_solve_gives(english, monkeypatch):
    monkeypatch.setattr(bits, "_WAVE_BYTES", 1)  # so that a block has only 64 searches
    monkeypatch.setattr(bulk, "_MANY_WORDS", 2)
    words = [match.word for match in english.crossword("????")]
    chance = random.Random(1)
    pairs = [chance.sample(words, 2) for _ in range(300)]
    pairs += [["ohio", "iowa"], ["a" * 60, "b" * 60]]  # names, and a length that no word has
    expected = [as_solve_gives(english, *pair, Rules()) for pair in pairs]
    assert len({one.end for one in expected if one.ladder}) > 64
    assert list(english.batch(pairs)) == expected


def test_bad_rows_keep_their_place(web2):
    rows = [("DOG ", "cat"), ("dog",), "ab", ("a", "b", "c"), ("", "cat"), None, (1, 2)]
    results = list(web2.batch(rows))
    assert [result.status for result in results] == ["ok"] + ["bad_row"] * 6
    assert (results[0].start, results[3].start, results[3].end) == ("dog", "a", "b c")


def test_an_endless_iterable_yields_results(web2):
    endless = (("dog", "cat") for _ in count())
    assert [result.steps for result in islice(web2.batch(endless), 25)] == [3] * 25


def test_a_record_is_read_by_its_values_and_never_by_its_keys(web2):
    rows = [{"end": "cat", "start": "dog", "id": 1}, {"dog": 1, "cat": 2}, {"dog", "cat"}]
    assert [result.status for result in web2.batch(rows)] == ["ok", "bad_row", "bad_row"]
    with pytest.raises(InputError, match="items"):
        next(web2.batch({"dog": "cat"}))


def test_pairs_that_the_budget_did_not_reach_keep_their_place(web2):
    budget = Budget()

    def stop_after_one(done):
        if done == 2:
            budget.cancel()

    pairs = [("dog", "cat"), ("wrok", "play"), ("work", "play")]
    results = web2.batch(pairs, on_solved=stop_after_one, budget=budget)
    assert [result.status for result in results] == ["ok", "unknown_word", "timed_out"]


def rows_of(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return [tuple(row) for row in PairFile(io.BytesIO(data), **options)]


@pytest.mark.parametrize(
    "text",
    [
        "dog,cat\nwork,play\n",
        "dog;cat\r\nwork ; play\r\n",
        "dog\tcat\rwork\t\tplay",
        "dog cat\nwork   play\n",
        "dog -> cat\nwork→play\n",
        "dog to cat\nwork - play\n",
        "dog,cat\n\n# a comment\nwork play\n",
        "1. dog cat\n2. work play\n",
        "Start,End\ndog,cat\nwork,play\n",
        "end,start\ncat,dog\nplay,work\n",
        "from to\ndog cat\nwork play\n",
        "Puzzles for the club, week 3\n\ndog,cat\nwork,play\n",
        "Club puzzles\nExported today,,\nid,from,to\n1,dog,cat\n2,work,play\n",
        'note,Start Word,End Word\n"easy,\nvery",dog,cat\nclassic,work,play\n',
        "1,dog,cat\n2,work,play\n",
        "Mon: dog cat\nTue: work play\n",
        "1. dog to cat in 3 steps\n2. work to play in 5 steps\n",
        "Word List\ndog,cat\nwork,play\n",
        "Top,Bottom\ndog,cat\nwork,play\n",
        "dog,cat,easy\nwork,play,5\n",
        "dog cat easy\nwork play hard\n",
        "ann dog cat\nbob work play\n",
        "Word list\n\ndog cat\nwork play\n",
        "Club puzzles\ndog cat\nwork play\n",
        "('dog', 'cat')\n('work', 'play')\n",
        '[["dog", "cat"], ["work", "play"]]',
        '\ufeffsep=;\r\n"dog";"cat";;\r\n;;;\r\n"work";"play";;\r\n',
        "start\tend\r\ndog\tcat\r\nwork\tplay\r\n".encode("utf-16"),
        "start,end,status,steps,ladder\ndog,cat,ok,3,dog dot cot cat\nwork,play,ok,,\n",
    ],
)
def test_pair_files_are_read_in_every_usual_form(text):
    assert rows_of(text) == [("dog", "cat"), ("work", "play")]


@pytest.mark.parametrize(
    "bad", ["lonely", "a,b,c", '"open,quote', "#N/A,cat", "=SUM(1, 2),cat", ",cat"]
)
@pytest.mark.parametrize("at", [0, 1, 3])
def test_a_bad_line_takes_one_row_and_no_more(bad, at):
    lines = ["dog,cat", "work,play", '"beer","wine"']
    rows = rows_of("\n".join([*lines[:at], bad, *lines[at:]]))
    assert rows[:at] + rows[at + 1 :] == [("dog", "cat"), ("work", "play"), ("beer", "wine")]


@pytest.mark.parametrize("title", ["Word list", "word list", "Week four", "Our Big Trip"])
@pytest.mark.parametrize("pair", ["dog cat", "Dog Cat", "DOG CAT", "Dog,Cat", "dog,cat,3"])
def test_a_title_that_looks_like_a_pair_is_left_out_and_named(title, pair):
    pairs = PairFile(io.BytesIO(f"{title}\n{pair}\n{pair}\n".encode()))
    assert [" ".join(one).lower() for one in pairs] == ["dog cat"] * 2
    assert repr(title) in pairs.notes[0]


@pytest.mark.parametrize(
    "text",
    ["Word Play\nDog Cat", "word play\ndog cat", "Cat Horse\nDog Cat", "Dog cat # easy\na b"],
)
def test_a_first_pair_that_is_written_as_the_rest_are_is_no_title(text):
    assert len(rows_of(text)) == 2


def test_lines_that_all_read_badly_are_rows_and_not_a_title():
    assert len(rows_of("Easy one: dog, cat\nHard one: work, play\nLast one: beer, wine\n")) == 3


def test_two_blocks_of_pairs_are_refused():
    with pytest.raises(InputError, match="`columns`"):
        rows_of("start,end,start,end\ncold,warm,dog,cat\n")


def test_columns_can_be_chosen():
    text = "setter,eins,zwei\nann,dog,cat\nbob,work,play\n"
    assert "`columns`" in PairFile(io.BytesIO(text.encode())).notes[0]
    assert rows_of(text, columns=["eins", "zwei"]) == [("dog", "cat"), ("work", "play")]
    assert rows_of(text, columns=[3, 2], header=True) == [("cat", "dog"), ("play", "work")]
    with pytest.raises(InputError, match="no column 'drei'"):
        rows_of(text, columns=["eins", "drei"])


@pytest.mark.parametrize("layout", ["{} {}", "{} to {}", "{} {} easy", "{} to {} in 4 steps"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_capital_does_not_make_the_first_pair_a_title(layout, between):
    pairs = [("Cold", "warm"), ("dog", "cat"), ("work", "play")]
    assert rows_of(between.join(layout.format(*pair) for pair in pairs)) == pairs


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
@pytest.mark.parametrize("text", ["cold warm easy\n", "cold warm easy\nwork play hard\n"])
def test_a_third_word_is_a_third_column_and_the_choice_is_named(cli, separator, text):
    outcome = cli("batch", text.replace(" ", separator))
    assert outcome.lines[1].startswith("cold,warm,ok,4,")
    assert "Took columns 1 and 2" in outcome.err


@pytest.mark.parametrize(
    "line", ["batch pairs.csv --output out.csv", "solve dog cat --picture out.svg"]
)
def test_the_output_file_is_written_though_nothing_can_be_printed(web2, tmp_path, line):
    (tmp_path / "pairs.csv").write_text("start,end\ndog,cat\n")
    reading, closed = os.pipe()
    os.close(reading)
    subprocess.run([*LADDERDB, *line.split()], cwd=tmp_path, stdout=closed, stderr=closed)
    os.close(closed)
    assert "cot" in (tmp_path / line.split()[-1]).read_text(encoding="utf-8")
