"""Small files in the shapes that people publish, and the mechanisms that read them."""

import shlex
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.core import bundled
from tests.support import FIXTURES

CASES = FIXTURES / "field-cases"
ENGLISH = bundled.plain_scores()
MANY = ["".join(letters) for letters in product(ascii_lowercase[:10], repeat=3)]


@pytest.fixture
def ingested(cli):
    def words(line):
        arguments = [CASES / a if (CASES / a).is_file() else a for a in shlex.split(line)]
        outcome = cli(["ingest", *arguments, "--db", "a.db"])
        assert outcome.status == 0, outcome.err
        with ladderdb.open("a.db") as db:
            return {w: (s, p) for w, s, p in db.sql("SELECT word, score, proper FROM words")}

    return words


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("keyboard.combined", "card cold cord ward"),
        ("marked.txt", "anger angers calm calms mud muds"),
        ("leading-number.txt", "cold cord ward"),
        ("grouped.txt --form lines --no-header", "aaron able acid bach back bald caesar cake calm"),
        ("level-1.txt.bz2", "card cold cord"),
        (r"backslash.txt --extract '^(?P<word>[^\\]+)'", "card cold cord ward"),
        (r"tallies.txt --extract '=\s+(?P<word>.+)'", "card cold cord"),
        ("forbidden.dic", "believe receive"),
        ("forbidden.dic --inflect", "believe believes receive receives"),
        ("greek.dic", "άρης άννα νερό ψωμί θάλασσα ήλιος"),
        ("polish.dic", "łąka żółw źródło śnieg książka gęś"),
        ("dutch.dic", "tand tijd wijd"),
        ("turkish.txt --language tr", "ılgın ılık ırmak kir kır kız"),
        ("fold-de.txt --language de --fold-accents", "baer bar strasse"),
        ("fold-es.txt --language es --fold-accents", "año ano arbol cañon"),
        ("fold-fr.txt --language fr --fold-accents", "coeur mere soeur"),
        ("fold-ru.txt --language ru --fold-accents", "елка мои мой"),
        ("catalan.txt", "cola col·la"),
        ("persian.txt", "کتاب کتاب\u200cها"),
    ],
)
def test_each_case_gives_its_words(ingested, line, expected):
    assert sorted(ingested(line)) == sorted(expected.split())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("keyboard.combined", {"cold": 80, "card": 65, "cord": 65, "ward": 50}),
        ("fractions.csv", {"cold": 95, "cord": 80, "card": 25}),
        ("fractions.csv --scores none", {"cold": 0, "cord": 0, "card": 0}),
        ("fractions.csv --scores english", {w: ENGLISH[w] for w in ("cold", "cord", "card")}),
        ("base.dict --override mine.dict", {"cat": 60, "cot": 5}),
    ],
)
def test_each_case_gives_its_scores(ingested, line, expected):
    assert {word: score for word, (score, _) in ingested(line).items()} == expected


def test_only_a_word_that_is_never_small_is_proper(ingested):
    assert [w for w, (_, proper) in ingested("capitalised-counts.csv").items() if proper] == [
        "paris"
    ]


def test_english_scores_go_only_to_english_lists_unless_asked_for(ingested):
    assert set(ingested("spanish.txt").values()) == {(0, 0)}
    assert ingested("spanish.txt --scores english")["red"] == (ENGLISH["red"], 0)
    assert set(ingested("marked.txt --language fr").values()) == {(0, 0)}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ukacd17.txt", {"squash": True, "fold_accents": True}),
        ("yawl.txt", {}),
        ("wordle-guesses.txt", {}),
    ],
)
def test_published_english_lists_keep_their_scores(published_list, name, options):
    with published_list(name, **options) as db:
        assert (db.meta["scores"], db.language) == ("scowl", "en")


def test_own_scores_are_taken_from_under_any_heading_or_refused(ingest):
    assert ingest("word,ease\ncat,0.7\ndog,0.4\n", scores="own") == {"cat": (70, 0), "dog": (40, 0)}
    with pytest.raises(InputError, match="no numbers"):
        ingest("cat\ndog\n", scores="own")


def test_an_override_lowers_raises_and_adds_and_changes_nothing_else(ingest, tmp_path):
    (tmp_path / "mine.txt").write_text("CAT,5\nPARIS,70\nZORB,3\n")
    (tmp_path / "more.txt").write_text("cat\nowl\n")
    found = ingest(
        "cat\ndog\nfox\nParis\n", override=[tmp_path / "mine.txt", tmp_path / "more.txt"]
    )
    assert found == {
        "cat": (5, 0),
        "dog": (ENGLISH["dog"], 0),
        "fox": (ENGLISH["fox"], 0),
        "owl": (ENGLISH["owl"], 0),
        "paris": (70, 1),
        "zorb": (3, 0),
    }


def test_every_word_of_a_mixed_file_is_avoided_and_the_rest_is_noted(cli):
    found = cli(
        ["neighbours", "work", "--avoid", f"@{CASES / 'avoid-mixed.txt'}", "--format", "plain"]
    )
    assert found.lines == ["wark", "woak", "worn", "wort", "york"]
    Path("odd.txt").write_text("cork\nfork\nr2d2\n")
    assert "nothing to avoid: 'r2d2'." in cli("neighbours work --avoid @odd.txt").err


def test_squashing_drops_punctuation(ingest):
    text = "easy come, easy go\nget lost!\nwho?\ncat\ndog\nr&b\nSt. Paul's\n"
    assert list(ingest(text, squash=True)) == [
        "cat",
        "dog",
        "easycomeeasygo",
        "getlost",
        "stpauls",
        "who",
    ]


@pytest.mark.parametrize(
    ("lines", "cause", "options"),
    [
        ([f"item/{word}" for word in MANY], "only 1 word", {"extract": r"/(?P<word>\w+)"}),
        (
            [word if at % 3 == 0 else f"{word}_{at}" for at, word in enumerate(MANY)],
            "would lose 666 of its 1,000",
            {"extract": "(?P<word>[a-z]+)"},
        ),
    ],
)
def test_an_implausible_guess_stops_and_names_the_options(ingest, lines, cause, options):
    with pytest.raises(InputError, match=f"{cause}.*`form`.*`extract`"):
        ingest("\n".join(lines))
    assert list(ingest("\n".join(lines), **options)) == MANY


def test_an_explicit_form_is_not_second_guessed(ingest):
    assert list(ingest("cat\n" + "r2d2\n" * 50, form="lines")) == ["cat"]
    assert list(ingest("Animals\n\ncat\ndog\n", header=False)) == ["animals", "cat", "dog"]


def test_extract_takes_scores_and_definitions_and_reads_every_line(ingest):
    pattern = r"<(?P<word>\w+)> (?P<score>[\d.]+) (?P<definition>.*)"
    assert ingest("# <cat> 0.7 a pet\nnothing\n<dog> 0.25 a hound\n", extract=pattern) == {
        "cat": (70, 0),
        "dog": (25, 0),
    }
    assert "'nothing' (line 2)" in ingest.report.sources[0].notes[-1]
    with ladderdb.open(ingest.report.path) as db:
        assert db.meaning("dog") == "a hound"


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [("(", "not a regular expression"), (r"\w+", "group called word"), ("(?P<word>z)", "no words")],
)
def test_a_bad_expression_is_named(ingest, pattern, cause):
    with pytest.raises(InputError, match=cause):
        ingest("cat\n", extract=pattern)
