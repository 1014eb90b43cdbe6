"""A file that is too large is refused before it is decoded, and one that fits is not."""

import io
import json

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.core import limits
from ladderdb.files import encoding

LIMIT = 20_000
LAYOUTS = {
    "lines": "\n".join,
    "indented lines": lambda words: "".join(f"   7 {word}\r" for word in words),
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
def test_a_larger_one_is_never_decoded_whole(tmp_path, monkeypatch, layout):
    monkeypatch.delattr(encoding, "decode")
    with pytest.raises(InputError, match="limit of 20,000 entries"):
        ladderdb.ingest_list(listed(layout, 23_000), db=tmp_path / "a.db")


@pytest.mark.parametrize("opening", [b"", b'["'])
def test_an_endless_line_is_refused(tmp_path, opening):
    with pytest.raises(InputError, match="A line of the stream is over the limit of 1 MiB"):
        ladderdb.ingest_list(io.BytesIO(opening + b"a" * 4 * limits.MIB), db=tmp_path / "a.db")
