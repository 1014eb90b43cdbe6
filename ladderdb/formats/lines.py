"""From text to the lines that carry data: no blanks, comments, numbering or title."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, pairwise, takewhile
from typing import TypeVar

from ladderdb.core import limits
from ladderdb.files.encoding import visible

T = TypeVar("T")

# A ruler, a Markdown fence or a spreadsheet's `sep=`.
_LAYOUT = re.compile(r'^ *+(?:[-=_*~+|: \t]{3,}|```\w*|"?sep=.?"?[,;]*) *$', re.MULTILINE)
COMMENT = re.compile(r'"?(?:#+|//|%[ %]|;;+ |; (?=[^\W\d])|-- )')
# A row's #1 and a spreadsheet's #N/A or #REF! are cells, not comments.
_COMMENT_LINE = re.compile(
    rf'^[^\S\n]*+(?!"?#(?:\d+"?[,;\t]|N/A|[A-Z/0]+[!?])){COMMENT.pattern}.*', re.MULTILINE
)
# In a cell of text a # is text, but after a line's last number it starts a remark.
_REMARK_ON_NUMBER = re.compile(r"(?m)^((?:[^#\n]*[,;|\t:] ?|[^,;|\t:#\n]* )[-+.]?\d[\w.%]*) +# .*")
# A line with bars that opens a table, above one such as |---|:--|.
_MARKDOWN_HEADER = re.compile(
    r"(?:\A|^[^|\n]*+\n)([^|\n]*+\|.*+)\n(?=.*-)(?=.*\|)[-|: ]++$", re.MULTILINE
)
MARKER = re.compile(
    r"""^(?: \(?\d{1,9} (?:[.):]|\ ?[-–—]) (?!\d)  # 1.  (2)  3 -  but not 1.5 or 2027-01
        | \(?[a-z]\)  | [-–*+>]\s (?:\[.\])?  | [•·▪◦☐□✓] )\s*""",
    re.VERBOSE,
)
_NEXT_COLUMN = re.compile(r"(?<=\S)(?:[\t ]{2,}+|\t| (?=\S+ \w+(?:$| \d)))(?=\d{1,9}[.)] )")
_PROSE = re.compile(r"[\d:.()!©]")
_BLOCK = re.compile(r"(?s:.{1,4000000}).*")
_TITLE_LINES = 40


@dataclass
class Lines:
    """Stripped lines with their numbers in the file, and the lines set aside as not being data."""

    texts: list[str]
    numbers: list[int]
    asides: list[tuple[int, str]] = field(default_factory=list)
    # What the user's options leave to be guessed, and whether a header is to be expected.
    may_have_title: bool = True
    may_have_sections: bool = True
    is_sheet: bool = False
    markdown_headers: frozenset[str] = frozenset()

    def numbered(self) -> Iterator[tuple[int, str]]:
        """Each line's number and its text."""
        return zip(self.numbers, self.texts, strict=True)

    def rewrite(self, texts: Sequence[str]) -> None:
        """Give each line a new text, and take out those that then have none."""
        self.numbers[:] = compress(self.numbers, texts)
        self.texts[:] = [text for text in texts if text]

    def part_items(self) -> None:
        """Give each item a line of its own, where a numbered list is set in several columns."""
        items = [(at, item) for at, text in self.numbered() for item in _NEXT_COLUMN.split(text)]
        self.numbers, self.texts = [line for line, _ in items], [item for _, item in items]

    def marked_as_comments(self) -> list[int]:
        """The places of the lines that start as a comment does."""
        texts = self.texts if _may_have_comments("\n".join(self.texts)) else []
        return [at for at, text in enumerate(texts) if COMMENT.match(text)]

    def note_aside(self, at: int) -> None:
        """Record that the line at a place is not data, but leave every line in its place."""
        self.asides.append((self.numbers[at], self.texts[at]))

    def set_aside(self, places: Collection[int]) -> None:
        """Take out the lines at these places."""
        if not places:
            return
        for at in places:
            self.note_aside(at)
        self.rewrite(["" if at in places else text for at, text in enumerate(self.texts)])

    def set_aside_first(self, count: int = 1) -> None:
        """Take out the opening lines."""
        self.set_aside(range(min(count, len(self.texts))))

    def follows_gap(self, at: int) -> bool:
        """Whether a blank line, a comment or a ruler stands between a line and the one before."""
        return 0 < at < len(self.numbers) and self.numbers[at] - self.numbers[at - 1] > 1

    def _gaps(self) -> list[int]:
        """The early lines that follow a gap, unless gaps are too many to mean a title's end."""
        gaps = [at for at in range(_TITLE_LINES + 1) if self.follows_gap(at)]
        early_lines = min(len(self.texts), _TITLE_LINES)
        return gaps if len(gaps) <= max(1, early_lines // 4) else []

    def body(self) -> list[str]:
        """A sample of the lines to judge the form by, without a short block that stands apart."""
        middle = (len(self.texts) + 1) // 2
        start = max((at for at in self._gaps() if at <= middle), default=0)
        return sample(self.texts[start:])

    def _odd_case_test(self) -> Callable[[str], bool]:
        """A test for a line whose case is unlike that of most lines."""
        others = sample(self.texts[1:])
        if share(others, str.isupper) > 0.6:
            return lambda line: line != line.upper()
        capitals_are_rare = share(others, lambda line: line[0].isupper()) < 0.4
        return lambda line: capitals_are_rare and line[0].isupper()

    def drop_title(self, fits: Callable[[str], object]) -> None:
        """Set aside the opening lines that read as a title rather than as data that `fits`."""
        if not self.may_have_title or not self.texts or fits(self.texts[0]):
            return
        if share(self.body(), fits) < 0.5:
            return  # lines that do not fit are the rule here, so they are bad data, not a title
        in_odd_case = self._odd_case_test()

        def is_prose(line: str) -> bool:
            if fits(line):
                return False
            is_sentence = " " in line and (in_odd_case(line) or bool(_PROSE.search(line)))
            return is_sentence or line.endswith(":")

        opening = self.texts[: min(_TITLE_LINES, len(self.texts) - 1)]
        # Above a gap, a title need only be unlike the data. Without one it must be prose.
        unlike_data = len(list(takewhile(lambda line: not fits(line), opening)))
        above_gap = max((at for at in self._gaps() if at <= unlike_data), default=0)
        prose_below_gap = len(list(takewhile(is_prose, opening[above_gap:])))
        self.set_aside_first(above_gap + prose_below_gap)

    def drop_section_headings(self) -> None:
        """Set aside the lines in an odd case, if every one of them opens a block of its own."""
        if not self.may_have_sections:
            return
        in_odd_case = self._odd_case_test()
        headings = set()
        for at, line in enumerate(self.texts):
            if in_odd_case(line):
                if at > 0 and not self.follows_gap(at):
                    return
                headings.add(at)
        is_lone_title = headings == {0} and 1 in self._gaps()
        if len(headings) > 1 or is_lone_title:
            self.set_aside(headings)

    def drop_markers(self) -> bool:
        """Remove the numbers or bullets that start most lines; False if there are none.

        In such a list a line without one is a heading, and a line with several has as many items.
        """
        if not _mostly_have_markers(self.body()):
            return False
        self.set_aside({at for at, line in enumerate(self.texts) if not MARKER.match(line)})
        self.part_items()
        self.rewrite([MARKER.sub("", item) for item in self.texts])
        return True


def without_remarks(lines: list[str]) -> list[str]:
    """Lines that have only words, less any remark at the end, as in `cord # too easy`."""
    return [line[: line.index(" # ")].rstrip() if " # " in line else line for line in lines]


def _mostly_have_markers(lines: list[str]) -> bool:
    """Whether most lines start with a bullet or an item's number. Numbers that fall are counts."""
    markers = [marker[0] for line in lines if (marker := MARKER.match(line))]
    if not markers or len(markers) < 0.6 * len(lines):
        return False
    numbers = [int(digits[0]) for marker in markers if (digits := re.search(r"\d+", marker))]
    # Going back to 1 starts a new list, and is no fall.
    falls = [1 < after < before for before, after in pairwise(numbers)]
    return share(falls, bool) <= 0.3


def split_lines(text: str, name: str) -> Lines:
    """A text's lines, less blanks, comments, rulers, and a spreadsheet's `sep=` and empty cells."""
    lines = plain_lines(text, name, _tidied)
    if "|" in text and "--" in text:
        lines.markdown_headers = frozenset(map(str.strip, _MARKDOWN_HEADER.findall(text)))
    if not {line[-1] for line in lines.texts}.isdisjoint(',;"'):
        trimmed = (line.replace(',""', ",").rstrip(",; \t") for line in lines.texts)
        lines.rewrite([line if line.strip('"') else "" for line in trimmed])
    return lines


def plain_lines(text: str, name: str, tidied: Callable[[str], str] = str) -> Lines:
    """The lines of a text that are not blank."""
    lines = Lines([], [])
    first_number = 1
    # In blocks of whole lines, so that the limit is met before memory runs out.
    for block in _BLOCK.finditer(text):
        stripped = [line.strip() for line in tidied(block[0]).split("\n")]
        lines.texts += filter(None, stripped)
        lines.numbers += compress(range(first_number, first_number + len(stripped)), stripped)
        first_number += len(stripped) - 1
        check_entries(len(lines.texts) - _TITLE_LINES, name)
    return lines


def _tidied(block: str) -> str:
    block = unruled(visible(block))
    if _may_have_comments(block):
        block = _COMMENT_LINE.sub("", block)
    return _REMARK_ON_NUMBER.sub(r"\1", block) if " # " in block else block


def _may_have_comments(text: str) -> bool:
    return any(sign in text for sign in ("#", "//", "%", ";;", "; ", "-- "))


def unruled(text: str) -> str:
    """A text in which rulers, and other lines that only lay it out, are blank."""
    return _LAYOUT.sub("", text)


def check_entries(count: int, name: str) -> None:
    """Refuse more entries than the limit."""
    if count > limits.LIST_ENTRIES:
        raise limits.over_limit(name, f"{limits.LIST_ENTRIES:,} entries")


def sample(items: Sequence[T]) -> list[T]:
    """A few thousand items from all through a sequence, in order."""
    step = len(items) // 2_000
    if step % 2 == 0:
        step += 1  # an even step would see only one kind of line, where two kinds alternate
    return list(items[::step])


def variety(items: Sequence[str]) -> float:
    """The fraction of the items that are different; 1 of none."""
    return len(set(items)) / len(items) if items else 1.0


def share(items: Sequence[T], test: Callable[[T], object]) -> float:
    """The fraction of the items that pass a test; 0 of none."""
    return sum(1 for item in items if test(item)) / len(items) if items else 0.0
