import io

import networkx as nx
import pytest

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
