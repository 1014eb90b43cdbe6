"""Regenerate the english list, its senses and the offensive words in data/.

It needs Debian's scowl and wordnet-base, and `pip install -e ".[regenerate]"`. It fetches a
sentence encoder from Hugging Face. data/README.md describes the files.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

import apply_word_book
from english import book, clues, meanings, sources, wordnet, words
from english.scores import tail_score
from environment import ROOT

from ladderdb.core import word_book
from ladderdb.core.bundled import Row
from ladderdb.search.meanings.sense_index import INDEX_FILE


def write(name: str, rows: Iterable[Iterable[object]]) -> None:
    """Write a file of data/."""
    (ROOT / "data" / name).write_bytes(book.as_text(rows).encode())


def main() -> None:
    senses = wordnet.synsets()
    uses = wordnet.uses(senses)
    tagged = Counter[str]()
    for use in uses:
        tagged[use.lemma] += use.tagged
    tagged = +tagged
    spellings = words.entries_by_word(sources.scowl(), uses)
    entries = {word: words.chosen(word, spellings[word], tagged) for word in sorted(spellings)}
    judged = {entry.word: entry for entry in word_book.entries()}
    entries |= {word: words.as_judged(one, entries.get(word)) for word, one in judged.items()}
    entries = dict(sorted(entries.items()))
    others = {word: words.other_displays(entries[word], spellings[word]) for word in spellings}
    write("english-spellings.txt", ((word, *others[word]) for word in entries if others.get(word)))

    scores = {word: entry.score for word, entry in judged.items()}

    def word_row(word: str, entry: words.Entry) -> Row:
        is_named = entry.kind in ("name", "short") or not entry.display.islower()
        return Row(word, tail_score(entry, scores), is_named, entry.kind == "phrase", entry.display)

    english = book.english_text(word_row(*item) for item in entries.items())
    (ROOT / "data" / "english.txt").write_bytes(english.encode())

    meanings.add_little_words(senses, uses)
    meant = meanings.Meanings(entries, senses, uses)
    found = {word: meant.of(word) for word in entries}
    used = sorted({meaning.synset for listed in found.values() for meaning in listed})
    numbers = {key: number for number, key in enumerate(used, 1)}

    def meaning_row(word: str) -> Iterable[str]:
        yield word
        for base, run in groupby(found[word], attrgetter("base")):
            yield base
            yield " ".join(str(numbers[one.synset] * (-1 if one.offensive else 1)) for one in run)

    write("english-meanings.txt", (meaning_row(word) for word in found if found[word]))
    write(
        "english-senses.txt",
        ((f"{numbers[key]:06}", senses[key].part, senses[key].definition) for key in used),
    )
    clues.write_index(ROOT / "data" / INDEX_FILE, senses, numbers)
    write("english-links.txt", clues.link_rows(senses, numbers))
    write("offensive.txt", ([word] for word in sorted(meanings.offensive_words())))
    apply_word_book.main()


if __name__ == "__main__":
    main()
