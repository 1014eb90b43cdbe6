import io
import sqlite3
from functools import partial
from itertools import product

import pytest

import ladderdb
from ladderdb.core import stems, word_book
from ladderdb.search.meanings import ranking
from scripts.measure_words import crossword_clues
from tests.released import surface
from tests.support import book


@pytest.mark.parametrize("command", ["crossword", "find"])
def test_a_clue_orders_the_matches_and_drops_none(cli, command):
    line = f"{command} ?l??h??? --db default"
    clued = cli(f"{line} --clue 'Large African mammal'")
    assert clued.lines[0].startswith("elephant  ")
    plain = cli(f"{line} --format plain").lines
    assert sorted(cli(f"{line} --clue 'Large African mammal' --format plain").lines) == sorted(
        plain
    )
    assert cli(f"{line} --clue pachyderm --format json").json[0]["sense"] == "five-toed pachyderm"


@pytest.mark.parametrize(
    ("pattern", "clue", "answer"),
    [
        ("?????", "Capital of France", "paris"),
        ("b???", "Makers of honey", "bees"),
        ("s???", "Couch", "sofa"),
    ],
)
def test_synonyms_and_definitions_both_count(english, pattern, clue, answer):
    assert answer in [match.word for match in english.crossword(pattern, clue=clue)[:3]]


def test_a_lists_own_clues_are_matched_in_any_language(tmp_path):
    text = "word,clue\nżaba,zielony płaz\nżmija,jadowity wąż\n"
    with ladderdb.open(
        ladderdb.ingest_list(io.BytesIO(text.encode()), db=tmp_path / "a.db").path
    ) as db:
        assert [(m.word, m.sense) for m in db.crossword("ż*", clue="Wąż")] == [
            ("żmija", "jadowity wąż"),
            ("żaba", None),
        ]


def test_an_offensive_sense_is_never_shown(english):
    assert english.crossword("tool", clue="obscene terms")[0].sense is None


def best(db, clue, **options):
    return next(db.find(clue=clue, **options))


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("Young swan", "cygnet"),
        ("a YOUNG swan.", "cygnet"),
        ("Young swans", "cygnets"),
        ("Young swan (6)", "cygnet"),
        ("Frozen dessert (3,5)", "ice cream"),
        ("five-toed pachyderm", "elephant"),
    ],
)
def test_a_clue_needs_no_pattern(cli, clue, answer):
    outcome = cli(["find", "--clue", clue, "--limit=1", "--format=json"])
    assert outcome.json[0]["display"] == [answer]
    assert "ignored" not in outcome.err


def test_the_enumeration_of_a_clue_alone_gives_the_shape(english):
    found = [one.words for one in english.find(clue="Frozen dessert (3,5)")]
    assert sorted(found) == sorted(one.words for one in english.find("*", lengths=[3, 5]))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("find", "nothing to search for"),
        ("find --clue ' '", "nothing to search for"),
        ("find --clue 'Young swan (6)' --lengths 7", "You typed (6), but --lengths is 7"),
        ("find --clue 'Young swan (0)'", "not 0"),
    ],
)
def test_a_clue_alone_that_cannot_be_answered_is_refused(cli, line, cause):
    outcome = cli(line)
    assert cause in outcome.err
    assert not outcome.lines


def test_every_kind_of_clue_in_the_book_finds_its_word(english):
    clued = [entry for entry in book().values() if entry.clues]
    seconds = [entry for entry in clued if len(entry.clues) > 1]
    twins = [twin for some in word_book.twins().values() for twin in some if twin.clues]
    for entries in (clued, seconds, twins):
        for entry in entries[:: len(entries) // 2 + 1]:
            found = best(english, entry.clues[-1])
            assert (found.words, found.sense) == ((entry.word,), entry.clues[-1])


def test_a_wide_search_drops_nothing_and_has_one_order_however_it_is_asked(english):
    clue = "Small songbird"
    found = [one.words[0] for one in english.find("????", clue=clue)]
    assert sorted(found) == [match.word for match in english.crossword("????")]
    assert found == [match.word for match in english.crossword("????", clue=clue)]
    assert found[:5] == [one.words[0] for one in english.find("????", clue=clue, limit=5)]


@pytest.mark.parametrize("clue", ["Go off like a volcano", "Makes a misstep", "Small songbird"])
def test_a_wide_search_begins_as_it_would_if_every_word_were_weighed(english, monkeypatch, clue):
    def first_ten():
        return [found.words for found in english.find("????", clue=clue, limit=10)]

    usual = first_ten()
    monkeypatch.setattr(ranking, "WEIGHED", 1_000_000)
    assert len(set(usual) & set(first_ten())) >= 9


def test_an_unfamiliar_answer_is_not_crowded_out_by_words_that_do_not_fit(ingest):
    def runs(length):
        return ["".join(letters) for letters in product("abcdefghij", repeat=length)][:600]

    rows = [f"{word}\tfiller" for word in runs(3)] + [f"{word}\tOld boat" for word in runs(4)]
    ingest("\n".join([*rows, "zyx\tA boat that we once had"]), form="definitions", language="en")
    with ladderdb.open(ingest.report.path) as mine:
        assert best(mine, "Old boats (3)").words == ("zyx",)
        assert mine.crossword("???", clue="Old boats")[0].word == "zyx"


def test_the_best_fit_must_still_pass_the_filter(english):
    without = ladderdb.WordFilter(avoid=frozenset({"cygnet"}))
    assert best(english, "Young swan", words=without).words == ("cygnets",)


def test_a_clue_alone_finds_the_last_words_of_a_users_long_list(ingest):
    others = ["aa" + "".join(letters) for letters in product("abcdefghij", repeat=3)]
    rows = [f"{word}\tfiller" for word in [*others, "émigré"]]
    ingest("\n".join([*rows, "zyx\tOur old boat"]), form="definitions", language="en")
    with ladderdb.open(ingest.report.path) as mine:
        assert best(mine, "Old boats").words == ("zyx",)
        assert best(mine, next(iter(mine.define("émigré").senses[1:])).text).words == ("émigré",)


def test_a_clue_alone_works_on_other_lists_and_older_databases(web2, tmp_path):
    assert best(web2, "Young swan (6)").words == ("cygnet",)
    with ladderdb.open(surface.restore("0001", tmp_path / "old.db")) as old:
        assert best(old, word_book.entry_for("cold").clue).words == ("cold",)


def test_mondays_clues_put_most_answers_first(english, published, tmp_path):
    lines = (published / "monday-clues.tsv").read_text(encoding="utf-8").splitlines()
    (tmp_path / "some.tsv").write_text("\n".join(lines[::5]), encoding="utf-8")
    listed, first, in_ten = (share for _, share in crossword_clues(tmp_path / "some.tsv", english))
    assert first > 0.6
    assert in_ten > 0.95 * listed


def test_a_sqlite_without_fts5_is_named_as_the_cause(cli, monkeypatch):
    class WithoutFts5(sqlite3.Connection):
        def executescript(self, script):
            return super().executescript(script.replace("fts5", "absent"))

    plain_connect = sqlite3.connect
    monkeypatch.setattr(stems, "_stemmer", stems._stemmer.__wrapped__)
    monkeypatch.setattr(sqlite3, "connect", partial(plain_connect, factory=WithoutFts5))
    assert "built without FTS5" in cli("find --clue zqxjklike").err


@pytest.mark.parametrize("command", ["find", "crossword"])
def test_a_note_says_when_no_meaning_matches_the_clue(cli, command):
    unmatched = cli(f"{command} c_t__ --clue 'desert plants' --db english --format plain")
    assert "catch" in unmatched.lines
    assert "order is a guess" in unmatched.err
    matched = cli(f"{command} c___i --clue 'desert plants' --db english --format plain")
    assert (matched.lines[0], "order is a guess" in matched.err) == ("cacti", False)
