"""Readers for the forms that are not tables. Each gives the entries of a list's lines."""

import re
from collections.abc import Iterable
from itertools import islice, pairwise

from ladderdb import limits, spelling
from ladderdb.errors import quoted
from ladderdb.files.lines import Lines, check_entries, sample, share
from ladderdb.files.tables import heading
from ladderdb.ingest.listing import Listing
from ladderdb.ingest.options import ReadOptions
from ladderdb.ingest.table_forms import WORD_HEADINGS

SPACE = re.compile(r"\s")
DEFINITION = re.compile(r"(?P<word>[^\s:=]++)(?P<gap>\s*+[:=]\s*+|\s++[-–—]\s++|\s*+)(?P<rest>.*)")
FLAGGED = re.compile(r"[^\s/,;]+/[^\s/]+(?:\s|$)")
KNUTH = re.compile(r"(?P<word>[a-z]{5})(?:(?P<mark>[*+ ])(?P<counts>[0-9,]{0,99}))?")
_KNUTH_MARKS = {"*": 100, "+": 10}
_STEM = re.compile(r"(?:(?!\s+\w\w:)(?:\\/|[^/\t]))*")
_TOKEN = re.compile(r"[^\s,;|]+")


def one_a_line(lines: Lines, name: str, options: ReadOptions) -> Listing:
    """One entry a line."""
    phrases = options.squash or share(lines.body(), SPACE.search) > 0.2
    lines.drop_title(
        lambda line: spelling.is_word((spelling.squash(line) if phrases else line).strip('"')),
        by_case=True,
    )
    listing = Listing("lines", "one entry a line", _unquoted(lines.texts), lines.numbers)
    header = options.header
    if header is None and listing.entries and heading(listing.entries[0]) in WORD_HEADINGS:
        header = _is_heading(listing.entries, name)
        if not header:
            first = quoted(listing.entries[0])
            listing.notes.append(f"The first line, {first}, is kept; --header would drop it.")
    if header:
        lines.set_aside(min(1, len(lines.texts)))
        listing.entries = _unquoted(lines.texts)
    return listing


def _unquoted(texts: list[str]) -> list[str]:
    return [
        text[1:-1].strip() or text if text[0] in "\"'" and text[0] == text[-1] else text
        for text in texts
    ]


def _is_heading(entries: list[str], name: str) -> bool:
    """Whether a first line such as 'word' heads the list rather than belongs to it."""
    first, rest = entries[0], sample(entries[1:])
    if not rest:
        return False
    odd_case = share(
        rest, lambda e: (e.islower(), e.isupper()) == (first.islower(), first.isupper())
    )
    keys = [entry.lower() for entry in rest]
    rest_sorted = len(keys) > 7 and share(list(pairwise(keys)), lambda k: k[0] <= k[1]) > 0.95
    return (
        odd_case < 0.2
        or (rest_sorted and first.lower() > keys[0])
        or name.lower().endswith((".csv", ".tsv"))
    )


def several_a_line(lines: Lines, name: str, options: ReadOptions) -> Listing:
    """Words separated by spaces or commas. Where commas or tabs do it, spaces stay in entries."""
    delimited = share(lines.body(), re.compile("[,;|\t]").search) >= 0.5
    token = re.compile(r"[^\t,;|]+") if delimited else _TOKEN

    def split(line: str) -> Iterable[str]:
        return filter(None, (match[0].strip().strip('"') for match in token.finditer(line)))

    rest = lines.body()[1:]
    one_case = bool(rest) and (all(map(str.islower, rest)) or all(map(str.isupper, rest)))

    def fits(line: str) -> bool:
        tokens = list(islice(split(line), 100))
        if one_case and not line.islower() and not line.isupper() and _reads_as_title(line):
            return False
        return share(tokens, lambda token: spelling.is_word(spelling.squash(token))) > 0.7

    lines.drop_title(fits, by_case=True)
    if options.header:
        lines.set_aside(min(1, len(lines.texts)))
    entries: list[str] = []
    numbers: list[int] = []
    for number, line in zip(lines.numbers, lines.texts, strict=True):
        entries += islice(split(line), limits.LIST_ENTRIES + 1)
        check_entries(len(entries), name)
        numbers += [number] * (len(entries) - len(numbers))
    return Listing("words", "several entries a line", entries, numbers)


def _reads_as_title(line: str) -> bool:
    words = line.split(None, 20)
    return share(words, str.istitle) > 0.5 or any(heading(w) in ("words", "list") for w in words)


def definitions(lines: Lines, name: str, options: ReadOptions) -> Listing:
    """A word, then whatever is said about it."""

    def headword(line: str) -> str:
        line = line.removeprefix('"')
        match = DEFINITION.fullmatch(line)
        if not match:
            return line
        # Before a colon or a dash, the headword may be a phrase.
        phrase = None if match["gap"].strip() else re.match(r"[^:=]{1,40}?(?=:| [-–—=] )", line)
        return phrase[0] if marked and phrase else match["word"].rstrip(",")

    body = lines.body()
    marked = share(body, re.compile(r"[^\s:=]+(?::| [-–—=] )").match) > 0.5
    capitals = share(body, lambda line: line.split()[0].isupper()) > 0.8
    lines.drop_title(
        lambda line: (
            (not capitals or line.split()[0].isupper())
            and (not marked or re.search(":.| [-–—=] ", line))
            and spelling.is_word(spelling.squash(headword(line)))
        )
    )
    if options.header:
        lines.set_aside(min(1, len(lines.texts)))
    entries = [headword(line) for line in lines.texts]
    return Listing("definitions", "words with definitions", entries, lines.numbers)


def hunspell(lines: Lines, name: str, options: ReadOptions) -> Listing:
    """A count, then stems with affix flags."""
    lines.drop_title(lambda line: line.isdecimal() or not SPACE.search(line))
    if lines.texts and lines.texts[0].isdecimal():
        lines.set_aside(1)
        lines.drop_title(lambda line: not SPACE.search(line) or FLAGGED.match(line))
    stems = [
        match[0].strip() or line if (match := _STEM.match(line)) else line for line in lines.texts
    ]
    note = "Affixes are not expanded: the words are the stems, without their inflections."
    return Listing("hunspell", "Hunspell stems", stems, lines.numbers, notes=[note])


def knuth(lines: Lines, name: str, options: ReadOptions) -> Listing:
    """The Stanford GraphBase's words.dat: a word, a mark of commonness and counts in corpora."""
    entries, numbers, counts = [], [], []
    for number, line in zip(lines.numbers, lines.texts, strict=True):
        if not line.startswith("* "):
            match = KNUTH.fullmatch(line)
            found = match.groupdict("") if match else {"word": line, "mark": "", "counts": ""}
            entries.append(found["word"])
            numbers.append(number)
            corpora = sum(int(count or 0) for count in found["counts"].split(","))
            counts.append(corpora + _KNUTH_MARKS.get(found["mark"], 0))
    return Listing("knuth", "Knuth's words.dat", entries, numbers, counts)
