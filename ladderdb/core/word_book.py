"""The word book: our own judgement of English, with a clue for each familiar word.

It is read from the package, so every English list has it, in a database of any format.
`data/word-book/README.md` describes its lines.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from ladderdb.core import bundled, spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import quoted

FILES = {letter: f"word-book/{letter}.txt" for letter in ascii_lowercase}
TWINS_FILE = "word-book/twins.txt"
# These are made from the book, since reading all of that takes as long as filling an easy grid.
CLUED_FILE, BLANK_CLUED_FILE = "english-clued.txt", "english-blank-clued.txt"

# A line as far as its score. Searching the text is several times quicker than parsing every line.
_OPENING = r"\n([a-z]++)\t[^\t]*+\t[a-z]++\t\d++"
# The audience and the topics, which stand between the score and the clues.
_BEFORE_CLUES = r"\t[a-z]++\t[a-z,]*+\t"


class BookEntry(NamedTuple):
    """A line of the book. `audience` is the strictest that it suits. The plainest clue is first."""

    word: str
    display: str
    kind: str
    score: int
    audience: str
    topics: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()

    @property
    def clue(self) -> str:
        """The plainest clue, or nothing."""
        return self.clues[0] if self.clues else ""


def parse_entry(line: str) -> BookEntry:
    """A line, whose fields are parted by tabs and whose topics by commas."""
    word, display, kind, score, audience, *rest = line.split("\t")
    topics = tuple(rest[0].split(",")) if rest and rest[0] else ()
    return BookEntry(word, display or word, kind, int(score), audience, topics, tuple(rest[1:]))


def entry_for(word: str) -> BookEntry | None:
    """One word's line, found without reading the whole book."""
    line = bundled.line_for(FILES[word[0]], word) if word[:1] in FILES else None
    return parse_entry(line) if line else None


def entries() -> Iterator[BookEntry]:
    """Every line but those of twins, in order."""
    return map(parse_entry, _text().split("\n")[1:-1])


@cache
def twins() -> Mapping[str, list[BookEntry]]:
    """By their letters, the entries that have those of a more usual one, as she'll has shell's."""
    found = defaultdict(list)
    for entry in map(parse_entry, bundled.lines(TWINS_FILE)):
        found[entry.word].append(entry)
    return dict(found)


def twin_written(written: str) -> BookEntry | None:
    """The twin that is written in just this way, if there is one."""
    letters = spelling.squash(spelling.normalise(written, fold_accents=True))
    wanted = spelling.plainly(written)
    alike = twins().get(letters, ())
    return next((twin for twin in alike if spelling.plainly(twin.display) == wanted), None)


@cache
def _text() -> str:
    return "\n" + "".join(map(bundled.text, FILES.values()))


@cache
def every_clue() -> list[tuple[str, str]]:
    """(word, clue) for each first and second clue, with those of twins."""
    clued = rf"{_OPENING}{_BEFORE_CLUES}(.+)"
    lines = re.findall(clued, _text() + bundled.text(TWINS_FILE))
    return [(word, clue) for word, clues in lines for clue in clues.split("\t")]


@cache
def words_with_clues() -> frozenset[str]:
    """The words that have a clue."""
    return frozenset(bundled.lines(CLUED_FILE))


@cache
def words_clued_by_a_blank() -> frozenset[str]:
    """The words whose plainest clue is a phrase with a blank in it."""
    return frozenset(bundled.lines(BLANK_CLUED_FILE))


@cache
def childrens_words() -> frozenset[str]:
    """The words that are marked for children."""
    return frozenset(re.findall(rf"{_OPENING}\tkids", _text()))


@cache
def topics_by_word() -> Mapping[str, list[str]]:
    """The topics of each word that has some."""
    found = re.findall(rf"{_OPENING}\t[a-z]+\t([a-z,]+)", _text())
    return {word: listed.split(",") for word, listed in found}


def topics() -> list[str]:
    """The topics of the word book, in alphabetical order.

    >>> topics()[0]
    'animals'
    """
    return sorted({topic for listed in topics_by_word().values() for topic in listed})


def forms_of_topic(typed: str) -> set[str]:
    """The names that a topic may have. A teacher is as likely to type "animal" or "sports"."""
    wanted = typed.strip().lower().replace("color", "colour")
    return {wanted, f"{wanted}s", wanted.removesuffix("s")}


def words_about(topic: str) -> list[str]:
    """A topic's words, or an error that lists the topics."""
    forms = forms_of_topic(topic)
    words = [word for word, listed in topics_by_word().items() if forms.intersection(listed)]
    if not words:
        hint = f"The topics are {', '.join(topics())}."
        raise InputError(f"There is no topic {quoted(topic)}.", parameter="topic", hint=hint)
    return words
