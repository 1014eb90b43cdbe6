"""Laying the word book over the list `english`, and writing the files that follow from both."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from english.inflect import regular_forms
from ladderdb.core import audiences, bundled, spelling, word_book
from ladderdb.core.bundled import Row
from ladderdb.core.word_book import BookEntry
from ladderdb.store.senses import MEANINGS_FILE, SENSES_FILE, meanings
from ladderdb.store.spellings import SPELLINGS_FILE

# A word that has not been judged is never called common.
HIGHEST_UNJUDGED = 45
_STRICTNESS = ["any", "clean", "family", "kids"]


class Judgement(NamedTuple):
    """What the book says of a word, or of the word that it inflects."""

    score: int
    audience: str


def as_text(rows: Iterable[Iterable[object]]) -> str:
    """The text of a file of data/, with tabs between its fields."""
    return "".join("\t".join(map(str, row)).rstrip("\t") + "\n" for row in rows)


def row_of(entry: BookEntry) -> Row:
    """A line of the book as a word of the list. As in its sources, a capital makes it proper."""
    is_phrase = spelling.is_phrase(entry.display)
    is_proper = (
        not entry.display.removeprefix("I ").islower() if is_phrase else entry.kind != "word"
    )
    return Row(entry.word, entry.score, is_proper, is_phrase, entry.display)


def english_text(rows: Iterable[Row]) -> str:
    """The text of english.txt."""
    return as_text(
        (word, score, "N" * proper + "P" * phrase, "" if display == word else display)
        for word, score, proper, phrase, display in sorted(rows)
    )


def files_with_book() -> dict[str, str]:
    """The text that each of some files of data/ should have, given the book as it now is."""
    book = {entry.word: entry for entry in word_book.entries()}
    listed = map(bundled.english_row, bundled.lines(bundled.LISTS[bundled.ENGLISH]))
    tail = {row.word: row for row in listed if row.word not in book}
    judged = _inherited(tail, book)
    judged |= {word: Judgement(entry.score, entry.audience) for word, entry in book.items()}

    def rescored(row: Row) -> Row:
        if row.word in judged:
            return row._replace(score=judged[row.word].score)
        return row._replace(score=min(row.score, HIGHEST_UNJUDGED))

    def marked(*chosen: str) -> set[str]:
        return {word for word, one in judged.items() if one.audience in chosen}

    # These two also have words that only other lists hold.
    offensive = marked("any").union(bundled.lines("offensive.txt"))
    adult = marked("clean") | (set(bundled.lines(audiences.ADULT_FILE)) - book.keys())
    english = english_text([*map(row_of, book.values()), *map(rescored, tail.values())])
    return {
        "english.txt": english,
        bundled.EDITION_FILE: edition_text(english),
        SPELLINGS_FILE: as_text(_other_displays(book)),
        "offensive.txt": _one_a_line(offensive),
        audiences.ADULT_FILE: _one_a_line(adult - offensive),
        audiences.FAMILY_FILE: _one_a_line(marked("family", "kids") - adult - offensive),
        word_book.CLUED_FILE: _one_a_line(word for word, entry in book.items() if entry.clue),
        word_book.BLANK_CLUED_FILE: _one_a_line(word for word in book if "___" in book[word].clue),
    }


def edition_text(english: str) -> str:
    """The edition's number and a checksum of what ingest stores. A new checksum raises it."""
    stored = english + bundled.text(SENSES_FILE) + bundled.text(MEANINGS_FILE)
    checksum = hashlib.sha256(stored.encode()).hexdigest()
    is_same = checksum in bundled.text(bundled.EDITION_FILE)
    return as_text([[bundled.edition() + (0 if is_same else 1), checksum]])


def _one_a_line(words: Iterable[str]) -> str:
    return as_text([word] for word in sorted(words))


def _inherited(tail: Mapping[str, Row], book: Mapping[str, BookEntry]) -> dict[str, Judgement]:
    """An inflection has its best-known base's score, and suits only those whom every base suits."""
    bases = defaultdict(list)
    for entry in book.values():
        if entry.kind == "word":
            for form in _forms_of(entry.word):
                if form in tail and not (tail[form].proper or tail[form].phrase):
                    bases[form].append(entry)
    return {
        form: Judgement(
            max(base.score for base in found),
            min((base.audience for base in found), key=_STRICTNESS.index),
        )
        for form, found in bases.items()
    }


def _forms_of(word: str) -> set[str]:
    """A word's inflections. Rules would make "withing" of with, so they are only for new words."""
    known = _dictionary_forms()
    return known[word] if word in known else regular_forms(word, "verb")


@cache
def _dictionary_forms() -> dict[str, set[str]]:
    """The forms of each word that the dictionary has: tore and torn for tear."""
    lines = {line.partition("\t")[0]: line for line in bundled.lines(MEANINGS_FILE)}
    forms: dict[str, set[str]] = {word: set() for word in lines}
    for word, line in lines.items():
        for _, base, _ in meanings(line):
            if base:
                forms.setdefault(base, set()).add(word)
    return forms


def _other_displays(book: Mapping[str, BookEntry]) -> Iterable[tuple[str, ...]]:
    """Each word with its twins, and then its sources' further displays."""
    others = {word: [one.display for one in twins] for word, twins in word_book.twins().items()}
    for word, *displays in (line.split("\t") for line in bundled.lines(SPELLINGS_FILE)):
        others.setdefault(word, []).extend(displays)
    for word in sorted(others):
        usual = book[word].display if word in book else word
        if displays := [one for one in dict.fromkeys(others[word]) if one != usual]:
            yield word, *displays
