"""Merging the entries of several lists into words, scored and marked if proper."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

from ladderdb.core import bundled, limits, spelling
from ladderdb.core.english import looks_english
from ladderdb.core.filters import COMMON_SCORE
from ladderdb.core.messages import counted, quoted
from ladderdb.core.speller import Speller
from ladderdb.files.reading import Text
from ladderdb.formats.lines import check_entries
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.word_list import WordList
from ladderdb.ingest import scoring
from ladderdb.ingest.report import Reject, SourceReport

Spellings = list[str | None]

# Where a list counts What apart from what, far more of its capitalised words than this come twice.
_MOST_IN_BOTH_CASES = 0.05


@dataclass
class Vocabulary:
    """Every entry so far, and the words they give. `spellings` has None for a skipped entry."""

    options: ReadOptions
    entries: list[str] = field(default_factory=list)
    spellings: Spellings = field(default_factory=list)
    words: set[str] = field(default_factory=set)
    proper: set[str] = field(default_factory=set)
    scores: dict[str, int] = field(default_factory=dict)
    skipped: list[Reject] = field(default_factory=list)
    asides: list[Reject] = field(default_factory=list)
    sources: list[SourceReport] = field(default_factory=list)
    definitions: dict[str, dict[str, None]] = field(default_factory=dict)
    # The displays of `english`, if it is a source.
    curated: dict[str, str] = field(default_factory=dict)
    bundled_sources: list[str] = field(default_factory=list)
    _languages: Counter[str] = field(default_factory=Counter)

    @cached_property
    def speller(self) -> Speller:
        """How the entries are spelled."""
        return Speller(self.options.language, fold_accents=self.options.fold_accents)

    @property
    def language(self) -> str:
        """The language of most of the words: the one that was chosen, or else 'en' or nothing."""
        return self._languages.most_common(1)[0][0]

    def add(self, source: Text, listed: WordList, *, overrides: bool = False) -> None:
        """Take in one more list. A word keeps its highest score, unless this list overrides."""
        check_entries(len(self.entries) + len(listed.entries), source.name)
        squash = listed.squash if self.options.squash is None else self.options.squash
        if listed.curated:
            spellings: Spellings = [row.word for row in listed.curated]
            self.curated = {row.word: row.display for row in listed.curated}
            proper = {row.word for row in listed.curated if row.proper}
        else:
            spellings = self._spell(source.name, listed, squash)
            nouns = self.speller.language.capital_nouns
            proper = set() if nouns else _proper_words(listed.entries, spellings)
        words = set(filter(None, spellings))
        listed.language = self.options.language or _language_of(listed, words)
        self._languages[listed.language] += len(words)
        if listed.may_merge_cases and listed.language == "en":
            proper -= _lower_ordinary_words(listed, spellings, proper)
        if not overrides:
            self.proper -= (self.proper & words) - proper
        self.proper |= proper - self.words
        origin, scores = scoring.scores_of(
            listed, spellings, words, self.options, overrides=overrides
        )
        if overrides:
            self.scores = self.scores | scores if origin == "own" else scores | self.scores
        else:
            scores.update((w, old) for w, old in self.scores.items() if old >= scores.get(w, 0))
            self.scores = scores
        for word, said in zip(spellings, listed.definitions, strict=False):
            if word and said:
                senses = filter(None, map(str.strip, said.split("\n")))
                self.definitions.setdefault(word, {}).update(dict.fromkeys(senses))
        self.words = self.words | words if self.words else words
        self.entries += listed.entries
        if listed.is_bundled:
            self.bundled_sources.append(source.name)
        self.spellings += spellings
        self.asides += (
            Reject(source.name, *aside, "not part of the list") for aside in listed.asides
        )
        description = f"{listed.description}, as an override" if overrides else listed.description
        self.sources.append(
            SourceReport(
                name=source.name,
                sha256=source.sha256,
                encoding=source.encoding,
                form=listed.form,
                description=description,
                entries=len(listed.entries),
                words=len(words),
                scores=origin,
                squashed=squash,
                notes=tuple(notes_on(listed)),
            )
        )

    def _spell(self, name: str, listed: WordList, squash: bool) -> Spellings:
        spellings: Spellings = []
        words = self.speller.normalise_all(listed.entries)
        for entry, word, line in zip(listed.entries, words, listed.lines, strict=True):
            if not word.isalpha() or len(word) > limits.WORD_LETTERS:
                word = spelling.normalise(spelling.squash(word)) if squash else word
                if reason := fault_of(word):
                    self.skipped.append(Reject(name, line, entry, reason))
                    spellings.append(None)
                    continue
            spellings.append(entry if word == entry else word)  # one string in memory, not two
        return spellings


def _language_of(listed: WordList, words: set[str]) -> str:
    return "en" if listed.language == "en" or looks_english(words) else ""


def notes_on(listed: WordList) -> list[str]:
    """What a user should know about how a list was read."""
    notes = list(listed.notes)
    if said := sum(map(bool, listed.definitions)):
        notes.append(f"Kept the definitions or clues of {counted(said, 'entry', 'entries')}.")
    if listed.asides:
        shown = ", ".join(f"{quoted(text)} (line {n})" for n, text in sorted(listed.asides)[:3])
        more = f" and {len(listed.asides) - 3:,} more" if listed.asides[3:] else ""
        notes.append(f"Left out as not part of the list: {shown}{more}.")
    return notes


def fault_of(word: str) -> str | None:
    """Why a normalised entry is not a word, if it is not."""
    if not word:
        return "empty"
    if spelling.is_word(word):
        return f"over {limits.WORD_LETTERS} letters" if len(word) > limits.WORD_LETTERS else None
    if spelling.is_word(spelling.without_breaks(word)):
        return "has a space, hyphen or apostrophe"
    return "has punctuation" if spelling.is_word(spelling.squash(word)) else "has a digit or symbol"


def _proper_words(entries: list[str], spellings: Spellings) -> set[str]:
    """The words that are only ever capitalised, if the list is mostly in lower case."""
    capitalised = [entry[:1].isupper() for entry in entries]
    names = list(filter(None, compress(spellings, capitalised)))
    if 2 * len(names) >= len(spellings) - spellings.count(None):
        return set()
    return set(names).difference(compress(spellings, (not capital for capital in capitalised)))


def _lower_ordinary_words(listed: WordList, spellings: Spellings, proper: set[str]) -> set[str]:
    """Put common English words such as What in lower case, with a note, and give those words.

    A frequency list that has each word once shows its commonest form, and some words mostly open
    sentences. A list that counts the two cases apart is believed.
    """
    pairs = zip(listed.entries, spellings, strict=True)
    titled = {word for entry, word in pairs if word and entry.istitle()}
    if len(titled - proper) > _MOST_IN_BOTH_CASES * len(titled):
        return set()
    english = bundled.plain_scores()
    ordinary = {word for word in titled & proper if english.get(word, 0) >= COMMON_SCORE}
    places = [at for at, word in enumerate(spellings) if word in ordinary]
    if places:
        example = quoted(listed.entries[places[0]])
        count = counted(len(ordinary), "capitalised word")
        listed.notes.append(f"Took {count}, such as {example}, for ordinary English, not names.")
    for at in places:
        listed.entries[at] = listed.entries[at].lower()
    return ordinary
