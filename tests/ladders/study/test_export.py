import io
from itertools import combinations

import networkx as nx
import pytest

from ladderdb import InputError, Rules, WordFilter
from tests.support import database_of


@pytest.mark.parametrize(
    ("part", "counts"), [({"length": 3}, (1294, 12711, 2)), ({"word": "Dog"}, (1293, 12711, 1))]
)
def test_networkx_loads_the_graphml_with_the_same_counts(web2, part, counts):
    stream = io.StringIO()
    assert web2.export(stream, **part) == counts[:2]
    graph = nx.parse_graphml(stream.getvalue())
    assert (len(graph), graph.number_of_edges(), nx.number_connected_components(graph)) == counts
    assert graph.nodes["dog"] == {"score": web2.word("dog").score, "proper": False}


def test_dot_quotes_its_keywords():
    stream = io.StringIO()
    with database_of(["node", "nose", "edge"]) as db:
        db.export(stream, "dot", word="nose")
    assert stream.getvalue() == (
        'graph words {\n  "node" [score=60];\n  "nose" [score=60];\n  "node" -- "nose";\n}\n'
    )


WORDS = ["at", "act", "cat", "cot", "coat", "cost", "dot", "dog", "tac", "emu"]


def exported(db, **part):
    stream = io.StringIO()
    counts = db.export(stream, **part)
    graph = nx.parse_graphml(stream.getvalue())
    assert counts == (len(graph), graph.number_of_edges())
    return graph


@pytest.mark.parametrize("moves", ["change", "anagram", "change,add-remove", "add-remove,anagram"])
@pytest.mark.parametrize("avoid", [(), ("cot",)])
def test_an_export_has_the_steps_that_solve_takes(moves, avoid):
    words = WordFilter(avoid=avoid)
    rules = Rules(words=words, moves=moves)
    with database_of(WORDS) as db:
        whole = nx.Graph()
        whole.add_nodes_from(word for word in WORDS if word not in avoid)
        for pair in combinations(whole, 2):
            if ("add-remove" in moves or len(pair[0]) == len(pair[1])) and (
                db.solve(*pair, rules).steps == 1
            ):
                whole.add_edge(*pair)
        parts = [({"length": 3}, whole.subgraph(word for word in whole if len(word) == 3))]
        for within in (1, 2, 99, None):
            around = nx.ego_graph(whole, "cat", within or 99)
            parts.append(({"word": "cat", "within": within}, around))
        for part, expected in parts:
            graph = exported(db, words=words, moves=moves, **part)
            assert set(graph) == set(expected)
            assert nx.utils.edges_equal(graph.edges, expected.edges)


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [
        ("a.graphml", {}, "<?xml"),
        ("a", {}, "<?xml"),
        ("a.CSV", {}, "source,target"),
        ("a.gv", {}, "graph"),
        ("a.svg", {}, "<svg"),
        ("a.txt", {"format": "dot"}, "graph"),
    ],
)
def test_a_path_is_written_in_its_suffixs_format(tmp_path, name, format, start):
    with database_of(WORDS) as db:
        for path in (tmp_path / name, str(tmp_path / name)):
            assert db.export(path, word="cat", **format) == (4, 3)
            assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize(
    ("name", "asked", "message"),
    [
        ("a.png", {"word": "cat"}, "names another format"),
        ("a.csv", {"word": "cat", "format": "dot"}, "names another format"),
        ("a.csv", {"word": "cat", "format": "graphml"}, "names another format"),
        ("a.csv", {"word": "cat", "within": 0}, "must be 1 or more"),
        ("a.csv", {"length": 3, "within": 1}, "counts the steps from a word"),
        ("a.csv", {"length": 3, "moves": "hop"}, "no move 'hop'"),
        ("a.svg", {"length": 9}, "no such words"),
    ],
)
def test_a_refused_export_leaves_the_file_as_it_was(tmp_path, name, asked, message):
    (tmp_path / name).write_text("mine", encoding="utf-8")
    with database_of(WORDS) as db, pytest.raises(InputError, match=message):
        db.export(tmp_path / name, **asked)
    assert (tmp_path / name).read_text(encoding="utf-8") == "mine"
