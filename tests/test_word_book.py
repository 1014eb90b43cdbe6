"""What a program can check in the word book and the related pairs, and how commands use them."""

from collections import Counter

import networkx
import pytest

import ladderdb
from ladderdb.core import bundled, word_book
from ladderdb.core.word_book import BookEntry
from scripts import check_word_book
from tests.released import surface

BOOK = word_book.entries()
PAIRS = [line.split("\t") for line in bundled.lines("related.txt")]


def test_the_book_covers_the_common_words_in_order():
    assert check_word_book.wanted_words() - BOOK.keys() == set()
    words = [line.partition("\t")[0] for line in bundled.lines("clue-book.txt")]
    assert words == sorted(set(words))
    assert [BOOK[word].audience for word in ("dinosaur", "pizza", "dope")] == [
        "kids",
        "kids",
        "family",
    ]


def test_the_book_has_no_fault():
    assert list(check_word_book.faults(BOOK.values())) == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (BookEntry("tore", "family", (), "Did tear"), "given away"),
        (BookEntry("sunny", "family", (), "Full of sun"), "given away"),
        (BookEntry("tore", "family", (), "Rip (past tense)"), "grammar"),
        (BookEntry("tore", "family", (), "R" + "i" * 60), "at most"),
        (BookEntry("cat", "kids", (), "Feline"), "not marked for children"),
        (BookEntry("cat", "family", (), "Shared"), "shares its clue"),
        (BookEntry("porn", "family", (), "Smut"), "audience"),
    ],
)
def test_the_checker_finds_each_kind_of_fault(entry, fault):
    found = check_word_book.faults([entry, BookEntry("dog", "family", (), "Shared!")])
    assert any(fault in message for word, message in found if word == entry.word)


def test_every_topic_has_enough_childrens_words():
    sizes = Counter(t for entry in BOOK.values() if entry.audience == "kids" for t in entry.topics)
    assert sorted(sizes) == ladderdb.topics()
    assert len(sizes) >= 36
    assert min(sizes.values()) >= 30


def test_every_related_pair_has_its_true_par_in_everyday_words_for_a_family(english):
    lengths = "length(word) BETWEEN 3 AND 5"
    graph = networkx.Graph(list(english.sql(f"SELECT * FROM neighbours WHERE {lengths}")))
    everyday = english.crossword("*", length=(3, 5), words=english.familiar())
    fair = graph.subgraph(match.word for match in everyday).copy()
    for start, end, relation in PAIRS:
        par = networkx.shortest_path_length(graph, start, end)
        assert networkx.shortest_path_length(fair, start, end) == par, (start, end)
        assert 0 < len(relation) <= 45
    assert len({frozenset(pair[:2]) for pair in PAIRS}) == len(PAIRS) >= 400


def test_define_shows_the_clue_above_the_senses(cli):
    found = cli("define cat --format json").json
    assert (found["clue"], found["audience"]) == (BOOK["cat"].clue, "kids")
    assert "animals" in found["topics"]
    text = cli("define cat").out
    assert text.index(f"Clue: {found['clue']}") < text.index("1. (noun)")


@pytest.mark.parametrize(
    ("word", "audience"),
    [
        ("pizza", "kids"),
        ("beer", "family"),
        ("xylem", "family"),
        ("porn", "clean"),
        ("shit", "any"),
    ],
)
def test_define_gives_the_strictest_audience(english, word, audience):
    assert english.define(word).audience == audience


def test_a_meaning_is_the_lists_own_then_the_books_then_the_dictionarys(english, ingest):
    assert english.meaning("tore") == BOOK["tore"].clue
    assert "woody" in english.meaning("xylem")
    ingest(
        "cat\tmy own pet\ndog\t\nthe\tan article\nand\ta link\n", form="definitions", language="en"
    )
    with ladderdb.open(ingest.report.path) as mine:
        assert (mine.meaning("cat"), mine.meaning("dog")) == ("my own pet", BOOK["dog"].clue)


def test_another_language_does_not_use_the_book(ingest):
    ingest("chat\npain\nmain\n", language="fr")
    with ladderdb.open(ingest.report.path) as french:
        assert (french.meaning("pain"), french.define("pain").audience) == (None, None)


def test_a_database_of_an_older_format_has_the_book(tmp_path):
    with ladderdb.open(surface.restore("0001", tmp_path / "old.db")) as old:
        assert old.meaning("cold") == BOOK["cold"].clue


def test_a_search_by_clue_uses_the_book(english):
    best = english.crossword("?????", clue=BOOK["pizza"].clue)[0]
    assert (best.word, best.sense) == ("pizza", BOOK["pizza"].clue)
