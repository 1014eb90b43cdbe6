"""Counting a large file's entries a block at a time, to refuse it before it fills the memory.

A file that is one entry over the limit would fill it too, so the counts leave no margin.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ladderdb.core import limits
from ladderdb.formats.lines import check_entries

_COMMENT_SIGN = r"(?:#|//|%[ %]|;;;? |; |-- )"
_COMMENT = re.compile(rf"\n[^\S\n]*+{_COMMENT_SIGN}.*")
_LINE = re.compile(rf"\n[^\S\n]*+(?!{_COMMENT_SIGN})\S")
# Enough of a line's start to tell whether it is a comment.
_OPENING = 4
_SEPARATORS = str.maketrans(",;|", "   ")
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_NOT_JSON_MARKS = bytes(set(range(256)) - set(b'"[]{},'))
# A JSON container with more items than this is a list of entries, and not one entry's fields.
_WIDEST_RECORD = 100
_DEEPEST_COUNTED = 9


def check_lines(name: str, blocks: Iterable[str]) -> None:
    """Refuse too many lines that are not blank or comments, or one that is too long."""
    lines = line_length = 0
    unfinished = ""  # the start of the line that the last block ended in
    for block in blocks:
        whole_lines, line_end, last_line = (unfinished + block).rpartition("\n")
        lines += _lines_in(whole_lines)
        unfinished = last_line.lstrip()[:_OPENING]
        check_entries(lines, name)
        if line_end:
            line_length = 0
        _check_line_length(line_length, name)
        line_length += len(block)
    check_entries(lines + _lines_in(unfinished), name)


def _lines_in(text: str) -> int:
    _, lines = _LINE.subn("", "\n" + text)  # quicker than listing them
    return lines


def check_words(name: str, blocks: Iterable[str]) -> None:
    """Refuse too many words, however many stand on a line."""

    def counted_blocks() -> Iterator[str]:
        words = 0
        last_letter = ""  # of the block before, whose last word may go on in this one
        for block in blocks:
            spaced = _spaced(_COMMENT.sub("", "\n" + block).removeprefix("\n"))
            words += len((last_letter + spaced).split()) - bool(last_letter)
            last_letter = spaced[-1:].strip()
            check_entries(words, name)
            yield block

    check_lines(name, counted_blocks())


def _spaced(block: str) -> str:
    """A block with spaces between its entries, and nowhere else."""
    if re.search("[,;|\t]", block):
        block = block.replace(" ", "")  # where commas part the entries, spaces stay inside them
    return block.translate(_SEPARATORS)


def check_json(name: str, blocks: Iterable[str]) -> None:
    """Refuse a document whose long arrays or objects have too many items, without parsing it."""
    tally = _JsonTally()
    unbroken_length = 0
    for block in blocks:
        marks = tally.marks_in(block)
        if marks:
            unbroken_length = 0
        _check_line_length(unbroken_length, name)
        unbroken_length += len(block)
        tally.add(marks)
        check_entries(tally.entries(), name)


class _JsonTally:
    """The containers and commas at each depth of a JSON text that comes a block at a time."""

    def __init__(self) -> None:
        self._containers = Counter[int]()
        self._commas = Counter[int]()
        # Where the last block left off.
        self._depth = 0
        self._quotes = 0
        self._ended_in_escape = False

    def marks_in(self, block: str) -> bytes:
        """The next block's quotes, brackets and commas, less those that are escaped."""
        data = block.encode(errors="replace")
        if self._ended_in_escape:
            data = b"\\" + data
        unescaped = _ESCAPE.sub(b"", data)
        self._ended_in_escape = unescaped.endswith(b"\\")
        return unescaped.translate(None, _NOT_JSON_MARKS)

    def add(self, marks: bytes) -> None:
        """Count the marks that stand outside strings."""
        import numpy as np

        codes = np.frombuffer(marks, np.uint8)
        quotes_so_far = self._quotes + np.cumsum(codes == ord('"'))
        self._quotes += marks.count(b'"')
        outside_strings = codes[quotes_so_far % 2 == 0]

        opens = np.isin(outside_strings, list(b"[{"))
        closes = np.isin(outside_strings, list(b"]}"))
        commas = outside_strings == ord(",")
        depths = self._depth + np.cumsum(opens) - np.cumsum(closes)
        self._depth += int(opens.sum() - closes.sum())

        for counts, is_counted in ((self._containers, opens), (self._commas, commas)):
            at_each_depth = np.bincount(depths[is_counted].clip(0, _DEEPEST_COUNTED))
            for depth, count in enumerate(at_each_depth.tolist()):
                counts[depth] += count

    def entries(self) -> int:
        """About how many entries there are so far."""
        documents = self._containers[1]  # JSON Lines has one for each entry
        items_of_long_containers = [
            commas + 1
            for depth, commas in self._commas.items()
            if commas > _WIDEST_RECORD * self._containers[depth]
        ]
        return max([documents, *items_of_long_containers])


def _check_line_length(length: int, name: str) -> None:
    if length > limits.LINE_CHARACTERS:
        raise limits.over_limit(f"A line of {name}", f"{limits.LINE_CHARACTERS // limits.MIB} MiB")
