"""Counting a large file's entries a block at a time, to refuse it before it fills the memory.

Each count is a quick first look. The readers hold the limit exactly.
"""

import re
from collections import Counter
from collections.abc import Iterable

from ladderdb.core import limits
from ladderdb.formats.lines import check_entries

_LINE = re.compile(r"\n[^\S\n]*+[^\s#/]")
_SEPARATORS = str.maketrans(",;|", "   ")
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
# A JSON container with more items than this is a list of entries, and not one entry's fields.
_WIDEST_RECORD = 100
_HEADINGS = 1_000


def check_lines(name: str, blocks: Iterable[str]) -> None:
    """Refuse too many lines of data, or one that is too long."""
    lines = length = 0
    for block in blocks:
        lines += _LINE.subn("", block)[1]
        check_entries(lines - _HEADINGS, name)
        length = len(block) + (0 if "\n" in block else length)
        if length > limits.LINE_CHARACTERS + len(block):
            raise _long_line(name)


def check_words(name: str, blocks: Iterable[str]) -> None:
    """Refuse too many words, however many stand on a line."""

    def counting() -> Iterable[str]:
        words = 0
        for block in blocks:
            # Where commas part the entries, spaces stay inside them.
            parted = block.replace(" ", "") if re.search("[,;|\t]", block) else block
            words += len(parted.translate(_SEPARATORS).split()) - 1
            check_entries(words - _HEADINGS, name)
            yield block

    check_lines(name, counting())


def check_json(name: str, blocks: Iterable[str]) -> None:
    """Refuse a document whose long arrays or objects have too many items, without parsing it."""
    import numpy as np

    containers, commas = Counter[int](), Counter[int]()  # by depth
    depth = in_string = length = 0
    escape = b""
    for block in blocks:
        bare = _ESCAPE.sub(b"", escape + block.encode(errors="replace"))
        escape = b"\\" * bare.endswith(b"\\")
        marks = np.frombuffer(bare.translate(None, _NOT_MARKS), np.uint8)
        length = len(block) + (0 if len(marks) else length)
        if length > limits.LINE_CHARACTERS + len(block):
            raise _long_line(name)
        quotes = np.cumsum(marks == ord('"')) + in_string
        in_string = int(quotes[-1]) % 2 if len(quotes) else in_string
        marks = marks[quotes % 2 == 0]
        opens, closes = np.isin(marks, list(b"[{")), np.isin(marks, list(b"]}"))
        depths = depth + np.cumsum(opens) - np.cumsum(closes)
        depth = int(depths[-1]) if len(depths) else depth
        for tally, chosen in ((containers, opens), (commas, marks == ord(","))):
            tally.update(dict(enumerate(np.bincount(depths[chosen].clip(0, 9)).tolist())))
        listed = [commas[at] for at in commas if commas[at] > _WIDEST_RECORD * containers[at]]
        check_entries(max([containers[1], *listed]) - _HEADINGS, name)  # JSON Lines has many


_NOT_MARKS = bytes(set(range(256)) - set(b'"[]{},'))


def _long_line(name: str) -> Exception:
    return limits.over_limit(f"A line of {name}", f"{limits.LINE_CHARACTERS // limits.MIB} MiB")
