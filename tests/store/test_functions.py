import io
import itertools
import json
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ladderdb
from ladderdb import Budget, InputError, Rules, StoppedError, UnknownWordError, WordFilter
from ladderdb.core import limits
from ladderdb.core.english import offensive_words
from ladderdb.store.paths import finder, graph
from tests.support import FIXTURES, change, database_of, ingest_scores, scored_lists, unguard

BOTH = "SELECT distance(:a, :b), ladder(:a, :b)"
JOIN = "FROM words AS a CROSS JOIN words AS b WHERE a.length = {0} AND b.length = {0}"
NULLS = (None, None)


def solved(db, start, end, lowest=0):
    try:
        solution = db.solve(start, end, Rules(words=WordFilter(min_score=lowest)))
    except (UnknownWordError, InputError):
        return NULLS
    return solution.steps, solution.ladder and " ".join(solution.ladder)


def in_sql(db, start, end, **options):
    [row] = db.sql(BOTH, {"a": start, "b": end}, **options)
    return row


def in_one_query(db, pairs):
    ends = "json_extract(value, '$[0]'), json_extract(value, '$[1]')"
    query = f"SELECT distance({ends}), ladder({ends}) FROM json_each(?)"
    return list(db.sql(query, [json.dumps(pairs)]))


def with_lowest_scores(db, calls):
    values = ", ".join(f"json_extract(value, '$[{at}]')" for at in range(3))
    query = f"SELECT distance({values}), ladder({values}) FROM json_each(?)"
    return list(db.sql(query, [json.dumps(calls)]))


def assert_agrees(db, pairs):
    assert in_one_query(db, pairs) == [solved(db, *pair) for pair in pairs]


@pytest.fixture
def searches(monkeypatch):
    """How many searches of each kind have been made."""
    made = Counter()

    def counting(name):
        kind = getattr(finder, name)
        return lambda *given, **named: made.update([name]) or kind(*given, **named)

    for name in ("WholeSearch", "BidirectionalSearch"):
        monkeypatch.setattr(finder, name, counting(name))
    return made


@settings(max_examples=20)
@given(scored_lists(most=28), st.sampled_from(["as usual", "never", "forgetting"]))
def test_every_pair_agrees_with_solve_whatever_is_remembered(scores, remembering):
    pairs = list(itertools.product([*scores, "zz", " AB "], repeat=2))
    with database_of(scores) as db, pytest.MonkeyPatch.context() as patch:
        expected = [solved(db, *pair) for pair in pairs]
        if remembering == "never":
            patch.setattr(finder.PathFinder, "_remember_if_worthwhile", lambda *_: None)
        if remembering == "forgetting":
            patch.setattr(limits, "REMEMBERED_BYTES", 0)
        assert in_one_query(db, pairs) == expected


@pytest.mark.parametrize("name", ["web2", "english"])
@pytest.mark.parametrize("length", [3, 5])
def test_seeded_pairs_of_real_lists_agree_with_solve(request, name, length):
    db, chance = request.getfixturevalue(name), random.Random(length)
    words = [word for (word,) in db.sql("SELECT word FROM words WHERE length = ?", [length])]
    hub, others = {3: "cat", 5: "stone"}[length], chance.sample(words, 60)
    assert_agrees(db, [chance.sample(words, 2) for _ in range(60)])
    assert_agrees(db, [(hub, word) for word in others] + [(word, hub) for word in others])


@settings(max_examples=15)
@given(scored_lists(shortest=3, longest=3, most=20), st.booleans())
def test_a_lowest_score_agrees_with_solve_whatever_is_remembered(scores, remembering):
    calls = list(itertools.product(scores, scores, [0, 30, 61]))
    with database_of(scores) as db, pytest.MonkeyPatch.context() as patch:
        if not remembering:
            patch.setattr(finder.PathFinder, "_remember_if_worthwhile", lambda *_: None)
        assert with_lowest_scores(db, calls) == [solved(db, *call) for call in calls]


def test_a_join_with_a_lowest_score_searches_once_and_agrees_with_solve(web2, searches):
    words = [word for (word,) in web2.sql("SELECT word FROM words WHERE length = 4")][::50]
    calls = [("work", word, 50) for word in words] + [(word, "work", 50) for word in words]
    assert with_lowest_scores(web2, calls) == [solved(web2, *call) for call in calls]
    assert searches["WholeSearch"] == 1


def test_a_lowest_score_may_be_text_a_fraction_or_null():
    with database_of({"cat": 0, "cot": 50, "dot": 0}) as db:
        found = with_lowest_scores(db, [("cat", "dot", one) for one in ("50", 49.5, 50.5, None)])
    assert found == [(2, "cat cot dot")] * 2 + [NULLS] * 2


@pytest.mark.parametrize("lowest", [-1, 101, "common", "", "nan", b"50"])
def test_a_lowest_score_that_is_no_score_is_refused(web2, lowest):
    with pytest.raises(InputError, match="lowest score must be a number from 0 to 100"):
        list(web2.sql("SELECT ladder('work', 'play', ?)", [lowest]))


def test_a_lowest_score_needs_a_list_with_scores(tmp_path):
    made = ladderdb.ingest_list(io.BytesIO(b"cat\ncot\n"), db=tmp_path / "a.db", scores="none")
    with ladderdb.open(made.path) as db:
        assert with_lowest_scores(db, [("cat", "cot", 0)]) == [(1, "cat cot")]
        with pytest.raises(InputError, match="has no scores"):
            with_lowest_scores(db, [("cat", "cot", 50)])


def test_an_offensive_rung_ranks_last_whatever_its_score(tmp_path):
    assert "shit" in offensive_words()
    with ladderdb.open(
        ingest_scores({"ship": 60, "shit": 90, "slip": 10, "slit": 60}, tmp_path / "a.db").path
    ) as db:
        assert set(in_one_query(db, [("ship", "slit")] * 5)) == {(2, "ship slip slit")}
        assert in_sql(db, "shit", "slit") == (1, "shit slit")


def test_names_and_phrases_are_outside_the_graph_of_english(english):
    for kind in ("proper", "phrase"):
        [(word,)] = english.sql(f"SELECT word FROM words WHERE {kind} AND length = 5 LIMIT 1")
        assert in_one_query(english, [(word, word), (word, "stone")]) == [NULLS, NULLS]


def test_typed_words_are_spelled_as_the_list_is(tmp_path):
    source = io.BytesIO("café\ncage\ncase\n".encode())
    made = ladderdb.ingest_list(source, db=tmp_path / "a.db", fold_accents=True, squash=True)
    with ladderdb.open(made.path) as db:
        assert set(in_one_query(db, [(" CAFÉ ", "ca-se")] * 5)) == {(1, "cafe case")}


@pytest.mark.parametrize("value", [None, 7, 1.5, b"work", "", "zzzz", "dog", "work\0", "w_rk"])
def test_a_value_that_is_no_word_of_the_same_length_gives_null(web2, value):
    assert in_sql(web2, value, "work") == in_sql(web2, "work", value) == NULLS


def test_a_word_is_no_steps_from_itself_even_with_no_neighbours(web2):
    assert in_sql(web2, "adze", "adze") == (0, "adze")
    assert in_sql(web2, "adze", "work") == NULLS


@pytest.mark.parametrize("dump", sorted((FIXTURES / "formats").iterdir()), ids=lambda p: p.stem)
def test_every_format_has_them_in_each_kind_of_query(dump, tmp_path):
    change(tmp_path / "old.db", dump.read_text(encoding="utf-8"))
    with ladderdb.open(tmp_path / "old.db") as db:
        words = [word for (word,) in db.sql("SELECT word FROM words")]
        assert_agrees(db, list(itertools.product(words, repeat=2)))
        assert in_sql(db, "cold", "warm", isolated=True) == solved(db, "cold", "warm")


@pytest.mark.parametrize("dump", sorted((FIXTURES / "formats").iterdir()), ids=lambda p: p.stem)
def test_an_engine_has_them_even_beside_a_temporary_table(dump, tmp_path):
    change(tmp_path / "old.db", dump.read_text(encoding="utf-8"))
    with ladderdb.open(tmp_path / "old.db") as db, db.engine().connect() as connection:
        connection.exec_driver_sql("DROP VIEW IF EXISTS temp.words")  # an old file's stand-in
        connection.exec_driver_sql("CREATE TEMP TABLE words (x)")
        rows = connection.exec_driver_sql(BOTH, {"a": "cold", "b": "warm"}).all()
        assert rows == [solved(db, "cold", "warm")]


@pytest.mark.parametrize("function", ["distance", "ladder"])
@pytest.mark.parametrize("arguments", ["'work', word", "word, 'work'"])
def test_a_join_searches_once_whichever_argument_varies(web2, searches, function, arguments):
    [(joined,)] = web2.sql(f"SELECT count({function}({arguments})) FROM words WHERE length = 4")
    assert joined == 4919
    assert searches["WholeSearch"] == 1
    assert searches["BidirectionalSearch"] < 10


def test_one_call_does_not_search_its_whole_component(web2, searches):
    assert next(web2.sql("SELECT distance('stone', 'money')")) == (7,)
    assert searches["WholeSearch"] == 0


@pytest.mark.parametrize("isolated", [False, True])
def test_the_time_out_stops_a_join(web2, isolated):
    query = f"SELECT max(ladder(a.word, b.word)) {JOIN.format(5)}"
    with pytest.raises(StoppedError, match="time-out"):
        list(web2.sql(query, timeout=0.3, isolated=isolated))


def test_a_cancel_stops_one_call_part_way(web2, monkeypatch):
    budget, near = Budget(), graph.PatternGraph.near
    monkeypatch.setattr(graph.PatternGraph, "near", lambda *given: budget.cancel() or near(*given))
    with pytest.raises(StoppedError, match=r"^The search was cancelled\.$"):
        in_sql(web2, "stone", "money", budget=budget)


def test_a_search_that_needs_too_much_memory_is_refused(web2, monkeypatch):
    monkeypatch.setattr(limits, "SQL_MEMORY_BYTES", 10_000)
    with pytest.raises(InputError, match="memory is over the limit") as caught:
        in_sql(web2, "stone", "money")
    assert caught.value.code == "over_limit"


def test_a_join_forgets_searches_to_stay_within_its_memory(web2, monkeypatch):
    query = f"SELECT ladder(a.word, b.word) {JOIN.format(2)}"
    expected = list(web2.sql(query))
    monkeypatch.setattr(limits, "SQL_MEMORY_BYTES", 500_000)
    monkeypatch.setattr(limits, "REMEMBERED_BYTES", 100_000)
    assert list(web2.sql(query)) == expected


def test_a_graph_larger_than_the_memory_is_read_a_part_at_a_time(web2, monkeypatch):
    query = "SELECT distance(word, 'b' || substr(word, 2)) FROM words WHERE length = 4"
    expected = list(web2.sql(query))
    monkeypatch.setattr(limits, "SQL_MEMORY_BYTES", 200_000)
    assert list(web2.sql(query)) == expected


def test_a_query_without_them_loads_no_search(web2):
    script = (
        "import sys, ladderdb; list(ladderdb.open().sql('SELECT 1'));"
        " print([name for name in sys.modules if 'store.paths' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_component_that_a_user_has_split_gives_null_across_the_gap(tmp_path):
    path = ingest_scores(["cat", "cot", "dot"], tmp_path / "a.db").path
    unguard(path)
    change(path, "DELETE FROM words WHERE word = 'cot'")
    with ladderdb.open(path) as db:
        assert in_one_query(db, [("cat", "dot")] * 5) == [NULLS] * 5


def test_spell_gives_text_as_the_main_list_would_store_it(english, web2):
    query = "SELECT spell('Clientèle'), spell('ice cream'), spell(NULL), spell(1)"
    assert list(english.sql(query)) == [("clientele", "icecream", None, None)]
    assert list(web2.sql(query)) == [("clientèle", "ice cream", None, None)]


def test_lists_compared_through_spell_differ_only_in_the_words_that_one_lacks(english, tmp_path):
    ingest_scores(["clientèle", "café", "zörp", "cold"], tmp_path / "new.db")
    query = "SELECT word FROM new.words WHERE spell(word) NOT IN (SELECT word FROM main.words)"
    assert list(english.sql(query, attach={"new": tmp_path / "new.db"})) == [("zörp",)]
