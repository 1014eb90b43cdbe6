"""Merging the entries of several lists into words, scored and marked if proper."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

from ladderdb.core import bundled, limits, spelling
from ladderdb.core.english import looks_english
from ladderdb.core.messages import Message, Option, counted, quoted
from ladderdb.files.reading import Text
from ladderdb.formats.lines import check_entries
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.word_list import WordList
from ladderdb.ingest import scoring
from ladderdb.ingest.report import Reject, SourceReport


@dataclass
class Vocabulary:
    """Every entry so far, and the words they give. `spellings` has None for a skipped entry."""

    options: ReadOptions
    entries: list[str] = field(default_factory=list)
    spellings: list[str | None] = field(default_factory=list)
    words: set[str] = field(default_factory=set)
    proper: set[str] = field(default_factory=set)
    scores: dict[str, int] = field(default_factory=dict)
    skipped: list[Reject] = field(default_factory=list)
    asides: list[Reject] = field(default_factory=list)
    sources: list[SourceReport] = field(default_factory=list)
    definitions: dict[str, dict[str, None]] = field(default_factory=dict)
    # The displays of `english`, if it is a source.
    curated: dict[str, str] = field(default_factory=dict)

    @cached_property
    def language(self) -> str:
        """'en' or nothing, once every source is in."""
        return "en" if self.curated or looks_english(self.words) else ""

    def add_english(self, source: Text) -> None:
        """Take in the english list, which comes spelled, scored and marked."""
        rows = list(map(bundled.english_row, source.text.splitlines()))
        spellings, scores, propers, _, shown = zip(*rows, strict=True)
        self.curated = dict(zip(spellings, shown, strict=True))
        listed = WordList("scored", "words with senses", list(shown), (), scores, scored=True)
        self._merge(source, listed, list(spellings), set(compress(spellings, propers)), squash=True)

    def add(self, source: Text, listed: WordList) -> None:
        """Take in one more list."""
        check_entries(len(self.entries) + len(listed.entries), source.name)
        squash = listed.squash if self.options.squash is None else self.options.squash
        spellings = self._spell(source.name, listed, squash)
        for word, said in zip(spellings, listed.definitions, strict=False):
            if word and said:
                senses = filter(None, map(str.strip, said.split("\n")))
                self.definitions.setdefault(word, {}).update(dict.fromkeys(senses))
        self._merge(
            source, listed, spellings, _proper_words(listed.entries, spellings), squash=squash
        )

    def _merge(
        self,
        source: Text,
        listed: WordList,
        spellings: list[str | None],
        proper: set[str],
        *,
        squash: bool,
    ) -> None:
        words = set(filter(None, spellings))
        self.proper = (self.proper - (words - proper)) | (proper - self.words)
        origin = self._score(listed, spellings, words)
        self.words |= words
        self.entries += listed.entries
        self.spellings += spellings
        self.asides += (
            Reject(source.name, *aside, "not part of the list") for aside in listed.asides
        )
        notes = list(listed.notes)
        if said := sum(map(bool, listed.definitions)):
            notes.append(f"Kept the definitions or clues of {counted(said, 'entry', 'entries')}.")
        if listed.asides:
            shown = ", ".join(f"{quoted(text)} (line {n})" for n, text in sorted(listed.asides)[:3])
            more = f" and {len(listed.asides) - 3:,} more" if listed.asides[3:] else ""
            notes.append(f"Left out as not part of the list: {shown}{more}.")
        if not source.encoding.upper().startswith("UTF"):
            example = next((entry for entry in listed.entries if not entry.isascii()), "")
            doubt = Message(
                "If {} looks wrong, name another {}.", quoted(example), Option("encoding")
            )
            notes += [doubt] * bool(example)
        self.sources.append(
            SourceReport(
                name=source.name,
                sha256=source.sha256,
                encoding=source.encoding,
                form=listed.form,
                description=listed.description,
                entries=len(listed.entries),
                words=len(words),
                scores=origin,
                squashed=squash,
                notes=tuple(notes),
            )
        )

    def _spell(self, name: str, listed: WordList, squash: bool) -> list[str | None]:
        fold = self.options.fold_accents
        spellings: list[str | None] = []
        words = spelling.normalise_all(listed.entries, fold)
        for entry, word, line in zip(listed.entries, words, listed.lines, strict=True):
            if not word.isalpha() or len(word) > limits.WORD_LETTERS:
                word = spelling.normalise(spelling.squash(word)) if squash else word
                if reason := _fault(word):
                    self.skipped.append(Reject(name, line, entry, reason))
                    spellings.append(None)
                    continue
            spellings.append(entry if word == entry else word)  # one string in memory, not two
        return spellings

    def _score(self, listed: WordList, spellings: list[str | None], words: set[str]) -> str:
        """Score a list's words, keeping a word's highest score; say where the scores came from."""
        if listed.values is None:
            origin, scores = "scowl", scoring.english_scores(words, self.options.fold_accents)
            if len(scores) * 10 < len(words) or not scores:
                return "none"
        else:
            totals: dict[str, float] = defaultdict(float)
            for word, value in zip(spellings, listed.values, strict=True):
                if word and value is not None:
                    before = totals[word]
                    totals[word] = max(before, value) if listed.scored else before + value
            if listed.scored:
                origin, scores = "own", {w: scoring.clamped(total) for w, total in totals.items()}
            else:
                origin, scores = "counts", scoring.scores_by_rank(totals)
        scores.update((w, old) for w, old in self.scores.items() if old >= scores.get(w, 0))
        self.scores = scores
        return origin


def _fault(word: str) -> str | None:
    """Why a normalised entry is not a word, if it is not."""
    if not word:
        return "empty"
    if spelling.is_word(word):
        return f"over {limits.WORD_LETTERS} letters" if len(word) > limits.WORD_LETTERS else None
    if spelling.is_word(spelling.squash(word)):
        return "has a space, hyphen or apostrophe"
    return "has a digit or symbol"


def _proper_words(entries: list[str], spellings: list[str | None]) -> set[str]:
    """The words that are only ever capitalised, if the list is mostly in lower case."""
    lower = [
        word
        for entry, word in zip(entries, spellings, strict=True)
        if word and not entry[0].isupper()
    ]
    total = len(spellings) - spellings.count(None)
    return set(filter(None, spellings)).difference(lower) if len(lower) * 2 > total else set()
