import bz2
import gzip
import io
import json
import lzma
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ladderdb
from ladderdb import InputError
from ladderdb.core import bundled, limits
from ladderdb.files.reading import read_text
from ladderdb.formats.lists.any_form import read_list
from ladderdb.formats.options import Form, ReadOptions
from tests.support import FIXTURES

FORMS = FIXTURES / "wordlist-forms"
WORDS = (FORMS / "clean.txt").read_text(encoding="utf-8").split()


def each(template, between="\n"):
    return between.join(
        template.format(w=word, W=word.upper(), n=at, count=1000 * (20 - at))
        for at, word in enumerate(WORDS, 1)
    )


KINDS = {
    **{path.name: path.read_bytes() for path in sorted(FORMS.iterdir())},
    "utf-16 without a mark": each("{w}").encode("utf-16-be"),
    "utf-32": each("{w}").encode("utf-32"),
    "bz2": bz2.compress(each("{w}").encode()),
    "xz": lzma.compress(each("{w}").encode()),
    "numbered": each("{n}. {w}"),
    "numbered with brackets": "My list\n" + each("{n}) {w}"),
    "numbered with tabs": each("{n}\t{w}"),
    "numbered with spaces": each("{n} {w}"),
    "bullets": "# Words\n\n" + each("- {w}"),
    "title case": "\n".join(word.title() for word in WORDS),
    "quoted": each('"{w}"'),
    "quoted with commas": each('"{w}",'),
    "one-word title": "Animals\n\n" + each("{w}"),
    "underlined title": "Our words\n=========\n" + each("{w}"),
    "title without a gap": "My favourite words\n" + each("{w}"),
    "licence above": "Free to use, copy and share.\nSee the site.\n\n---\n" + each("{w}"),
    "title above several a line": "My Word List\n" + each("{w}", " "),
    "one heading": "Word\n" + each("{w}"),
    "lower-case heading": "word\n" + each("{w}"),
    "comments": "// a\n; about these\n" + each("{w}  # checked"),
    "grid of tabs": "\n".join("\t".join(WORDS[at : at + 4]) for at in (0, 4, 8)),
    "two a line": "\n".join(" ".join(WORDS[at : at + 2]) for at in range(0, 11, 2)),
    "one line of semicolons": each("{w}", ";"),
    "scores with comments": each('{W};50;a "clue, of; sorts'),
    "count after a space": each("{w} {count}"),
    "grouped counts": each("{w} {count:,}"),
    "quoted grouped counts": each('{w},"{count:,}"'),
    "count after a colon": each("{w}: {count}"),
    "rank, word and count": "rank word count\n" + each("{n} {w} {count}"),
    "unknown headings": "Vokabel;Menge\n" + each("{w};{count}"),
    "title above a header": "Corpus export,,\n,,\nid,lemma,freq\n" + each("{n},{w},{count}"),
    "parts of speech": each("{w},noun,{count}"),
    "a sum below": each("{w}\t{count}") + "\nTotal\t154000",
    "tab and definition": "Collins words (2024)\n\n" + each("{W}\ta meaning, or two [n -S]"),
    "header and definition": "word,definition\n" + each('{w},"a meaning,\nor two"'),
    "colon and definition": each("{w}: a meaning of some kind"),
    "dash and definition": each("{w} - meaning"),
    "bare definition": each("{w} a meaning of some kind"),
    "definition with a semicolon": each("{W} a meaning; or two [n -S]"),
    "quoted definition": each('"{W} a meaning","or two"'),
    "hunspell with fields": "11\n" + each("{w}/AB po:noun"),
    "numbered in two columns": "\n".join(
        "\t".join(f"{n + 1}. {WORDS[n]}" for n in range(at, 11, 6)) for at in range(6)
    ),
    "numbered in sections": "Week 1\n" + each("{n}. {w}").replace("7.", "\nBonus words\n1."),
    "bullets under a key": "words:\n" + each("  - {w}"),
    "sections": "Things\n" + each("{w}").replace("ward", "\nMore\nward"),
    "underlined sections": "THINGS\n----\n" + each("{w}").replace("ward", "\nMORE\n----\nward"),
    "sections of several": "First lot\n" + each("{w}", " ").replace(" ward", "\n\nNext lot\nward"),
    "any heading over capitals": "Puzzle\n" + each("{W}"),
    "capitalised headings": "Theme,Item\n" + each("all things,{w}"),
    "from R": '"","x"\n' + each('"{n}","{w}"'),
    "repeated header": "Word,POS\n" + each("{w},noun").replace("ward", "Word,POS\nward"),
    "wrapped definitions": each("{w}: a meaning").replace("ward", "milk\nand so on\nward"),
    "indented definitions": each("{w}\n    a meaning").replace("a meaning", "meaning", 3),
    "count before a colon": each("{count}: {w}"),
    "json with a header": json.dumps([["word", "score"], *([word, 50] for word in WORDS)]),
    "json in groups": json.dumps(
        [{"topic": "all", "words": part} for part in (WORDS[:5], WORDS[5:])]
    ),
    "knuth": '* File "words.dat"\n* by no one\nwords*1,2\nworks+\nwordy 3\n* End',
    "json records": json.dumps([{"id": at, "word": word} for at, word in enumerate(WORDS)]),
    "json pairs": json.dumps([[word, 500 + 7 * at] for at, word in enumerate(WORDS)]),
    "json definitions": json.dumps(dict.fromkeys(WORDS, "a meaning")),
    "json senses": json.dumps({word: ["a meaning"] for word in WORDS}),
    "json details": json.dumps({word: {"pos": "noun"} for word in WORDS}),
    "json wrapped": json.dumps({"name": "mine", "words": WORDS}),
    "json by length": json.dumps({"4": WORDS}),
    "json lines": each('{{"word": "{w}"}}'),
    "json in a fence": f"```json\n{json.dumps([*WORDS, None, True])}\n```",
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_form_gives_the_same_words_and_none_is_proper(ingest, kind):
    found = ingest(KINDS[kind])
    assert list(found) == (["words", "wordy", "works"] if kind == "knuth" else WORDS)
    assert not any(proper for _, proper in found.values())


def test_a_scored_list_keeps_its_scores_and_joins_its_phrases(ingest):
    ingest(KINDS["scored.dict"])
    with ladderdb.open(ingest.report.path) as db:
        assert db.solve("card", "word").ladder == ("card", "ward", "word")
    found = ingest("ICE CREAM;55\nHIGH;150\nLOW;-5\nR2D2;50\nHIGH;20\n")
    assert found == {"high": (100, 0), "icecream": (55, 0), "low": (0, 0)}
    assert "icecream" not in ingest("ICE CREAM;55\nHIGH;60\n", squash=False)


def test_counts_become_scores_by_rank(ingest):
    assert ingest("Details;Values\nword;count\n" + each("{w};{count}")) == ingest(
        KINDS["counts.tsv"]
    )
    scores = [score for score, _ in ingest(KINDS["count-first.txt"]).values()]
    assert scores == sorted(scores, reverse=True)
    assert (scores[0], scores[-1]) == (90, 50)


def test_numbers_that_could_be_either_are_flagged_and_can_be_overridden(ingest):
    assert ingest("cat,70\ndog,40\n") == {"cat": (70, 0), "dog": (40, 0)}
    assert "form='counts'" in ingest.report.sources[0].notes[0]
    assert ingest("cat,70\ndog,40\n", form="counts") == {"cat": (65, 0), "dog": (50, 0)}


@pytest.mark.parametrize("kind", ["object.json", "numbered with spaces", "clean.txt"])
def test_a_list_without_numbers_that_mean_anything_gets_english_scores(ingest, kind):
    assert ingest(KINDS[kind])["café"] == (bundled.plain_scores()["cafe"], 0)


@pytest.mark.parametrize(
    "text",
    [
        "word,difficulty\n" + each("{w},{count}"),
        "\n".join(f"{word},{at * 4 % 11 + 1}" for at, word in enumerate(WORDS)),
    ],
)
def test_numbers_that_are_neither_scores_nor_counts_are_not_used(ingest, text):
    assert ingest(text) == ingest(KINDS["clean.txt"])


def test_greek_capitals_find_a_final_sigma(ingest):
    ingest("ΟΔΟΣ\nΣΟΔΟ\nΟΔΟΙ\n")
    with ladderdb.open(ingest.report.path) as db:
        assert [match.word for match in db.crossword("*Σ")] == ["οδος"]
        both = ["οδος", "σοδο"]
        assert [built.word for built in db.builder("ΣΟΔΟ")] == both
        assert [one.words[0] for one in db.anagrams("ΟΟΔΣ", max_words=2)] == both
        assert [found.word for found in db.boggle("ΟΔ/ΣΟ").words] == both
        assert db.solve(*both, ladderdb.Rules(moves="anagram")).steps == 1


def test_a_foreign_list_has_no_scores_and_says_so(ingest):
    assert ingest("żaba\nżabę\nżabą\n")["żaba"] == (0, 0)
    with ladderdb.open(ingest.report.path) as db:
        assert not db.scored
        assert len(db.puzzles(steps=1)) == 1
        with pytest.raises(InputError, match="no scores"):
            db.crossword("*", words=ladderdb.WordFilter.COMMON)


def test_a_first_line_that_is_a_word_is_kept(ingest):
    assert list(ingest("word\ncord\nward\n")) == ["cord", "ward", "word"]
    assert list(ingest("word\ncord\nward\n", header=True)) == ["cord", "ward"]
    assert list(ingest("word,900\ncord,800\n")) == ["cord", "word"]


@pytest.mark.parametrize(
    ("data", "cause", "override", "expected"),
    [
        ("ice cream\nhot dog\n", "form='words'", {"form": "words"}, "cream dog hot ice"),
        ("ice cream\nhot dog\n", "squash=True", {"squash": True}, "hotdog icecream"),
        (
            "Pets: cat, dog\nFruit: fig, pear\n",
            "form='words'",
            {"form": "words"},
            "cat dog fig pear",
        ),
        (
            "big,vast\ncold,icy,raw\ndry,arid\nfast,quick\nhot,warm,afire\nwet,damp\n",
            "form='definitions'",
            {"column": 1},
            "big cold dry fast hot wet",
        ),
        ("dog,chien\ncat,chat\n", "`column`", {"column": 2}, "chat chien"),
        ("en,fr\ndog,chien\ncat,chat\n", "`column`", {"column": "FR"}, "chat chien"),
        ('{"easy": ["cat"], "hard": ["yak"]}', "several lists", {"column": "hard"}, "yak"),
    ],
)
def test_an_ambiguous_file_stops_and_names_the_option(ingest, data, cause, override, expected):
    with pytest.raises(InputError, match=cause):
        ingest(data)
    assert list(ingest(data, **override)) == expected.split()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no words"),
        ("Rank,Word,Count\n", "no words"),
        ("123\n456\n", "'123'"),
        (bytes(range(256)) * 4, "binary"),
        (b"PK\x03\x04abc", "zip"),
        (gzip.compress(b"cat\n" * 99, mtime=0)[:-9], "damaged gzip"),
        ('["cat", "dog"', "JSON at line 1"),
        ("[" * 100_000, "nested"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_an_unusable_file_is_named(ingest, data, cause):
    with pytest.raises(InputError, match=cause):
        ingest(data)


def test_skipped_entries_are_counted_and_written_with_their_reasons(ingest, tmp_path):
    text = f"cat\nCat\nice cream\n\ndog\n=1+1\no'clock\nox\n{'a' * 65}\n"
    assert list(ingest(text, rejects=tmp_path / "rejects.csv")) == ["cat", "dog", "ox"]
    report = ingest.report
    assert (report.entries, report.words, report.duplicates, report.skipped) == (8, 3, 1, 4)
    assert (tmp_path / "rejects.csv").read_text().splitlines()[1:] == [
        'the stream,3,ice cream,"has a space, hyphen or apostrophe"',
        "the stream,6,'=1+1,has a digit or symbol",
        'the stream,7,o\'clock,"has a space, hyphen or apostrophe"',
        f"the stream,9,{'a' * 65},over 64 letters",
    ]
    assert {"icecream", "oclock"} < set(ingest(text, squash=True))


def test_sources_merge_with_the_best_score_and_proper_only_if_always(ingest):
    found = ingest("adit\ndog\nowl\nParis\nRome\n", "ROME;70\nADIT;95\nDOG;10\n")
    english = bundled.plain_scores()
    assert english["adit"] < 95
    assert found == {
        "adit": (95, 0),
        "dog": (english["dog"], 0),
        "owl": (english["owl"], 0),
        "paris": (0, 1),
        "rome": (70, 0),
    }


def test_letters_of_any_script_are_letters(ingest):
    assert list(ingest("İZ\nΟΔΟΣ\nहिंदी\n漢字\n𐐀𐐁\n")) == ["iz", "οδος", "हिंदी", "漢字", "𐐨𐐩"]


def test_folded_accents_apply_to_typed_words_too(ingest):
    assert list(ingest("café\ncafe\ncaré\nŁódź\n", fold_accents=True)) == ["cafe", "care", "lodz"]
    with ladderdb.open(ingest.report.path) as db:
        assert db.solve("CAFÉ", "çare").steps == 1
        assert [match.word for match in db.crossword("ł*")] == ["lodz"]
        assert [found.word for found in db.boggle("çá/fé").words] == ["cafe"]


@pytest.mark.parametrize("between", ["\n", " "])
def test_the_entry_limit_holds(ingest, monkeypatch, between):
    monkeypatch.setattr(limits, "LIST_ENTRIES", 10)
    with pytest.raises(InputError, match="limit of 10 entries"):
        ingest(each("{w}", between))


def test_the_size_limit_stops_the_reading(ingest, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "FILE_BYTES", 2**20)
    with pytest.raises(InputError, match="limit of 1 MiB"):
        ingest(gzip.compress(b"cat\n" * 2**20))
    stream = io.BytesIO(b"cat\n" * 2**22)
    with pytest.raises(InputError, match="limit of 1 MiB"):
        ladderdb.ingest_list(stream, db=tmp_path / "list.db")
    assert stream.tell() < 2**22


PIECES = [*'\n\n\n,;\t |"/:#*-.[]{}', "cat", "Word", "DOG", "é", "1", "20", "1e999", "total", "\r"]
texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
documents = st.recursive(
    st.none() | st.floats() | st.sampled_from(PIECES),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(PIECES), inner, max_size=3)
    ),
).map(json.dumps)
options = st.builds(
    ReadOptions,
    form=st.none() | st.sampled_from(get_args(Form)),
    column=st.sampled_from([None, None, None, 2, "word"]),
    header=st.sampled_from([None, None, True, False]),
)


@settings(max_examples=600)
@given(st.binary() | (texts | documents).map(str.encode), st.just(ReadOptions()) | options)
def test_any_bytes_give_entries_or_an_input_error(data, options):
    try:
        list(ladderdb.PairFile(io.BytesIO(data)))
        listed = read_list(read_text(io.BytesIO(data)), options)
    except InputError:
        return
    assert len(listed.entries) == len(listed.lines) == len(listed.values or listed.lines)


def test_the_counts_of_a_words_entries_are_summed(ingest):
    assert ingest("word,count\ncat,600\nCat,600\ndog,1000\n") == {"cat": (65, 0), "dog": (50, 0)}
