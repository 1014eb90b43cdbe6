"""Giving each word its senses, commonest first, with inflections led to their bases."""

import math
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from english import wordnet
from english.inflect import plurals, regular_forms
from english.likeness import embeddings
from english.sources import own_lines
from english.wordnet import Key, Synset, Use
from english.words import HIGHEST_LEVEL, Entry, squashed

# The share of a base's uses in the tagged corpus that one of its inflections is taken to have.
_INFLECTED_SHARE = 0.15
# The corpus is small and old: alone, it makes a kite a forged cheque and a queen an insect. So
# within a part of speech a sense also gains by its likeness to the word.
_LIKENESS_WEIGHT = 5
_RUDE_TAGS = {"ethnic slur", "obscenity", "disparagement"}
_RUDE_GLOSS = re.compile(
    r"offensive (term|name|slang)|ethnic slur|(vulgar|obscene) (slang|terms?|words?) for"
    r"|(derogatory|disparaging|pejorative) (term|name|reference)|\((derogatory|vulgar|offensive)"
    r"|^(a |informal )?(slang|terms?) for (sexual|a wom|.*genital)|have sexual intercourse"
)
_ABOUT_SEX = re.compile(r"\b(sexual|genital|intercourse|penis|orgasm|prostitute)")


Candidate = tuple[Use, str, float]  # with the base that it comes through, and that base's share


class Meaning(NamedTuple):
    """A word in one sense. `base` is the word that it is a form of, if it is one."""

    synset: Key
    base: str
    offensive: bool = False


def offensive_words() -> set[str]:
    """The labelled words, with their inflections."""
    found = set()
    for item in " ".join(own_lines("offensive.txt")).split():
        word, _, mark = item.partition("/")
        part = {"": "noun", "v": "verb", "a": "adjective", "-": ""}[mark]
        found |= {word, *regular_forms(word, part)}
    # Spellings that the rules offer and English does not use.
    return {word for word in found if not re.search("(sss|zzz|xx|shh)es$", word)}


def add_little_words(senses: dict[Key, Synset], uses: list[Use]) -> None:
    """Add the meanings that WordNet lacks, ahead of all that it has for those words."""
    for number, line in enumerate(own_lines("little-words.txt")):
        words, part, definition = line.split("|")
        key = part, f"own{number:03}"
        senses[key] = Synset(part, tuple(words.split()), definition)
        uses += [Use(word, key, 1_000_000, 0) for word in words.split()]


class Meanings:
    """The senses of the words of a list."""

    def __init__(self, words: dict[str, Entry], senses: dict[Key, Synset], uses: list[Use]) -> None:
        self._words, self._senses = words, senses
        self._offensive = offensive_words()
        self._uses = defaultdict(list)
        for use in uses:
            self._uses[squashed(use.lemma)].append(use)
        self.bases: dict[str, set[tuple[str, str]]] = defaultdict(set)  # (lemma, part)
        self._likeness = self._likenesses()
        lemmas = {(use.lemma, use.synset[0]) for use in uses}
        for form, lemma, part in self._inflections(lemmas):
            if form in words and form != squashed(lemma):
                self.bases[form].add((lemma, part))

    def _likenesses(self) -> dict[Use, float]:
        """For the words of several senses that SCOWL calls common."""
        uses = [
            use
            for word, listed in self._uses.items()
            if len(listed) > 1 and word in self._words and self._words[word].level <= 50
            for use in listed
        ]
        texts = {use: self._senses[use.synset].definition for use in uses}
        vectors = embeddings([*texts.values(), *(use.lemma for use in uses)])
        found = {}
        for use, text in texts.items():
            # "work with a tool" is like "tool" for the wrong reason.
            echoes = bool(re.search(rf"\b{re.escape(use.lemma.removesuffix('e'))}", text))
            likeness = round(float(vectors[use.lemma] @ vectors[text]), 2)
            found[use] = likeness * (0.5 if echoes else 1)
        return found

    def _inflections(self, lemmas: set[tuple[str, str]]) -> Iterator[tuple[str, str, str]]:
        irregular = wordnet.irregular_forms()
        for (form, part), bases in irregular.items():
            yield from ((squashed(form), base, part) for base in bases if (base, part) in lemmas)
        has_own_past = {
            base
            for (form, part), bases in irregular.items()
            for base in bases
            if part == "verb" and not form.endswith(("ed", "ing", "s"))
        }
        for lemma, part in lemmas:
            word = squashed(lemma)
            entry = self._words.get(word)
            if (
                not entry
                or len(word) < 2
                or (len(word) == 2 and part != "verb" and entry.level > 35)
            ):
                continue
            for form in regular_forms(word, part) if lemma.islower() else plurals(word):
                is_own_word = form.endswith("ed") and lemma in has_own_past and form in self._uses
                if (form, part) not in irregular and not is_own_word and self._alike(form, lemma):
                    yield form, lemma, part

    def _alike(self, form: str, lemma: str) -> bool:
        """Whether a listed word is written as a form of the lemma would be: ads, but not ADs."""
        entry = self._words.get(form)
        if not entry or entry.kind == "phrase":
            return False
        return entry.display.islower() == lemma.islower() or (len(lemma) > 3 and lemma.istitle())

    def of(self, word: str) -> list[Meaning]:
        """A word's senses. Those of other spellings, such as a name's, come last."""
        display = self._words[word].display
        candidates = [(use, "", 1.0) for use in self._uses.get(word, ())]
        for lemma, part in sorted(self.bases.get(word, ())):
            base = squashed(lemma)
            candidates += [
                (use, base, _INFLECTED_SHARE)
                for use in self._uses[base]
                if (use.lemma, use.synset[0]) == (lemma, part)
            ]
        if not candidates and word.endswith("ings") and word[:-1] in self._words:
            return [one._replace(base=one.base or word[:-1]) for one in self.of(word[:-1])]

        def kind(candidate: Candidate) -> tuple[bool, bool]:
            use, base, _ = candidate
            shape = (use.lemma.islower(), use.lemma.isalpha(), use.lemma.isupper())
            unlike = shape != (display.islower(), display.isalpha(), display.isupper())
            return unlike, bool(base) and self._words[base].level > HIGHEST_LEVEL

        def by_corpus(candidate: Candidate) -> tuple[object, ...]:
            use, base, share = candidate
            # A lemma that leads its synset is a usual word for that sense.
            leads = self._senses[use.synset].lemmas[0] == use.lemma
            return kind(candidate), -use.tagged * share, use.number, bool(base), not leads

        def weight(candidate: Candidate) -> float:
            use = candidate[0]
            return math.log1p(use.tagged) + _LIKENESS_WEIGHT * self._likeness.get(use, 0)

        def group(candidate: Candidate) -> tuple[object, ...]:
            return kind(candidate), candidate[1], candidate[0].synset[0]

        # The corpus says whose turn it is, noun's or verb's; the weights say which sense takes it.
        turns = sorted(candidates, key=by_corpus)
        queues: dict[object, deque[Candidate]] = defaultdict(deque)
        for candidate in sorted(turns, key=weight, reverse=True):
            queues[group(candidate)].append(candidate)
        found: dict[Key, Meaning] = {}
        for use, base, _ in (queues[group(turn)].popleft() for turn in turns):
            found.setdefault(use.synset, Meaning(use.synset, base, self._is_rude(use)))
        return list(found.values())

    def _is_rude(self, use: Use) -> bool:
        sense = self._senses[use.synset]
        tags = {self._senses[other].lemmas[0] for symbol, other in sense.links if symbol == ";u"}
        if tags & _RUDE_TAGS or _RUDE_GLOSS.search(sense.definition):
            return True
        if self._offensive.intersection(re.findall("[a-z]+", sense.definition)):
            return True
        # An ordinary word's side sense, shared with offensive words: the "tool" that is a penis.
        rude_company = self._offensive.intersection(map(squashed, sense.lemmas))
        return use.number > 1 and bool(rude_company or _ABOUT_SEX.search(sense.definition))
