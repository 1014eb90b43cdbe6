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


def test_it_has_most_of_mondays_answers(english, published):
    lines = (published / "monday-clues.tsv").read_text(encoding="utf-8").splitlines()
    assert sum(line.split("\t")[0] in english for line in lines) >= 0.85 * len(lines)


def test_scores_mean_familiarity(english):
    def scores(words):
        return [english.word(word).score for word in words.split()]

    assert min(scores("kite box has bark cats")) >= 90
    assert min(scores("chili donut stinky teddy selfie naive")) >= 70
    assert all(50 <= score < 70 for score in scores("orca hewn enya"))
    assert max(scores("clew tiro gybing ila dkm")) < 30
    assert scores("invoices invoicing") == scores("invoice invoice")


def test_what_people_write_in_lower_case_is_in_the_graph(english):
    plain = {word for (word,) in english.sql("SELECT word FROM graph_words WHERE length <= 6")}
    assert {
        "app",
        "bot",
        "tech",
        "intro",
        "bio",
        "maths",
        "carb",
        "chai",
        "vlog",
        "romcom",
    } <= plain
    assert plain.isdisjoint(["dkm", "hhd", "enya", "atms", "isee"])


def test_other_english_lists_follow_it(english, modern, web2):
    plain = "SELECT word, score FROM graph_words ORDER BY word"
    assert list(modern.sql(plain)) == list(english.sql(plain))
    assert modern.word("café").word == "cafe"
    assert [web2.word(w).score for w in ("clew", "cake")] == [english.word("clew").score, 100]


def test_common_words_have_senses(english, modern):
    defined = {word for (word,) in english.sql("SELECT DISTINCT word FROM definitions")}
    common = [english.spell(w) for (w,) in modern.sql("SELECT word FROM words WHERE score >= 50")]
    assert sum(word in defined for word in common) >= 0.9 * len(common)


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
