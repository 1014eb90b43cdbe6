"""Counting a large file's entries a block at a time, to refuse it before it fills the memory.

A file that is one entry over the limit would fill it too, so the counts leave no margin.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ladderdb.core import limits
from ladderdb.formats.lines import COMMENT, check_entries

_COMMENT_LINE = re.compile(rf"\n[^\S\n]*+{COMMENT.pattern}.*")
_DATA_LINE = re.compile(rf"\n[^\S\n]*+(?!{COMMENT.pattern})\S")
# Enough of a line's start to tell whether it is a comment.
_OPENING = 4
_SEPARATORS = str.maketrans(",;|", "   ")
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_NOT_MARKS = bytes(set(range(256)) - set(b'"[]{},'))
_COMMAS_AND_BRACKET = re.compile(rb"(,*)(.?)")
# A JSON container with more items than this is a list of entries, and not one entry's fields.
_WIDEST_RECORD = 100


def check_lines(name: str, blocks: Iterable[str]) -> None:
    """Refuse too many lines that are not blank or comments, or one that is too long."""
    lines = line_length = 0
    unfinished = ""  # the start of the line that the last block ended in
    for block in chain(blocks, ["\n"]):
        whole_lines, line_end, last_line = (unfinished + block).rpartition("\n")
        lines += _DATA_LINE.subn("", "\n" + whole_lines)[1]  # quicker than listing them
        unfinished = last_line.lstrip()[:_OPENING]
        check_entries(lines, name)
        line_length = _checked_length(0 if line_end else line_length, name) + len(block)


def check_words(name: str, blocks: Iterable[str]) -> None:
    """Refuse too many words, however many stand on a line."""

    def counted_blocks() -> Iterator[str]:
        words = 0
        last_letter = ""  # of the block before, whose last word may go on in this one
        for block in blocks:
            data = _COMMENT_LINE.sub("", "\n" + block).removeprefix("\n")
            if re.search("[,;|\t]", data):  # where commas part the entries, spaces do not
                data = data.replace(" ", "").translate(_SEPARATORS)
            words += len((last_letter + data).split()) - bool(last_letter)
            last_letter = data[-1:].strip()
            check_entries(words, name)
            yield block

    check_lines(name, counted_blocks())


def check_json(name: str, blocks: Iterable[str]) -> None:
    """Refuse a document whose long arrays or objects have too many items, without parsing it."""
    items = [0]  # the documents, of which JSON Lines has many; then each open container's items
    in_closed_lists = 0
    for marks in _outside_strings(name, blocks):
        for commas, bracket in _COMMAS_AND_BRACKET.findall(marks):
            items[-1] += len(commas)
            if bracket in (b"[", b"{"):
                items[0] += len(items) == 1
                items.append(1)
            elif bracket and len(items) > 1 and (closed := items.pop()) > _WIDEST_RECORD:
                in_closed_lists += closed
        check_entries(max(in_closed_lists, max(items), len(items)), name)


def _outside_strings(name: str, blocks: Iterable[str]) -> Iterator[bytes]:
    """The brackets and commas of each block of JSON, less those that are inside strings."""
    unfinished = b""  # the open quote or the backslash that the last block ended with
    length = 0
    for block in blocks:
        data = _ESCAPE.sub(b"", unfinished + block.encode(errors="replace"))
        marks = data.translate(None, _NOT_MARKS)
        unfinished = b'"' * (marks.count(b'"') % 2) + b"\\" * data.endswith(b"\\")
        length = _checked_length(0 if marks.strip(b'"') else length, name) + len(block)
        yield b"".join(marks.split(b'"')[::2])


def _checked_length(length: int, name: str) -> int:
    if length > limits.LINE_CHARACTERS:
        raise limits.over_limit(f"A line of {name}", f"{limits.LINE_CHARACTERS // limits.MIB} MiB")
    return length
