"""A spelling list that is not in the word list's language."""

import pytest

import ladderdb
from ladderdb.puzzles.document import answers_of, words_of

FOREIGN = [
    "gato, perro, casa, mesa",
    "gato, casa, mesa",
    "hola, adios, gracias",
    "hola, adiós, gracias, por favor, buenos días",
    "uno, dos, tres",
    "bonjour, merci, oui, madame",
    "Vater, Mutter, Bruder",
    "rojo, azul, verde, amarillo, negro",
    "pan, leche, agua, queso",
    "table, chaise, porte, livre, stylo",
    "uno, dos, tres, cuatro, cinco, seis, once",
    "el gato, la casa, el pan, el sol",
    "chat, chien, pain, table, main, maison",
    "rouge, bleu, vert, jaune, orange, rose",
    "Hund, Katze, Hand, Kind, Ball, Haus",
    "kot, pies, dom, las, woda",
    "szkoła, książka, żaba, ser",
]
ENGLISH = [
    "becuase, freind, seperate, cake",
    "cake, zorble",
    "fiesta, siesta, amigo, adios",
    "ballet, chef, madame, bouquet",
    "zorblat, quib, cake",
    "vent, terse, wry, abjure",
    "ship, chop, fish, vap, zog",
    "table, chair, pain, hand, kind",
    "leaf litter, pond dipping, bug hotel",
    "café, naïve, résumé, cake",
    "laconic, obsequious, perspicacious, tiger",
]


@pytest.mark.parametrize("listed", FOREIGN)
def test_a_week_has_no_english_word_or_clue(english, listed):
    words = listed.split(", ")
    week = english.worksheet("week", own=words, seed=1)
    assert len(week) == 5
    assert {word["display"] for page in week for word in words_of(page)} == set(words)
    assert not any(answer["clue"] for page in week for answer in answers_of(page))


@pytest.mark.parametrize("listed", ENGLISH)
def test_slips_and_inventions_leave_a_list_english(english, listed):
    [ladder] = english.worksheet("long-ladder", own=listed.split(", "), age=6, seed=1)
    assert any(rung["clue"] for rung in ladder["rungs"])


@pytest.mark.parametrize(
    "kind", ["long-ladder", "ladders", "mini", "builder", "boggle", "week --kinds search,mini"]
)
def test_a_kind_that_adds_words_is_refused_with_what_would_work(cli, kind):
    outcome = cli(f"worksheet {kind} --words - --seed 1", FOREIGN[0])
    assert (outcome.status, outcome.out) == (1, "")
    assert "--db" in outcome.err
    assert "gaps" in outcome.err


def test_a_word_list_of_the_same_language_supplies_the_rungs(tmp_path):
    spanish = "gato pato pata lata rata rato mata masa casa cosa rosa mesa pesa pasa paso vaso"
    (tmp_path / "es.txt").write_text(spanish.replace(" ", "\n"), encoding="utf-8")
    ladderdb.ingest_list(tmp_path / "es.txt", db=tmp_path / "es.db", language="es")
    own = ["gato", "pato", "casa", "mesa"]
    with ladderdb.open(tmp_path / "es.db") as db:
        week = {page["kind"]: page for page in db.worksheet("week", own=own, seed=1)}
        assert set(week["long-ladder"]["ladder"]) <= set(spanish.split())
        assert len(db.worksheet("week", own=own, age=7, seed=1)) == 5
        with pytest.raises(ladderdb.NoPuzzleError, match="another language"):
            db.worksheet("long-ladder", own=["chien", "chat", "pain", "lait"], seed=1)
