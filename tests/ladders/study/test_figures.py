"""`stats`, `distances` and `hardest` under a word filter and other moves."""

from collections import Counter
from dataclasses import astuple

import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import WordFilter
from tests import naive
from tests.support import database_of, ingest_scores, rules_for, scored_lists

SCORES = {"cat": 90, "act": 90, "cot": 30, "dot": 90, "cart": 90, "art": 90}


def naive_row(graph, length):
    words = {word for word in graph if len(word) == length}
    sizes = [len(words & part) for part in nx.connected_components(graph) if words & part]
    edges = sum(max(map(len, edge)) == length for edge in graph.edges)
    isolated = len(words.intersection(nx.isolates(graph)))
    return length, len(words), len(words), edges, len(sizes), isolated, max(sizes)


@settings(max_examples=30)
@given(scored_lists(), st.data())
def test_every_figure_agrees_with_networkx(scores, data):
    rules, length = data.draw(rules_for(scores)), data.draw(st.integers(2, 4))
    graph = naive.graph(naive.allowed(scores, rules.words), rules.moves)
    rows = [naive_row(graph, size) for size in sorted(set(map(len, graph)))]
    apart = {
        (a, b): steps
        for a, reached in nx.all_pairs_shortest_path_length(graph)
        for b, steps in reached.items()
        if a < b and len(a) == len(b) == length
    }
    most = max(apart.values(), default=None)
    options = {"words": rules.words, "moves": rules.moves}
    with database_of(scores) as db:
        every, one = db.stats(**options), db.stats(length=length, **options)
        distances, hardest = db.distances(length, **options), db.hardest(length, **options)
    assert astuple(every) == (len(graph), len(graph), tuple(rows))
    assert astuple(one) == (len(graph), len(graph), tuple(row for row in rows if row[0] == length))
    assert list(map(astuple, distances.counts)) == sorted(Counter(apart.values()).items())
    assert distances.diameter == hardest.steps == most
    assert list(hardest.pairs) == sorted(pair for pair in apart if apart[pair] == most)


def test_a_filter_that_leaves_every_word_gives_the_stored_figures(english):
    assert english.stats(words=WordFilter(avoid={"zzzz"})) == english.stats()


def test_hardest_agrees_with_every_distance_where_bounds_skip_most_words(web2):
    options = {"words": WordFilter.COMMON, "moves": "change,add-remove"}
    furthest, found = web2.distances(4, **options).counts[-1], web2.hardest(4, **options)
    assert (found.steps, len(found.pairs)) == (furthest.steps, furthest.pairs)


def test_the_commands_take_the_filter_and_the_moves(cli, tmp_path):
    ingest_scores(SCORES, tmp_path / "a.db")
    found = cli("stats --db a.db --length 3 --common --moves change,anagram --format json").json
    assert [tuple(row.values()) for row in found["lengths"]] == [(3, 4, 4, 2, 2, 1, 3)]
    assert (found["words"], found["structure"], "analyse_command" in found) == (5, None, False)
    far = cli("stats --db a.db --length 3 --distances --moves add-remove --format json").json
    assert (far["distances"], far["diameter"]) == ([{"steps": 2, "pairs": 1}], 2)
    assert cli("hardest --db a.db --length 3 --moves add-remove").lines == [
        "2 steps at length 3, for 1 pair:",
        "  art to cat",
        "For example: art → cart → cat",
    ]
    assert cli("stats --db a.db --length 3 --min-score 95").lines == [
        cli("stats --db a.db").lines[0].replace("6", "0") + " that the filter allows",
        "It has no word of that length that the filter allows.",
    ]
    assert "no move 'hop'" in cli("stats --moves hop").error
    assert "no names or phrases" in cli("stats --proper --db english").error
