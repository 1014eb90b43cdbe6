"""Which encodings are found, what they are called, and which must be named."""

import io
import subprocess
import sys
from pathlib import Path

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.files.reading import read_text

FRENCH = "café\nthé\nélève\ngarçon\n"
RUSSIAN = "слово\nдело\nвремя\nчеловек\n"
POLISH = "żółć\nłąka\n"


@pytest.mark.parametrize(
    ("text", "codec", "reported"),
    [
        ("", "ascii", "UTF-8"),
        ("cat\ndog\n", "ascii", "UTF-8"),
        (FRENCH, "utf-8", "UTF-8"),
        (FRENCH, "utf-8-sig", "UTF-8"),
        (FRENCH, "utf-16", "UTF-16"),
        (FRENCH, "utf-16-le", "UTF-16-LE"),
        (FRENCH, "utf-16-be", "UTF-16-BE"),
        (FRENCH, "utf-32", "UTF-32"),
        (FRENCH, "cp1252", "Windows-1252"),
        ("cat\ndog\ncafé", "cp1252", "Windows-1252"),
        ("książka\ngęś\nżółw\nsłońce\n", "cp1250", "Windows-1250"),
        ("ağaç\nışık\ngüneş\nçiçek\nöğretmen\n", "cp1254", "Windows-1254"),
        ("cat,Pet that isn’t a dog — “meow”\n", "mac-roman", "Mac-Roman"),
        (RUSSIAN, "cp1251", "Windows-1251"),
        (RUSSIAN, "koi8-r", "KOI8-R"),
        (RUSSIAN, "cp866", "CP866"),
        ("λέξη\nθάλασσα\nΆρης\n", "cp1253", "Windows-1253"),
        ("שלום\nמילה\nספר\n", "cp1255", "Windows-1255"),
    ],
    ids=lambda value: value[:12],
)
def test_an_encoding_is_found_and_reported_by_its_usual_name(text, codec, reported):
    found = read_text(io.BytesIO(text.encode(codec)))
    assert (found.text, found.encoding) == (text, reported)


@pytest.mark.parametrize("ending", ["", "\n"])
@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_a_loan_word_at_the_end_of_a_large_list_is_read(codec, ending):
    text = "house\ngarden\nwindow\n" * 60_000 + "café" + ending
    assert read_text(io.BytesIO(text.encode(codec))).text[-6:] == text[-6:]


@pytest.mark.parametrize(("text", "codec"), [(POLISH, "iso8859-2"), (FRENCH, "cp850")])
def test_another_code_page_is_read_when_it_is_named(text, codec):
    found = read_text(io.BytesIO(text.encode(codec)), codec)
    assert (found.text, found.encoding) == (text, codec)


def test_the_report_shows_a_word_by_which_to_judge_a_code_page(tmp_path):
    data = "kot\npies\ndom\nręka\n".encode("cp1250")
    [source] = ladderdb.ingest_list(io.BytesIO(data), db=tmp_path / "a.db").sources
    [note] = source.notes
    assert note.endswith("read as Windows-1250. If 'ręka' looks wrong, name another `encoding`.")


def test_a_named_code_page_leaves_a_unicode_file_alone():
    assert read_text(io.BytesIO(FRENCH.encode()), "cp1250").text == FRENCH


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("batch in", "café,cage\n"),
        ("check --file in", "café cage\n"),
        ("solve cold warm --avoid @in", "café\n"),
        ("calendar --days 1 --exclude in", "2027-01-01 café cage\n"),
        ("site s --games ladder --puzzles in", "# café\n2027-01-01 cold warm\n"),
        ("worksheet scramble --words in", "café\nhouse\n"),
        ("worksheet ladders --count 1 --clues in", "cat,café pet\n"),
        ("grid export cat/ore/wed --output out.ipuz --force --clues in", "cat,café pet\n"),
        ("grid check in", "café\n"),
        ("fill c../.../... --prefer in", "café\ncat\n"),
        ("wordle cold=g... --answers in", "café\ncage\n"),
        ("boggle solve --file in", "café\ncage\n"),
        ("sql -", "SELECT 1 AS café"),
    ],
    ids=lambda value: value[:20],
)
def test_every_command_shows_a_word_of_a_file_that_is_not_unicode(cli, line, text):
    Path("in").write_bytes(data := text.encode("cp1252"))
    assert cli(line, data).err.count("' looks wrong, name another --encoding.") == 1
    assert "looks wrong" not in cli(f"{line} --encoding cp1252", data).err
    assert "not valid utf-8 at line 1" in cli(f"{line} --encoding utf-8", data).error


def test_a_named_encoding_that_does_not_fit_gives_the_line():
    with pytest.raises(InputError, match="not valid UTF-8 at line 3"):
        read_text(io.BytesIO("café\nthé\n".encode() + b"\xe9t\xe9\n"), "UTF-8")


@pytest.mark.parametrize("encoding", [None, "latin-1"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"SQLite format 3\0", "is a database"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"{\\rtf1 cat}", "is rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is a binary file"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "is a binary file"),
    ],
    ids=lambda value: repr(value[:8]),
)
def test_a_file_that_is_not_text_is_called_what_it_is(data, cause, encoding):
    with pytest.raises(InputError, match=cause):
        read_text(io.BytesIO(data), encoding)


def test_a_bundled_list_needs_no_detection(tmp_path):
    (tmp_path / "short.txt").write_text("café\ncat\n", encoding="utf-8")
    program = (
        "import sys, ladderdb.core.bundled\n"
        "ladderdb.core.bundled.list_path = lambda name: 'short.txt'\n"
        "ladderdb.ingest_list('web2', db='a.db')\n"
        "sys.exit('chardet' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
