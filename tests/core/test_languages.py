import io
from pathlib import Path

import pytest

import ladderdb
from ladderdb import InputError
from tests.support import FIXTURES, change, unguard


@pytest.fixture
def on(cli):
    """Ingests words; gives a function from a command line to its plain results."""

    def build(words, options=""):
        Path("list.txt").write_text("\n".join(words.split()), encoding="utf-8")
        assert cli(f"ingest list.txt --db a.db {options}").status == 0
        return lambda line, typed="": cli(f"{line} --db a.db --format plain", typed).lines

    return build


@pytest.mark.parametrize(
    ("language", "typed", "folded"),
    [
        ("de", "Größe", "groesse"),
        ("es", "Ñandú", "ñandu"),
        ("fr", "Œuvré", "oeuvre"),
        ("it", "città", "citta"),
        ("pt", "ação", "acao"),
        ("nl", "Ĳzeré", "ijzere"),
        ("sv", "Åréö", "åreö"),
        ("da", "Ærøé", "ærøe"),
        ("pl", "Żółć", "żółć"),
        ("tr", "KÂĞIT", "kağıt"),
        ("ru", "Ёжий", "ежий"),
        ("el", "Ψωμί", "ψωμι"),
        ("he", "שָׁלוֹם", "שלום"),
        ("ca", "Coŀlecció", "col·leccio"),
        ("DE_ch", "ﬁbel", "fibel"),
    ],
)
def test_each_language_folds_in_its_own_way(ingest, language, typed, folded):
    assert list(ingest(typed, language=language, fold_accents=True)) == [folded]
    with ladderdb.open(ingest.report.path) as db:
        assert db.word(typed).word == folded


def test_an_unknown_language_is_named(ingest):
    with pytest.raises(InputError, match="no language 'xx'"):
        ingest("cat", language="xx")


def test_turkish_capitals_are_followed_in_every_command(on, cli):
    ask = on("kır kir kız", "--language tr")
    assert ask("solve KIR KIZ") == ["kır kız"]
    assert (ask("crossword KI?"), ask("crossword Kİ?")) == (["kır", "kız"], ["kir"])
    assert ask("builder RIK") == ask("anagram RIK") == ask("boggle solve KI/R.") == ["kır"]
    assert "Solved" in cli("play KIR KIZ --db a.db", "KIZ\n").out
    assert "kır: 1 point" in cli("boggle play KI/R. --rules classic --db a.db", "n\nKIR\n").out
    with ladderdb.open("a.db") as db:
        assert [found.word for found in db.boggle("KI/R.").words] == ["kır"]


def test_german_nouns_count_in_games(on):
    assert on("Bär aber arbeiten", "--language de --fold-accents")("boggle solve BÄ/R.") == ["baer"]


def test_hebrew_final_forms_are_their_usual_tiles(on):
    ask = on((FIXTURES / "field-cases" / "hebrew.txt").read_text(encoding="utf-8"))
    both = ["מושל", "שלום"]
    assert ask("anagram מושל") == ask("builder שלומ") == ask("boggle solve של/ומ") == both
    assert ask("crossword *מ") == ask("crossword שלום") == ["שלום"]
    assert ask("crossword * --without ם") == []


def test_a_joiner_belongs_to_its_word_and_takes_no_tile(on):
    ask = on("col·la colla cola کتاب\u200cها", "--language ca")
    assert ask("crossword ?????") == ask("anagram colla --sort alpha") == ["colla", "col·la"]
    assert ask("builder c,o,l·l,a --min-length 5") == ["colla", "col·la"]
    assert ask("anagram هاکتاب") == ["کتاب\u200cها"]


def test_a_rack_keeps_a_languages_long_tiles_whole(on, cli):
    words = "ocho oco coho choco"
    assert on(words)("builder ch,o,o") == ["coho", "ocho", "oco"]
    ask = on(words, "--language es")
    assert (ask("builder ch,o,o"), ask("builder ch,o,o,c")) == (["ocho"], ["choco", "ocho", "oco"])
    [found] = cli("builder ch,o,? --min-length 4 --db a.db --format json").json
    assert (found["word"], found["blanks"], found["pangram"]) == ("ocho", "o", True)


def test_a_database_keeps_the_spelling_that_it_was_made_with(tmp_path):
    path = ladderdb.ingest_list(io.BytesIO("tand\nשלום".encode()), db=tmp_path / "a.db").path
    unguard(path)
    change(
        path,
        """UPDATE meta SET value = json_remove(value, '$.spelling') WHERE key = 'options';
        UPDATE meta SET value = value || 'ĳ' WHERE key = 'alphabet';
        UPDATE words SET word = 'tĳd' WHERE word = 'tand';
        UPDATE words SET letters = 'ולםש' WHERE word = 'שלום'""",
    )
    with ladderdb.open(path) as db:
        assert "tĳd" in db
        assert next(db.anagrams("שלום")).words == ("שלום",)


def test_a_word_without_its_accent_is_told_of_the_word_with_it(ingest):
    ingest("ninfo\nninoy\nnin\ndino\nfino\nlino\nniño\n", language="es")
    with ladderdb.open(ingest.report.path) as db, pytest.raises(ladderdb.UnknownWordError) as no:
        db.word("nino")
    assert no.value.suggestions[0] == "niño"
