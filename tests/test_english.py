"""The english list: its words, its scores, and where its names and phrases may go."""

import io

import pytest

import ladderdb
from ladderdb import InputError, Rules, UnknownWordError, WordFilter


@pytest.mark.parametrize(
    ("typed", "word", "display", "proper", "phrase"),
    [
        ("women", "women", "women", False, False),
        ("colour", "colour", "colour", False, False),
        ("Café", "cafe", "café", False, False),
        ("london", "london", "London", True, False),
        ("nasa", "nasa", "NASA", True, False),
        ("ice-cream", "icecream", "ice cream", False, True),
    ],
)
def test_it_has_words_names_and_phrases(english, typed, word, display, proper, phrase):
    found = english.word(typed)
    assert (found.word, found.display, found.proper, found.phrase) == (
        word,
        display,
        proper,
        phrase,
    )


def test_it_has_three_quarters_of_mondays_answers(english, published):
    lines = (published / "monday-clues.tsv").read_text(encoding="utf-8").splitlines()
    assert sum(line.split("\t")[0] in english for line in lines) >= 0.75 * len(lines)


def test_scores_mean_familiarity(english):
    [(everyday,)] = english.sql("SELECT count(*) FROM words WHERE score >= 70")
    assert 19_000 < everyday < 22_000
    assert min(english.word(w).score for w in ("kite", "box", "has", "bark", "cats")) >= 90
    assert all(70 <= english.word(w).score < 90 for w in ("cafe", "odor", "naive"))
    assert max(english.word(w).score for w in ("bani", "yest", "pean")) < 50


def test_common_words_have_senses(english, modern):
    defined = {word for (word,) in english.sql("SELECT DISTINCT word FROM definitions")}
    common = [english.spell(w) for (w,) in modern.sql("SELECT word FROM words WHERE score >= 50")]
    assert sum(word in defined for word in common) >= 0.95 * len(common)


def test_its_graph_is_that_of_its_plain_words(english, tmp_path):
    plain = english.sql("SELECT word FROM words WHERE NOT (proper OR phrase) AND length < 6")
    text = "\n".join(word for (word,) in plain)
    with ladderdb.open(
        ladderdb.ingest_list(io.BytesIO(text.encode()), db=tmp_path / "a.db").path
    ) as db:
        assert english.stats().lengths[:5] == db.stats().lengths
        assert english.hardest(4) == db.hardest(4)
        assert sorted(english.entries(3)) == sorted(db.entries(3))
        rules = Rules(moves="change,add-remove,anagram")
        for word in ("mare", "time", "ran"):
            assert [w.word for w in english.neighbours(word, rules) if len(w.word) < 6] == [
                w.word for w in db.neighbours(word, rules)
            ]


def test_a_ladder_refuses_names_and_phrases_with_the_reason(english):
    with pytest.raises(UnknownWordError, match="'Paris' is a name"):
        english.solve("paris", "parts")
    assert english.solve("paris", "parts", Rules(any_ends=True)).steps == 1
    assert next(english.batch([("paris", "parts")])).status == "unknown_word"
    assert "is a name" in english.check(["parts", "paris", "pares"]).problem
    for asked in (WordFilter(proper=True), WordFilter(phrases=True)):
        with pytest.raises(InputError, match="no names or phrases"):
            english.puzzles(rules=Rules(words=asked))


def test_crosswords_use_names_and_phrases_and_games_of_tiles_only_if_asked(english):
    def finders(allowed):
        results = (
            english.crossword("????????", with_letters="icecream", words=allowed),
            english.builder("icecream", words=allowed),
            english.boggle("icec/maer", words=allowed).words,
        )
        return ["icecream" in [found.word for found in result] for result in results]

    assert finders(WordFilter()) == [True, False, False]
    assert finders(WordFilter(phrases=True)) == [True, True, True]
    assert finders(WordFilter(phrases=False)) == [False, False, False]
    assert english.boggle_game("icec/maer").enter("ice cream").kind == "phrase"
    assert ("ice cream",) in [found.display for found in english.anagrams("icecream")]
