"""Reading WordNet 3.0's database files."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_PART_OF_LETTER = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}
_PART_OF_DIGIT = dict(
    zip("12345", ("noun", "verb", "adjective", "adverb", "adjective"), strict=True)
)

Key = tuple[str, str]  # a part of speech, and an offset in its file


@dataclass(frozen=True)
class Synset:
    """One sense. `links` are (pointer symbol, other synset)."""

    part: str
    lemmas: tuple[str, ...]
    definition: str
    links: tuple[tuple[str, Key], ...] = ()
    examples: str = ""


class Use(NamedTuple):
    """A lemma in one of its senses: how often the tagged corpus has that, and WordNet's order."""

    lemma: str
    synset: Key
    tagged: int
    number: int


def _lines(name: str) -> list[str]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def synsets() -> dict[Key, Synset]:
    """Every sense."""
    found = {}
    for suffix, part in PARTS.items():
        for line in _lines(f"data.{suffix}"):
            head, _, gloss = line.partition(" | ")
            offset, _, _, count, *rest = head.split()
            size = 2 * int(count, 16)
            lemmas = (re.sub(r"\(\w+\)$", "", lemma).replace("_", " ") for lemma in rest[:size:2])
            pointers = rest[size + 1 :][: 4 * int(rest[size])]
            links = zip(pointers[::4], pointers[1::4], pointers[2::4], strict=True)
            found[part, offset] = Synset(
                part,
                tuple(lemmas),
                _definition(gloss),
                tuple((symbol, (_PART_OF_LETTER[letter], at)) for symbol, at, letter in links),
                " ".join(re.findall('"([^"]*)"', gloss)),
            )
    return found


def _definition(gloss: str) -> str:
    """A gloss without its examples."""
    text = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', gloss)[0]
    return " ".join(text.replace("`", "'").split()).strip(" ;:")


def uses(senses: dict[Key, Synset]) -> list[Use]:
    """Every lemma, as it is written, in each of its senses."""
    tagged = {}
    for line in _lines("cntlist.rev"):
        key, number, count = line.split()
        lemma, _, kind = key.partition("%")
        tagged[lemma, _PART_OF_DIGIT[kind[0]], int(number)] = int(count)
    found = []
    for suffix, part in PARTS.items():
        for line in _lines(f"index.{suffix}"):
            lemma, _, count, *rest = line.split()
            for place, offset in enumerate(rest[-int(count) :], 1):
                times = tagged.get((lemma, part, place), 0)
                found += [
                    Use(written, (part, offset), times, place)
                    for written in senses[part, offset].lemmas
                    if written.lower() == lemma.replace("_", " ")
                ]
    return found


def irregular_forms() -> dict[tuple[str, str], list[str]]:
    """For an irregular form and a part of speech, its bases."""
    bases: dict[tuple[str, str], list[str]] = defaultdict(list)
    for suffix, part in PARTS.items():
        for line in _lines(f"{suffix}.exc"):
            form, *rest = (text.replace("_", " ") for text in line.split())
            bases[form, part] += rest
    return bases
