"""A file that is too large is refused before it is decoded, and one that fits is not."""

import io
import json

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.core import limits
from ladderdb.files import encoding
from ladderdb.formats import size

LIMIT = 10_000
LAYOUTS = {
    "lines": "\n".join,
    "indented lines": lambda words: "".join(f"   7 {word}\r" for word in words),
    "titled": lambda words: "% A comment\nAll the words:\n\n" + "\r\n".join(words),
    "table": lambda words: "word,score\n" + "".join(f"{word},50\n" for word in words),
    "titled commas": lambda words: "# All the words\n" + ", ".join(words),
    "one line": " ".join,
    "commas": ", ".join,
    "array": json.dumps,
    "wrapped": lambda words: json.dumps({"words": words}, indent=1),
    "object": lambda words: json.dumps(dict.fromkeys(words, 'a "b", [c], \\')),
    "records": lambda words: json.dumps(
        [{"word": w, "a": 1, "b": [2, 3]} for w in words], indent=1
    ),
    "json lines": lambda words: "\n".join(json.dumps({"word": word}) for word in words),
}


def listed(layout, count):
    words = ["".join(chr(97 + int(digit)) for digit in f"{n:05}") for n in range(count)]
    return io.BytesIO(LAYOUTS[layout](words).encode())


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(limits, "LIST_ENTRIES", LIMIT)
    monkeypatch.setattr(limits, "LINE_CHARACTERS", limits.MIB)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_list_at_the_limit_is_read(tmp_path, layout):
    assert ladderdb.ingest_list(listed(layout, LIMIT), db=tmp_path / "a.db").words == LIMIT


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_list_with_one_more_is_never_decoded_whole(tmp_path, monkeypatch, layout):
    monkeypatch.delattr(encoding, "decode")
    with pytest.raises(InputError, match="limit of 10,000 entries"):
        ladderdb.ingest_list(listed(layout, LIMIT + 1), db=tmp_path / "a.db")


@pytest.mark.parametrize("opening", [b"", b'["'])
def test_an_endless_line_is_refused(tmp_path, opening):
    with pytest.raises(InputError, match="A line of the stream is over the limit of 1 MiB"):
        ladderdb.ingest_list(io.BytesIO(opening + b"a" * 4 * limits.MIB), db=tmp_path / "a.db")


@pytest.mark.parametrize(
    "line",
    [
        "batch big.txt",
        "check --file big.txt",
        "worksheet scramble --words big.txt",
        "worksheet scramble --clues big.txt",
        "solve cold warm --avoid @big.txt",
        "wordle --answers big.txt",
    ],
)
def test_no_command_decodes_a_file_with_one_line_too_many(cli, tmp_path, monkeypatch, line):
    (tmp_path / "big.txt").write_text("cold\n" * (LIMIT + 1))
    monkeypatch.delattr(encoding, "decode")
    assert "limit of 10,000 entries" in cli(line).error


@pytest.mark.parametrize(
    ("check", "text"),
    [
        (size.check_lines, "ab\n  # no\n\n   cd ef\n// no\n/g"),
        (size.check_words, "abc de\n\n  f"),
    ],
)
def test_a_count_is_exact_wherever_the_blocks_are_cut(monkeypatch, check, text):
    for width in range(1, len(text) + 1):
        blocks = [text[at : at + width] for at in range(0, len(text), width)]
        monkeypatch.setattr(limits, "LIST_ENTRIES", 3)
        check("a.txt", blocks)
        monkeypatch.setattr(limits, "LIST_ENTRIES", 2)
        with pytest.raises(InputError, match="limit of 2 entries"):
            check("a.txt", blocks)
