"""A word's senses: its list's own, and those that any English list borrows from `english`."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial

from ladderdb.core import bundled, spelling
from ladderdb.store.lexicon import Lexicon

SENSES_FILE, MEANINGS_FILE = "english-senses.txt", "english-meanings.txt"

# Past this many look-ups, reading a whole file is quicker than searching it for each.
_MANY = 4_000


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning. `part` is its part of speech, or empty; `base` is the word it inflects."""

    part: str
    text: str
    base: str | None
    offensive: bool


def meanings(line: str) -> Iterator[tuple[int, str | None, bool]]:
    """(sense's number, base, offensive) from a line of the file of meanings."""
    _, *groups = line.split("\t")
    for base, numbers in zip(groups[::2], groups[1::2], strict=True):
        for number in map(int, numbers.split()):
            yield abs(number), base or None, number < 0


def senses_of(lexicon: Lexicon, word: str) -> list[Sense]:
    """The senses of a word, listed or not: the list's own first, then the commonest."""
    found = _stored(lexicon, word)
    if lexicon.is_english() and not (found and lexicon.curated):
        found += borrowed(spelling.normalise(word, fold_accents=True))
    return found


def _stored(lexicon: Lexicon, word: str) -> list[Sense]:
    rows = lexicon.rows(
        "SELECT part, text, base, offensive FROM definitions WHERE word = :word ORDER BY rank",
        word=word if spelling.is_word(word) else "",
    )
    return [Sense(part, text, base, bool(offensive)) for part, text, base, offensive in rows]


def own_definitions(lexicon: Lexicon, words: Collection[str]) -> dict[str, list[tuple[str, bool]]]:
    """(text, offensive) for what the list itself says about some words."""
    found = defaultdict(list)
    if _has_own_definitions(lexicon):
        for word, text, offensive in lexicon.rows(
            "SELECT d.word, d.text, d.offensive FROM json_each(:items) AS item"
            " CROSS JOIN definitions AS d ON d.word = item.value WHERE d.part = ''",
            items=json.dumps(list(words)),
        ):
            found[word].append((text, bool(offensive)))
    return found


def all_own_definitions(lexicon: Lexicon) -> list[tuple[str, str]]:
    """(word, text) for everything that the list itself says."""
    sql = "SELECT word, text FROM definitions WHERE part = ''"
    return lexicon.rows(sql) if _has_own_definitions(lexicon) else []


def _has_own_definitions(lexicon: Lexicon) -> bool:
    last_part = "SELECT part FROM senses ORDER BY id DESC LIMIT 1"  # a list's own come last
    return lexicon.rows(last_part) == [("",)]


def best_meanings(
    sense_worths: Mapping[int, float], *, base_worths: Mapping[str, float]
) -> dict[str, float]:
    """For each word that has any of some bundled senses or bases, the worth of its best."""
    worths = {str(sign * at): worth for at, worth in sense_worths.items() for sign in (1, -1)}
    worths.update(base_worths)
    wanted, lines = set(worths), bundled.lines(MEANINGS_FILE) if worths else []
    return {
        fields[0]: max([worths.get(field, 0) for field in fields[1:]])
        for fields in map(str.split, lines)
        if not wanted.isdisjoint(fields)
    }


@cache
def irregular_forms() -> list[tuple[str, str]]:
    """(word, base) for each inflection that does not spell out its base, as geese does not."""
    with_bases = re.findall(r"(?m)^.*\t[a-z].*", bundled.text(MEANINGS_FILE))
    return [
        (word, base)
        for word, *groups in (line.split("\t") for line in with_bases)
        for base in groups[::2]
        if base.removesuffix("e") not in word
    ]


def meanings_of(words: Collection[str]) -> dict[str, str]:
    """The line of the file of meanings for each word that has one."""
    line_of: Callable[[str], str | None] = partial(bundled.line_for, MEANINGS_FILE)
    if len(words) > _MANY:
        line_of = {line[: line.index("\t")]: line for line in bundled.lines(MEANINGS_FILE)}.get
    lines = ((word, line_of(spelling.normalise(word, fold_accents=True))) for word in words)
    return {word: line for word, line in lines if line}


def sense_texts(count: int) -> Callable[[int], str]:
    """A function from a bundled sense's number to its text, for about `count` look-ups."""
    if count > _MANY:
        lines = bundled.lines(SENSES_FILE)
        return lambda number: lines[number - 1].rpartition("\t")[2]
    return lambda number: bundled.line_for(SENSES_FILE, f"{number:06}").rpartition("\t")[2]


def borrowed(word: str) -> Iterator[Sense]:
    """From the bundled files where they lie, so that borrowing builds no database."""
    for number, base, offensive in meanings(bundled.line_for(MEANINGS_FILE, word)):
        _, part, text, *_ = bundled.line_for(SENSES_FILE, f"{number:06}").split("\t")
        yield Sense(part, text, base, offensive)
