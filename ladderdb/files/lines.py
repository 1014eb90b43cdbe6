"""From text to the lines that carry data: no blanks, comments, numbering or title."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, takewhile
from typing import TypeVar

from ladderdb import limits
from ladderdb.errors import InputError

T = TypeVar("T")

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
_OTHER_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
# A spreadsheet's #N/A or #REF! is a bad cell, not a comment.
_COMMENT = re.compile(
    r"^[^\S\n]*+(?:\"?#(?!N/A|[A-Z/0]+[!?])|//|%[ %]|;;;? |; [^\W\d]|-- ).*| # .*", re.MULTILINE
)
_COMMENT_SIGNS = ("#", "//", "%", ";;", "; ", "-- ")
_RULER = re.compile(r"^(?:[-=_*~+|: ]{3,}|```\w*)$", re.MULTILINE)
_MARKER = re.compile(r"(?:\(?\d+[.):](?!\d)|\d+ [-–]|[-*•–] )\s*")
_PROSE = re.compile(r"[\d:.()!©]")
_BLOCK = 2**22
_TITLE_LINES = 40


@dataclass
class Lines:
    """Stripped lines, with their numbers in the file and the title lines set aside above them."""

    texts: list[str]
    numbers: list[int]
    titles: list[tuple[int, str]] = field(default_factory=list)

    def set_aside(self, count: int) -> None:
        """Move the first lines into the title."""
        self.titles += zip(self.numbers[:count], self.texts[:count], strict=True)
        del self.texts[:count], self.numbers[:count]

    def _gaps(self) -> list[int]:
        """The early lines that follow a gap, unless gaps are too many to mean a title's end."""
        head = self.numbers[: _TITLE_LINES + 1]
        gaps = [at for at in range(1, len(head)) if head[at] - head[at - 1] > 1]
        return gaps if len(gaps) <= max(1, len(head) // 4) else []

    def body(self) -> list[str]:
        """A sample of the lines to judge the form by, without a short block that stands apart."""
        start = max((at for at in self._gaps() if at * 2 <= len(self.texts) + 1), default=0)
        return sample(self.texts[start:])

    def drop_title(self, fits: Callable[[str], object], by_case: bool = False) -> None:
        """Set aside the opening lines that read as a title rather than as data that `fits`.

        With `by_case`, so does a first line that fits, if a gap and its case set it apart.
        """
        body = self.body()[1:]
        lower = share(body, lambda line: not line[0].isupper()) > 0.8
        upper = share(body, str.isupper) > 0.8

        def odd_case(line: str) -> bool:
            return (lower and line[0].isupper()) or (upper and not line.isupper())

        def is_prose(line: str) -> bool:
            spaced = " " in line and (odd_case(line) or bool(_PROSE.search(line)))
            return not fits(line) and (spaced or line.endswith(":"))

        head = self.texts[: min(_TITLE_LINES, len(self.texts) - 1)]
        # Above a gap, a title need only be unlike the data. Without one it must be prose.
        unlike = sum(1 for _ in takewhile(lambda line: not fits(line), head))
        if by_case and not unlike and head and odd_case(head[0]) and self._gaps()[:1] == [1]:
            unlike = 1
        count = max((at for at in self._gaps() if at <= unlike), default=0)
        self.set_aside(count + sum(1 for _ in takewhile(is_prose, head[count:])))

    def drop_markers(self) -> bool:
        """Remove the numbers or bullets that start most lines; False if there are none."""
        if share(self.body(), _MARKER.match) < 0.8:
            return False
        self.drop_title(_MARKER.match)
        self.texts = [
            (line[marker.end() :] or line) if (marker := _MARKER.match(line)) else line
            for line in self.texts
        ]
        return True


def split_lines(text: str, name: str) -> Lines:
    """The lines of a text that are not blank, comments or rulers."""
    lines = Lines([], [])
    first = 1
    for block in _blocks(text):
        stripped = [line.strip() for line in _tidied(block).split("\n")]
        lines.texts += filter(None, stripped)
        lines.numbers += compress(range(first, first + len(stripped)), stripped)
        first += len(stripped)
        check_entries(len(lines.texts) - _TITLE_LINES, name)
    return lines


def _blocks(text: str) -> Iterator[str]:
    """The text in runs of whole lines, so that a limit is met before memory runs out."""
    start = 0
    while (end := text.find("\n", start + _BLOCK)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]


def _tidied(block: str) -> str:
    block = _OTHER_BREAKS.sub("\n", _INVISIBLE.sub("", block))
    if any(sign in block for sign in _COMMENT_SIGNS):
        block = _COMMENT.sub("", block)
    return _RULER.sub("", block)


def check_entries(count: int, name: str) -> None:
    """Refuse more entries than the limit."""
    if count > limits.LIST_ENTRIES:
        raise InputError(f"{name} is over the limit of {limits.LIST_ENTRIES:,} entries.")


def sample(items: Sequence[T]) -> list[T]:
    """A few thousand items from all through a sequence, in order."""
    return list(items[:: len(items) // 2_000 | 1])


def share(items: Sequence[T], test: Callable[[T], object]) -> float:
    """The fraction of the items that pass a test; 0 of none."""
    return sum(1 for item in items if test(item)) / len(items) if items else 0.0
