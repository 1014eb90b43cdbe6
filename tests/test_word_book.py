"""What a program can check in the word book and the related pairs, and how commands use them."""

from collections import Counter

import check_word_book
import networkx
import pytest

import ladderdb
from ladderdb.core import word_book
from ladderdb.core.word_book import BookEntry
from ladderdb.ladders.setting.related import related_pairs
from tests.released import surface
from tests.support import book

BOOK = book()
PAIRS = related_pairs("us")


def entry(word, clue, audience="family", score=80):
    return BookEntry(word, word, "word", score, audience, (), (clue,) if clue else ())


def test_the_book_has_no_fault():
    assert list(check_word_book.faults(check_word_book.every_entry())) == []


def test_its_files_are_in_order_and_english_follows_them():
    assert list(check_word_book.faults_of_files()) == []


def test_its_school_senses_follow_the_rules():
    assert list(check_word_book.faults_of_senses()) == []


def test_it_has_enough_clues():
    assert sum(len(one.clues) > 0 for one in BOOK.values()) >= 25_000
    assert sum(len(one.clues) > 1 for one in BOOK.values()) >= 3_000


@pytest.mark.parametrize(
    ("faulty", "fault"),
    [
        (entry("tore", "Did tear"), "given away"),
        (entry("sunny", "Full of sun"), "given away"),
        (entry("tore", "Rip (past tense)"), "grammar"),
        (entry("tore", "R" + "i" * 60), "at most"),
        (entry("cat", "Grimalkin", "kids"), "children do not know"),
        (entry("cat", "Shared"), "shares a clue"),
        (entry("film", "Porn, sometimes"), "unfit"),
        (entry("cat", ""), "needs a clue"),
        (entry("cat", "Pet")._replace(display="cot"), "other letters"),
    ],
)
def test_the_checker_finds_each_kind_of_fault(faulty, fault):
    found = check_word_book.faults([entry("dog", "Shared!"), faulty])
    assert any(fault in message for line, message in found if line == faulty)


def test_every_topic_has_enough_childrens_words():
    sizes = Counter(t for one in BOOK.values() if one.audience == "kids" for t in one.topics)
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
    assert found["clues"] == list(BOOK["cat"].clues)
    assert "animals" in found["topics"]
    text = cli("define cat").out
    assert text.index(f"Clue: {found['clue']}") < text.index("1. (noun)")


@pytest.mark.parametrize(
    ("word", "audience"),
    [
        ("pizza", "kids"),
        ("beer", "family"),
        ("mortgage", "family"),
        ("pee", "clean"),
        ("terrorism", "clean"),
        ("porn", "clean"),
        ("shit", "any"),
    ],
)
def test_define_gives_the_strictest_audience(english, word, audience):
    assert english.define(word).audience == audience


def test_a_meaning_is_the_lists_own_then_the_books_then_the_dictionarys(english, ingest):
    assert english.meaning("tore") == BOOK["tore"].clue
    assert english.meaning("ecchymosis") in english.define("ecchymosis").senses[0].text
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


def test_a_meaning_is_never_a_blank_or_a_rare_sense(english):
    blanks = [word for word, one in BOOK.items() if "___" in one.clue]
    assert not any("___" in (english.meaning(word) or "") for word in blanks)
    assert "larva" not in english.meaning("bots")
    unclued = next(
        w for w in ("giraffes", "volcanoes", "umbrellas", "calculators") if w not in BOOK
    )
    base, _, meaning = english.meaning(unclued).partition(": ")
    assert meaning == BOOK[base].clue


def test_a_sheet_takes_no_clue_from_the_dictionary(english):
    [scramble] = english.worksheet("scramble", own=["ecchymosis", "February", "she'll"], seed=1)
    clues = {item["display"]: item["clue"] for item in scramble["items"]}
    [twin] = word_book.twins()["shell"]
    assert clues == {"ecchymosis": "", "February": BOOK["february"].clue, "she'll": twin.clue}


def test_a_family_gets_only_judged_words_from_a_bundled_list_and_any_from_its_own(web2, ingest):
    family = ladderdb.WordFilter(audience="family")
    assert web2.crossword("abacination")
    assert not web2.crossword("abacination", words=family)
    ingest("abacination\nterrorism\nbreakfast\n", language="en")
    with ladderdb.open(ingest.report.path) as mine:
        assert [one.word for one in mine.crossword("*", words=family)] == [
            "abacination",
            "breakfast",
        ]


def test_minis_use_a_words_other_clue_before_they_repeat_one(english):
    shown = {}
    for mini in english.worksheet("mini", count=120, seed=1):
        for one in mini["entries"]:
            shown.setdefault(one["word"], []).append(one["clue"])
    returning = {
        word: clues for word, clues in shown.items() if len(clues) > 1 < len(BOOK[word].clues)
    }
    assert len(returning) > 10
    # Now and then, the other clue would give away an answer.
    assert sum(clues[0] == clues[1] for clues in returning.values()) < len(returning) / 10
