"""A word's displays besides its usual one: its list's other entries, and those of `english`."""

import unicodedata
from collections import defaultdict

from ladderdb.core import bundled
from ladderdb.store.lexicon import Lexicon, Word

# It is read from the package, so a database that was built without it has these spellings too.
SPELLINGS_FILE = "english-spellings.txt"


def displays_of(lexicon: Lexicon, listed: Word) -> tuple[str, ...]:
    """All the ways to write a listed word, the usual one first."""
    found = [listed.display]
    if lexicon.curated:
        found += bundled.line_for(SPELLINGS_FILE, listed.word).split("\t")[1:]
    if _may_have_other_entries(lexicon):
        for (entry,) in lexicon.rows(
            "SELECT text FROM entries WHERE word_id = (SELECT id FROM words WHERE word = :word)"
            " ORDER BY position",
            word=listed.word,
        ):
            if _is_new(entry, found):
                found.append(entry)
    return tuple(found)


def other_displays(lexicon: Lexicon) -> dict[str, list[str]]:
    """The further displays of every word that has some, in order and perhaps with repeats.

    No index leads from a word to its entries, so a search reads them all, once.
    """
    found: dict[str, list[str]] = defaultdict(list)
    if lexicon.curated:
        for line in bundled.lines(SPELLINGS_FILE):
            word, *displays = line.split("\t")
            found[word] = displays
    if _may_have_other_entries(lexicon):
        for word, entry in lexicon.rows(
            "SELECT w.word, e.text FROM entries AS e CROSS JOIN words AS w ON w.id = e.word_id"
            " WHERE e.text != w.display ORDER BY e.position"
        ):
            found[word].append(entry)
    return dict(found)


def _may_have_other_entries(lexicon: Lexicon) -> bool:
    """Whether the entries are worth reading. If each word has only one, that is its display."""
    sql = "SELECT (SELECT max(position) FROM entries), (SELECT max(id) FROM words)"
    [(entries, words)] = lexicon.rows(sql)
    return lexicon.is_edited or bool(entries != words)


def _is_new(entry: str, known: list[str]) -> bool:
    """Whether an entry differs from some displays by more than its case, or is their name.

    >>> _is_new("Polish", ["polish"]), _is_new("POLISH", ["polish"])
    (True, False)
    """
    entry = unicodedata.normalize("NFC", entry)
    twins = [
        display
        for display in known
        if unicodedata.normalize("NFC", display).lower() == entry.lower()
    ]
    is_name = entry[:1].isupper() and not entry.isupper()
    return not twins or (is_name and all(twin.islower() for twin in twins))
