import io
import sqlite3
from contextlib import closing

import pytest

import ladderdb
from ladderdb.core import bundled, spelling, word_book
from ladderdb.store.spellings import SPELLINGS_FILE
from tests.support import FIXTURES, change

ENTRIES = "hot dog\nhotdog\nHOTDOG\nhot-dog\nhot dog\nho tdog\npolish\nPolish\nbun\nice cream\n"


@pytest.fixture
def own(tmp_path):
    source = io.BytesIO(ENTRIES.encode())
    with ladderdb.open(
        ladderdb.ingest_list(source, db=tmp_path / "own.db", squash=True).path
    ) as db:
        yield db


@pytest.fixture
def released(tmp_path):
    """The dump of format 0002, with a second entry for one word."""
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old:
        old.executescript((FIXTURES / "formats" / "0002.sql").read_text(encoding="utf-8"))
    change(path, "INSERT INTO entries VALUES (12, 'co-re', 4, 6)")
    return path


def shown(results):
    return [one.display for one in results]


@pytest.mark.parametrize("name", ["english", "own"])
def test_an_enumeration_matches_any_display_and_shows_it(name, request):
    db = request.getfixturevalue(name)
    assert shown(db.crossword("hot,d?g")) == shown(db.crossword("hot,d*g")) == ["hot dog"]
    for lengths, display in ((3, 3), "hot dog"), ((6,), "hotdog"), (None, "hotdog"):
        assert shown(db.crossword("hotd?g", lengths=lengths)) == [display]
        assert shown(db.find("hotd?g", lengths=lengths)) == [(display,)]
        found = db.anagrams("godhot", lengths=lengths, pattern="hotd*", max_words=1)
        assert [(one.words, one.display) for one in found] == [(("hotdog",), (display,))]
    assert db.crossword("hotd,?g") == []


@pytest.mark.parametrize("name", ["english", "own.db"])
def test_the_commands_show_the_display_that_matched(name, cli, own):
    assert "hot dog" in cli(f"crossword h??,d?? --db {name}").lines
    assert cli(f"find hotd?g --lengths 3,3 --db {name}").lines[0] == "hot dog"
    assert cli(f"anagram godhot --lengths 3,3 --db {name}").lines.count("hot dog") == 1
    assert cli(f"define hot dog --db {name}").lines[2].startswith("Also written: hot dog")
    described = cli(f"define hotdog --db {name} --format json").json
    assert described["displays"][:2] == ["hotdog", "hot dog"]
    assert "Also written" not in cli(f"define bun --db {name}").out


def test_one_display_must_fit_both_the_commas_and_the_lengths(own):
    assert shown(own.crossword("h*,*g", lengths=(2, 4))) == ["ho tdog"]
    assert shown(own.crossword("h*,*g")) == ["hot dog"]
    assert own.crossword("hot,dog", lengths=(2, 4)) == []


def test_only_the_first_word_of_a_query_takes_the_lengths(own):
    assert shown(own.find("h*;h*", lengths=(3, 3))) == [("hot dog", "hotdog")]


def test_an_anagram_of_several_words_chooses_a_display_for_each(own):
    assert shown(own.anagrams("bunhotdog", lengths=(2, 4, 3))) == [("ho tdog", "bun")]
    found = own.anagrams("bunhotdog", lengths=(3, 2, 4), include=["hotdog"])
    assert shown(found) == [("bun", "ho tdog")]


def test_the_word_filter_judges_the_further_displays_too(own, english):
    assert own.crossword("hot,dog", words=ladderdb.WordFilter(phrases=False)) == []
    assert shown(english.crossword("markoff", lengths=[7])) == ["Markoff"]
    assert english.crossword("markoff", lengths=[7], words=ladderdb.WordFilter(proper=False)) == []


def test_a_definition_has_each_spelling_once_and_the_usual_one_first(own, english):
    assert own.define("hot dog").displays == ("hotdog", "hot dog", "hot-dog", "ho tdog")
    assert own.define("polish").displays == ("polish", "Polish")
    assert english.define("polish").displays == ("polish", "Polish")
    assert english.define("pro").displays == ("pro",)
    assert own.define("icecream").displays == ("ice cream",)
    assert own.define("Not  here").displays == ("Not here",)


def test_another_list_does_not_borrow_the_spellings_of_english(modern):
    assert modern.define("knockout").displays == ("knockout",)
    assert modern.crossword("knock,out") == []


def test_a_search_without_an_enumeration_reads_no_further_displays(own, monkeypatch):
    monkeypatch.delattr("ladderdb.search.queries.enumeration.other_displays")
    assert own.crossword("h*")
    assert list(own.find("h*"))
    assert list(own.anagrams("godhot", pattern="h*"))


def test_a_database_of_format_0002_has_its_displays_with_no_upgrade(released, cli):
    with ladderdb.open(released) as db:
        assert shown(db.crossword("??,??")) == ["co-re"]
        assert shown(db.find("c*", lengths=(2, 2))) == [("co-re",)]
        assert shown(db.anagrams("orec", lengths=(2, 2))) == [("co-re",)]
        assert db.define("core").displays == ("core", "co-re")
    assert cli(["crossword", "??,??", "--db", released]).lines[0] == "co-re"


def test_the_bundled_spellings_are_sorted_and_spell_words_of_english():
    usual = {
        row.word: row.display for row in map(bundled.english_row, bundled.lines("english.txt"))
    }
    lines = bundled.lines(SPELLINGS_FILE)
    assert lines == sorted(lines)
    for word, *others in (line.split("\t") for line in lines):
        assert len({usual[word], *others}) == len(others) + 1 > 1
        twins = {twin.display for twin in word_book.twins().get(word, ())}
        for display in others:
            assert (
                "".join(filter(str.isalpha, spelling.normalise(display, fold_accents=True))) == word
            )
            if display.lower() == usual[word].lower() and display not in twins:
                assert not display.islower()
                assert not display.isupper()
