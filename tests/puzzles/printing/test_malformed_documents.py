"""However a document is spoilt, printing it gives a page or an error that blames the document."""

import copy
import json
import random
from contextlib import suppress

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.puzzles.catalogue import SHEETS
from tests.web.serving import Server

MISSING = object()
ODD_VALUES = [
    *(MISSING, None, True, 0, -1, 1.5, 10**400, float("inf"), float("nan")),
    *("", "x", "#", "\ud800", [], [[]], [""], [None], [{}], [[0, 0], [0, 0]], {}, {"word": "x"}),
]
OWN = ["cold", "card", "warm", "planet", "triangle", "4x4"]


@pytest.fixture(scope="module")
def documents(english):
    return {kind: english.worksheet(kind, own=OWN, seed=1)[0] for kind in SHEETS}


@pytest.fixture(scope="module")
def server(english, web2):
    with Server() as running:
        yield running


def places_in(value, place=()):
    """The keys that lead to each value, taking the first item of a list for them all."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value))[:1]:
            yield (*place, key)
            if key != "displays":
                yield from places_in(value[key], (*place, key))


def spoilt(document, place, odd):
    holder = changed = copy.deepcopy(document)
    for key in place[:-1]:
        holder = holder[key]
    if odd is MISSING:
        del holder[place[-1]]
    else:
        holder[place[-1]] = odd
    return changed


def mutants(document):
    return (spoilt(document, place, odd) for place in places_in(document) for odd in ODD_VALUES)


@pytest.mark.parametrize("kind", SHEETS)
def test_each_spoilt_value_gives_a_page_or_an_input_error(documents, kind):
    for mutant in mutants(documents[kind]):
        with suppress(InputError):
            assert ladderdb.sheet([mutant]).encode().endswith(b"</html>\n")


@pytest.mark.parametrize("kind", SHEETS)
def test_the_route_never_fails_on_a_spoilt_document(server, documents, kind):
    for mutant in random.Random(1).sample(list(mutants(documents[kind])), 40):
        reply = server.ask("/api/worksheet/page", documents=json.dumps([mutant]), week="true")
        assert reply.status in (200, 400), mutant


def test_the_error_names_the_puzzle_and_the_key(server, documents):
    sent = [documents["mini"], documents["builder"] | {"letters": [[]]}]
    reply = server.ask("/api/worksheet/page", documents=json.dumps(sent))
    assert (reply.status, reply.json["error"]["parameter"]) == (400, "documents")
    assert "In puzzle 2, 'letters' must be text." in reply.text


@pytest.mark.parametrize("document", [None, 1, "builder", [], {}])
def test_a_document_must_be_an_object_with_a_kind(document):
    with pytest.raises(InputError):
        ladderdb.sheet([document])
