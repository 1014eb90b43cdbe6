import hashlib
from collections import Counter
from dataclasses import astuple
from itertools import product

import networkx as nx
from hypothesis import given, settings

from ladderdb.core import bundled
from tests import naive
from tests.support import ROOT, database_of, scored_lists


def test_the_default_list_has_the_known_figures(web2):
    stats = web2.stats()
    assert (stats.entries, stats.words) == (235_886, 234_369)
    assert [astuple(row) for row in stats.lengths[2:5]] == [
        (3, 1420, 1294, 12711, 2, 1, 1293),
        (4, 5272, 4994, 28297, 65, 55, 4919),
        (5, 10230, 9972, 21891, 1218, 1019, 8418),
    ]
    assert list(web2.sql("SELECT count(*) FROM patterns")) == [(138_356,)]


def test_the_bundled_lists_record_their_sources(web2, modern, english):
    for name, db in (("web2", web2), ("modern", modern), ("english", english)):
        checksum = hashlib.sha256(bundled.list_path(name).read_bytes()).hexdigest()
        assert (db.meta["source"], db.meta["sha256"]) == (name, checksum)
    assert web2.meta["sha256"] in (ROOT / "data" / "README.md").read_text()


def test_modern_has_the_plain_words_of_english_with_their_scores(modern, english):
    plain = english.sql("SELECT word, score FROM words WHERE NOT proper AND NOT phrase")
    assert dict(iter(modern.sql("SELECT word, score FROM words"))) == dict(iter(plain))


@settings(max_examples=30)
@given(scored_lists("abcж𐐨", 1, 4))
def test_the_stored_graph_is_the_naive_one(scores):
    graph = naive.graph(scores)
    with database_of(scores) as db:
        assert sorted(db.sql("SELECT * FROM neighbours")) == sorted(graph.to_directed().edges)
        assert dict(db.sql("SELECT word, degree FROM words")) == dict(graph.degree)
        groups = db.sql("SELECT group_concat(word, ' ') FROM words GROUP BY component")
        assert {frozenset(group.split()) for (group,) in groups} == set(
            map(frozenset, nx.connected_components(graph))
        )
        edges = Counter(len(word) for word, _ in graph.edges)
        assert +Counter({row.length: row.edges for row in db.stats().lengths}) == edges


def test_a_dense_list_stores_patterns_not_edges():
    with database_of(map("".join, product("abcdefghijklmnopqrst", repeat=3))) as db:
        assert db.stats().lengths[0].edges == 8000 * 57 // 2
        assert list(db.sql("SELECT count(*) FROM patterns")) == [(8000 * 3,)]
        assert db.solve("aaa", "ttt").count == 6
