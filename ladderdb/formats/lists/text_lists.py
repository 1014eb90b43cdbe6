"""Reading a list that is nothing but entries: one on each line, or several."""

import re
from itertools import islice, pairwise

from ladderdb.core import limits, spelling
from ladderdb.core.messages import Option, quoted, with_advice
from ladderdb.formats.lines import Lines, check_entries, sample, share, without_remarks
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.tables.cells import heading_key
from ladderdb.formats.tables.headings import WORD_HEADINGS
from ladderdb.formats.word_list import WordList

SPACE = re.compile(r"\s")
# 12dicts and its like mark kinds of word: angers%, colour&.
_MARKED = re.compile(r"(\w+)[%+!*^&#~$<>=]{1,3}")
_LABEL = re.compile(r"[^,;:=\t]{1,40}[:=]\s+(?=\S)")
_DELIMITER = re.compile("[,;|\t]")
_ENTRY_BETWEEN_DELIMITERS = re.compile(r"[^\t,;|]+")
_ENTRY_BETWEEN_SPACES = re.compile(r"[^\s,;|]+")


def is_word_or_phrase(text: str) -> bool:
    """Whether a text is letters, perhaps with spaces, hyphens or apostrophes among them."""
    return spelling.is_word(spelling.without_breaks(text))


def read_one_a_line(lines: Lines, name: str, options: ReadOptions) -> WordList:
    """The entries of a list that has one on each line."""
    lines.texts = without_remarks(lines.texts)
    has_phrases = options.squash or share(lines.body(), SPACE.search) > 0.2
    is_entry = is_word_or_phrase if has_phrases else spelling.is_word
    lines.drop_section_headings()
    lines.drop_title(lambda line: is_entry(line.strip('"')))
    entries = [_unquoted(line) for line in lines.texts]
    notes: list[str] = []

    has_header = options.header
    if has_header is None:
        has_header = _opens_with_header(entries, lines.is_sheet)
    if has_header:
        lines.set_aside_first()
        del entries[:1]
    elif has_header is None:
        kept = f"The first line, {quoted(entries[0])}, is kept"
        notes.append(with_advice(kept, "{} would drop it", Option("header", True)))

    sampled = sample(entries)
    marked = [entry for entry in sampled if _MARKED.fullmatch(entry)]
    too_many_for_slips = len(marked) > max(1, len(sampled) / 200)
    if too_many_for_slips and not options.form:
        entries = [found[1] if (found := _MARKED.fullmatch(entry)) else entry for entry in entries]
        notes.append(f"Took the marks off entries such as {quoted(marked[0])}.")
    return WordList("lines", "one entry a line", entries, lines.numbers, notes=notes)


def _unquoted(line: str) -> str:
    if line[0] in "\"'" and line[0] == line[-1]:
        return line[1:-1].strip() or line
    return line


def _opens_with_header(entries: list[str], is_sheet: bool) -> bool | None:
    """Whether the first line heads the list rather than belongs to it; None if it may do either."""
    if len(entries) < 2 or not spelling.is_word(entries[0]):
        return False
    first, rest = entries[0], entries[1:]
    if first.istitle() and len(first) > 1 and all(map(str.isupper, rest)):
        return True
    is_usual_heading = heading_key(first) in WORD_HEADINGS
    has_the_only_capital = first[0].isupper() and all(map(str.islower, rest))
    if not is_usual_heading and not has_the_only_capital:
        return False
    rest_is_sorted = len(rest) > 7 and in_order(sample(rest))  # fewer could be so by chance
    if rest_is_sorted and first.lower() > rest[0].lower():
        return True
    in_odd_case = share(sample(rest), lambda entry: entry.islower() == first.islower()) < 0.2
    if is_usual_heading and (in_odd_case or is_sheet):
        return True
    return False if rest_is_sorted else None


def in_order(words: list[str]) -> bool:
    """Whether there are several words, and nearly all are in alphabetical order."""
    keys = [spelling.normalise(word, fold_accents=True) for word in words]
    rises = [before <= after for before, after in pairwise(keys)]
    return len(keys) > 3 and share(rises, bool) >= 0.9


def read_several_a_line(lines: Lines, name: str, options: ReadOptions) -> WordList:
    """Words separated by spaces or commas. Where commas or tabs do it, spaces stay in entries."""
    lines.texts = without_remarks(lines.texts)
    is_delimited = share(lines.body(), _DELIMITER.search) >= 0.5
    entry_pattern = _ENTRY_BETWEEN_DELIMITERS if is_delimited else _ENTRY_BETWEEN_SPACES
    _drop_labels(lines)
    lines.drop_section_headings()
    below = lines.body()[1:]
    in_one_case = share(below, str.islower) == 1 or share(below, str.isupper) == 1

    def entries_on(line: str, most: int) -> list[str]:
        entries = (found[0].strip().strip('"[]') for found in entry_pattern.finditer(line))
        return list(islice(filter(None, entries), most))

    def holds_entries(line: str) -> bool:
        if in_one_case and _reads_as_title(line):
            return False
        return share(entries_on(line, 100), is_word_or_phrase) > 0.7

    lines.drop_title(holds_entries)
    if options.header:
        lines.set_aside_first()
    entries: list[str] = []
    line_numbers: list[int] = []
    for number, line in lines.numbered():
        found = entries_on(line, limits.LIST_ENTRIES + 1)
        check_entries(len(entries) + len(found), name)
        entries += found
        line_numbers += [number] * len(found)
    return WordList("words", "several entries a line", entries, line_numbers)


def _reads_as_title(line: str) -> bool:
    """Whether a line is in mixed case, and is Capitalised Like This or speaks of a list."""
    if line.islower() or line.isupper():
        return False
    words = line.split(None, 20)
    speaks_of_a_list = not {"words", "list"}.isdisjoint(map(heading_key, words))
    return speaks_of_a_list or share(words, str.istitle) > 0.5


def _drop_labels(lines: Lines) -> None:
    """Set aside the `Animals:` of `Animals: cat, dog`."""
    for at, line in enumerate(lines.texts):
        if label := _LABEL.match(line):
            lines.asides.append((lines.numbers[at], label[0].strip()))
            lines.texts[at] = line[label.end() :]
