"""List the faults that a program can find in the word book. The tests run this too."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache

from english import book
from english.words import squashed

from ladderdb.core import audiences, bundled, school_senses, spelling, word_book
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE
from ladderdb.core.word_book import BookEntry

LONGEST_CLUE = 60
SHORT_WORD = 6
KINDS = ("word", "name", "abbreviation", "phrase")
# Words so small that having one in a phrase and in its clue gives nothing away.
LITTLE_WORDS = frozenset(["the", "and", "for", "you", "are", "not", "her", "his", "has", "its"])
# senses.txt may also use these branches of science.
BRANCHES = ("biology", "chemistry", "electricity", "physics")
ENDINGS = "s es d ed ing r er ers st est ly y ful ness en"


@cache
def _bases() -> dict[str, list[str]]:
    """The word that each word chiefly inflects, by the dictionary: tear for tore."""
    rows = (line.split("\t") for line in bundled.lines("english-meanings.txt"))
    return {row[0]: row[1:2] for row in rows if row[1]}


def words_of(clue: str) -> list[str]:
    """A clue's words in lower case, without what follows an apostrophe."""
    return re.findall("[a-z]+", re.sub(r"(?:n't|'(?:s|re|ll|ve|d|m))\b", "", clue.lower()))


def _is_everyday(word: str) -> bool:
    return bundled.plain_scores().get(word, 0) >= EVERYDAY_SCORE


@cache
def _roots(word: str) -> frozenset[str]:
    """A word, and the words that it may be made from by an ending."""
    roots = {word, *_bases().get(word, ())}
    for ending in ENDINGS.split():
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= 3:
            spellings = {stem, re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}
            if ending[0] in "eiy":
                spellings.add(f"{stem}e")
            roots.update(filter(_is_everyday, spellings))
    return frozenset(roots)


def _gives_away(entry: BookEntry, word: str) -> bool:
    if word == entry.word:
        return True
    parts = {entry.word, *map(squashed, spelling.parts(entry.display))} - LITTLE_WORDS
    if any(min(len(part), len(word)) > 2 and _roots(part) & _roots(word) for part in parts):
        return True
    shorter, longer = sorted((entry.word, word), key=len)
    return len(shorter) > 3 and (longer.startswith(shorter) or longer.endswith(shorter))


def faults(entries: Collection[BookEntry]) -> Iterator[tuple[BookEntry, str]]:
    """Each line that is at fault, with the fault."""
    owners: dict[str, str] = {}
    for entry in entries:
        yield from ((entry, fault) for fault in _faults_of_word(entry))
        for clue in entry.clues:
            yield from ((entry, fault) for fault in _faults_of_clue(entry, clue))
            owner = owners.setdefault(re.sub(r"\W", "", clue.lower()), entry.word)
            if owner != entry.word and not _are_one_word(owner, entry.word):
                yield entry, f"shares a clue with {owner}"


def _are_one_word(word: str, other: str) -> bool:
    """Whether two words could be spellings of one, as color and colour are."""
    return word[0] == other[0] and len(set(word) ^ set(other)) <= 3 > abs(len(word) - len(other))


def _faults_of_word(entry: BookEntry) -> Iterator[str]:
    if re.sub("[^a-z]", "", spelling.normalise(entry.display, fold_accents=True)) != entry.word:
        yield "has other letters in its display"
    has_parts = spelling.is_phrase(entry.display)
    if entry.kind not in KINDS or entry.kind == ("word" if has_parts else "phrase"):
        yield f"cannot be of the kind {entry.kind!r}"
    if not 0 <= entry.score <= 100 or entry.audience not in ("kids", "family", "clean", "any"):
        yield "needs a score from 0 to 100, and an audience"
    is_familiar = len(entry.word) <= SHORT_WORD and entry.score >= COMMON_SCORE
    if not entry.clues and (entry.audience == "kids" or (is_familiar and entry.audience != "any")):
        yield "needs a clue"


def _faults_of_clue(entry: BookEntry, clue: str) -> Iterator[str]:
    used = words_of(clue)
    if not re.fullmatch(rf"""[A-Z0-9_"'][ -~]{{1,{LONGEST_CLUE - 1}}}""", clue):
        yield f"needs a capital, plain ASCII and at most {LONGEST_CLUE} characters"
    if re.search(r"past tense|plural|participle|\babbr", clue.lower()):
        yield "has a label of grammar"
    if secrets := [word for word in used if _gives_away(entry, word)]:
        yield f"is given away by {secrets}"
    is_for_children = entry.audience == "kids" and clue == entry.clue
    barred = audiences.barred_words("clean" if entry.audience in ("clean", "any") else "family")
    if unfit := barred.intersection(used):
        yield f"uses words that are unfit for its audience: {sorted(unfit)}"
    if is_for_children and (hard := [word for word in used if _is_hard_for_children(word)]):
        yield f"uses words that children do not know: {hard}"


def _is_hard_for_children(word: str) -> bool:
    is_plain = word in bundled.plain_scores()
    return is_plain and len(word) > 2 and not (_is_everyday(word) or audiences.suits(word, "kids"))


def faults_of_files() -> Iterator[str]:
    """What is wrong with the files as wholes."""
    for letter, file in word_book.FILES.items():
        words = [line.partition("\t")[0] for line in bundled.lines(file)]
        if words != sorted({word for word in words if word.startswith(letter)}):
            yield f"{file} must have only its own letter's words, sorted and each once"
    judged = {entry.word for entry in word_book.entries()} | audiences.barred_words("clean")
    listed = (line.partition("\t")[0] for line in bundled.lines("english.txt"))
    yield from (f"{w} has no line" for w in listed if len(w) <= SHORT_WORD and w not in judged)
    for name, text in book.files_with_book().items():
        if bundled.text(name) != text:
            yield f"{name} is out of date: run scripts/apply_word_book.py"


def faults_of_senses() -> Iterator[str]:
    """What is wrong with `senses.txt`. Its clues are held to the rules for a child's."""
    lines = bundled.lines(school_senses.FILE)
    if lines != sorted(set(lines)):
        yield f"{school_senses.FILE} must be sorted, with each line once"
    topics = {*word_book.topics(), *BRANCHES}
    owners = {clue: word for word, clue in word_book.every_clue()}
    for word, senses in school_senses.senses().items():
        if len({sense.topics for sense in senses}) < len(senses):
            yield f"{word} has two senses with the same topics"
        for sense in senses:
            if unknown := sense.topics - topics:
                yield f"{word} has topics that the book lacks: {sorted(unknown)}"
            if not sense.clue:
                continue
            if not word_book.entry_for(word):
                yield f"{word} has a sense, but no line in the book"
            entry = BookEntry(word, word, "word", 0, "kids", clues=(sense.clue,))
            for fault in _faults_of_clue(entry, sense.clue):
                yield f"{word}: {fault} | {sense.clue}"
            if not _are_one_word(owner := owners.setdefault(sense.clue, word), word):
                yield f"{word}: shares a clue with {owner} | {sense.clue}"


def every_entry() -> list[BookEntry]:
    """The book's lines, with those of twins."""
    return [*word_book.entries(), *(one for some in word_book.twins().values() for one in some)]


def main() -> None:
    found = defaultdict(list)
    for entry, fault in faults(every_entry()):
        found[entry].append(fault)
    for entry, its_faults in found.items():
        print(f"{entry.display}: {'; '.join(its_faults)} | {' | '.join(entry.clues)}")
    for fault in (*faults_of_files(), *faults_of_senses()):
        print(fault)


if __name__ == "__main__":
    main()
