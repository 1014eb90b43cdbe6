import io

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, WordFilter
from ladderdb.core import limits
from tests import naive
from tests.support import database_of, scored_lists


@pytest.mark.parametrize(("length", "steps"), [(3, 8), (4, 17), (5, 37), (6, 50)])
def test_the_default_list_has_the_known_hardest_pairs(web2, length, steps):
    found = web2.hardest(length)
    assert found.steps == steps
    assert {web2.solve(*pair).steps for pair in found.pairs} == {steps}


@settings(max_examples=40)
@given(scored_lists("abcdé", 3, 3, most=40), st.sampled_from([0, 50]))
def test_hardest_agrees_with_a_search_from_every_word(scores, lowest):
    words = WordFilter(min_score=lowest)
    distances = {
        (a, b): steps
        for a, reached in nx.all_pairs_shortest_path_length(
            naive.graph(naive.allowed(scores, words))
        )
        for b, steps in reached.items()
        if a < b
    }
    most = max(distances.values(), default=None)
    with database_of(scores) as db:
        found = db.hardest(3, words=words)
    assert found.steps == most
    assert list(found.pairs) == sorted(pair for pair in distances if distances[pair] == most)


def test_hardest_finds_every_pair_where_bounds_skip_most_words(web2):
    stream = io.StringIO()
    web2.export(stream, "csv", length=4, words=WordFilter(min_score=72))
    graph = nx.parse_edgelist(stream.getvalue().splitlines()[1:], delimiter=",")
    found = web2.hardest(4, words=WordFilter(min_score=72))
    expected = {
        (a, b)
        for a, reached in nx.all_pairs_shortest_path_length(graph)
        for b, steps in reached.items()
        if a < b and steps >= found.steps
    }
    assert set(found.pairs) == expected


def test_a_graph_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "GRAPH_EDGES", 5_000)
    letters = [chr(0x4E00 + at) for at in range(101)]  # each a neighbour of every other
    with database_of(letters) as db, pytest.raises(InputError, match="limit of 5,000 edges"):
        db.hardest(1)
