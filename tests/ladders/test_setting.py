import io
import subprocess
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladderdb import InputError, Rules, WordFilter
from tests import naive
from tests.support import LADDERDB, database_of, scored_lists

SVG = "{http://www.w3.org/2000/svg}"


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
    web2.export(stream, "csv", length=4, words=WordFilter(min_score=65))
    graph = nx.parse_edgelist(stream.getvalue().splitlines()[1:], delimiter=",")
    found = web2.hardest(4, words=WordFilter(min_score=65))
    expected = {
        (a, b)
        for a, reached in nx.all_pairs_shortest_path_length(graph)
        for b, steps in reached.items()
        if a < b and steps >= found.steps
    }
    assert set(found.pairs) == expected


def test_a_graph_over_the_limit_is_refused():
    letters = [chr(0x4E00 + at) for at in range(3_200)]  # each a neighbour of every other
    with database_of(letters) as db, pytest.raises(InputError, match="limit of 5,000,000 edges"):
        db.hardest(1)


@settings(max_examples=40)
@given(scored_lists("abcé", 3, 3, most=40), st.integers(1, 4), st.booleans())
def test_puzzles_are_exactly_the_fair_pairs(scores, steps, unique):
    common = naive.allowed(scores, WordFilter.COMMON)
    graph = naive.graph(scores)
    expected = []
    for start, end in combinations(sorted(common), 2):
        found = (
            list(nx.all_shortest_paths(graph, start, end)) if nx.has_path(graph, start, end) else []
        )
        fair = any(len(ladder) == steps + 1 and common.issuperset(ladder) for ladder in found)
        expected += [(start, end)] * (fair and (len(found) == 1 or not unique))
    with database_of(scores) as db:
        puzzles = db.puzzles(length=3, steps=steps, count=10_000, seed=1, unique=unique)
        assert sorted(tuple(sorted((p.start, p.end))) for p in puzzles) == expected
        for puzzle in puzzles[:5]:
            assert common.issuperset(puzzle.ladder)
            assert db.check(puzzle.ladder).par == len(puzzle.ladder) - 1 == steps


def test_a_seed_gives_the_same_puzzles_everywhere(web2):
    puzzles = web2.puzzles(count=3, seed=7)
    assert [(puzzle.start, puzzle.end) for puzzle in puzzles] == [
        ("gust", "nose"),
        ("bile", "dark"),
        ("duly", "dean"),
    ]
    assert web2.puzzles(seed=7) == puzzles[:1] != web2.puzzles(seed=8)


def test_a_puzzles_par_holds_under_its_moves(web2):
    rules = Rules(moves="change,anagram")
    puzzles = web2.puzzles(steps=6, count=10, seed=1, rules=rules)
    assert [web2.solve(p.start, p.end, rules).steps for p in puzzles] == [6] * 10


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


@pytest.mark.parametrize(
    ("part", "counts"), [({"length": 3}, (1294, 12711, 2)), ({"word": "Dog"}, (1293, 12711, 1))]
)
def test_networkx_loads_the_graphml_with_the_same_counts(web2, part, counts):
    stream = io.StringIO()
    assert web2.export(stream, **part) == counts[:2]
    graph = nx.parse_graphml(stream.getvalue())
    assert (len(graph), graph.number_of_edges(), nx.number_connected_components(graph)) == counts
    assert graph.nodes["dog"] == {"score": 90, "proper": False}


def test_dot_quotes_its_keywords():
    stream = io.StringIO()
    with database_of(["node", "nose", "edge"]) as db:
        db.export(stream, "dot", word="nose")
    assert stream.getvalue() == (
        'graph words {\n  "node" [score=60];\n  "nose" [score=60];\n  "node" -- "nose";\n}\n'
    )


def test_a_large_count_streams():
    command = [*LADDERDB, "puzzle", "--count", "10000000", "--seed", "7", "--format", "plain"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        first = child.stdout.readline()
        still_running = child.poll() is None
        child.kill()
    assert (first, still_running) == ("gust nose\n", True)
