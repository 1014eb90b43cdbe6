import io
import shutil
import sqlite3
from contextlib import closing
from itertools import combinations

import igraph
import pytest
from hypothesis import given, settings

import ladderdb
from ladderdb.core import limits
from tests.released import surface
from tests.support import (
    as_a_user,
    change,
    database_of,
    ingest_scores,
    scored_lists,
)

# A chain with a triangle at one end, a pair, a word alone, and two words of another length.
WORDS = ["cat", "cot", "cut", "cog", "dog", "dig", "emu", "amu", "ivy", "cold", "cord"]


@pytest.fixture
def small(tmp_path):
    return ingest_scores(WORDS, tmp_path / "small.db").path


def rows(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def igraphs_facts(words):
    """{word: its row of word_facts}, and the set of bridges."""
    graph = igraph.Graph.TupleList(
        pair
        for pair in combinations(sorted(words), 2)
        if len(pair[0]) == len(pair[1]) and sum(a != b for a, b in zip(*pair, strict=True)) == 1
    )
    facts = dict.fromkeys(words, (0, None, 0, 0, 0))
    cut_words = graph.articulation_points()
    for vertex, core in zip(graph.vs, graph.coreness(), strict=True):
        facts[vertex["name"]] = (
            vertex.eccentricity(),
            pytest.approx(1 / vertex.closeness()),
            pytest.approx(vertex.betweenness()),
            core,
            vertex.index in cut_words,
        )
    ends = (graph.vs[graph.es[edge].tuple]["name"] for edge in graph.bridges())
    return facts, {tuple(sorted(pair)) for pair in ends}


@settings(max_examples=8)
@given(scored_lists("abcé", most=40))
def test_the_results_are_igraphs(scores):
    facts, bridges = igraphs_facts(list(scores))
    with database_of(scores) as db:
        found = ladderdb.analyse(db.path)
        assert {row[0]: row[1:] for row in db.sql("SELECT * FROM word_facts")} == facts
        assert list(db.sql("SELECT word, neighbour FROM bridges")) == sorted(bridges)
    cut_words = sum(row[-1] for row in facts.values())
    assert (found.words, found.cut_words, found.bridges) == (len(scores), cut_words, len(bridges))


def test_knuths_list_has_the_published_cut_words_and_bridges(published_list, tmp_path):
    with published_list("sgb-words.txt") as db:
        found = ladderdb.analyse(shutil.copy(db.path, tmp_path))
    assert (found.words, found.cut_words, found.bridges) == (5757, 771, 933)


def test_one_length_leaves_the_others_as_they_were(cli, small):
    assert cli("analyse --length 3 --db small.db --format json").json == {
        "path": str(small),
        "words": 9,
        "cut_words": 3,
        "bridges": 4,
    }
    assert cli("analyse --length 4 --db small.db").status == 0
    assert cli("analyse --length 9 --db small.db").status == 1
    assert rows(small, "SELECT count(*) FROM word_facts") == [(len(WORDS),)]
    assert rows(small, "SELECT * FROM word_facts WHERE word = 'cog'") == [("cog", 2, 1.6, 6, 1, 1)]


def test_a_users_tables_and_columns_are_kept(small):
    ladderdb.analyse(small)
    change(
        small,
        """CREATE TABLE mine AS SELECT 42 AS x;
        ALTER TABLE word_facts ADD note; UPDATE word_facts SET note = 'kept'""",
    )
    ladderdb.analyse(small)
    assert rows(small, "SELECT DISTINCT note, x FROM word_facts, mine") == [("kept", 42)]


def test_a_later_ingest_does_not_take_the_rows_for_the_users_own(small):
    ladderdb.analyse(small)
    ladderdb.ingest_list(io.BytesIO(b"owl\n"), db=small)
    assert rows(small, "SELECT * FROM word_facts") == []


def test_a_write_that_fails_halfway_changes_nothing(cli, small):
    change(small, "CREATE TRIGGER no BEFORE INSERT ON bridges BEGIN SELECT raise(ABORT, 'no'); END")
    before = small.read_bytes()
    assert cli("analyse --db small.db").error
    assert small.read_bytes() == before


def test_ctrl_c_changes_nothing(small):
    before = small.read_bytes()

    def interrupt(stage, fraction):
        if stage == "Writing":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ladderdb.analyse(small, progress=interrupt)
    assert small.read_bytes() == before


def test_a_database_that_cannot_be_written_is_refused(small):
    small.chmod(0o444)
    assert "small.db" in as_a_user("analyse", "--db", small).error


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_an_older_database_is_upgraded_by_its_analysis(cli, tmp_path, revision):
    old = surface.restore(revision, tmp_path / "old.db")
    assert cli("stats --length 4 --db old.db --format json").json["structure"] is None
    assert "ladderdb analyse" in cli("sql 'SELECT * FROM bridges' --db old.db").err
    assert cli("analyse --db old.db --format json").json["words"] == 11
    assert cli("stats --length 4 --db old.db --format json").json["structure"]["bridges"] == 1
    assert not ladderdb.upgrade(old)


def test_an_analysis_that_is_stopped_as_it_writes_does_not_upgrade(tmp_path):
    old = surface.restore("0001", tmp_path / "old.db")
    before, budget = old.read_bytes(), ladderdb.Budget()

    def cancel(stage, fraction):
        if stage == "Writing":
            budget.cancel()

    with pytest.raises(ladderdb.StoppedError):
        ladderdb.analyse(old, progress=cancel, budget=budget)
    assert old.read_bytes() == before


def test_a_graph_that_is_too_large_is_refused_with_a_way_on(cli, small, monkeypatch):
    monkeypatch.setattr(limits, "BETWEENNESS_WORK", 10)
    message = cli("analyse --db small.db").error
    assert "length 3 is too large" in message
    assert "ladderdb export --length 3" in message
    assert cli("analyse --length 4 --db small.db").status == 0


def test_a_query_of_the_empty_tables_names_analyse(cli, small):
    def note(query):
        return cli(["sql", query, "--db", small]).err

    assert "ladderdb analyse" in note("SELECT count(*) FROM Word_Facts")
    assert note("SELECT 'from bridges'") == ""
    ladderdb.analyse(small, length=4)
    assert note("SELECT * FROM bridges") == ""
    assert "only the words of length 4" in note("SELECT * FROM word_facts WHERE word = 'cat'")


def test_stats_shows_the_centre_and_the_cut_words_once_they_are_known(cli, small):
    assert "Centre" not in cli("stats --length 3 --db small.db").out
    ladderdb.analyse(small)
    assert cli("stats --length 3 --db small.db").lines[-3:] == [
        "Centre of the largest component (radius 2): cog",
        "3 cut words, 4 bridges.",
        "Chief cut words: cog, cot, dog",
    ]


def test_graph_words_leaves_out_what_is_outside_the_graph(english, web2):
    alone = "SELECT count(*) FROM {} WHERE length = 4 AND degree = 0"
    counts = [next(english.sql(alone.format(table))) for table in ("words", "graph_words")]
    [plain] = english.sql(alone.format("words") + " AND NOT proper AND NOT phrase")
    assert counts[0] > counts[1] == plain
    assert next(web2.sql("SELECT count(*) FROM graph_words")) == (web2.stats().words,)
