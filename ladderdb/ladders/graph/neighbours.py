"""The word graph under a set of rules: the neighbours of a whole frontier at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from ladderdb.core import spelling
from ladderdb.core.breadth_first import BATCH, Adjacency, Neighbours
from ladderdb.core.budget import UNLIMITED, in_pieces
from ladderdb.core.filters import restricts
from ladderdb.ladders.rules import ADD_REMOVE, ANAGRAM, CHANGE, Rules, is_step
from ladderdb.store.lexicon import Lexicon


class WordGraph:
    """The words that the rules allow, plus some ends, which need not be allowed or even listed."""

    def __init__(self, lexicon: Lexicon, rules: Rules, ends: Collection[str] = ()) -> None:
        self._lexicon = lexicon
        self._rules, self._speller = rules, lexicon.speller
        self.budget = lexicon.budget
        self._exempt = ends if restricts(rules.words) else ()
        unlisted = set(ends) - lexicon.find(ends).keys() if rules.any_ends else set()
        self._alphabet = "".join(
            sorted(set(lexicon.tile_alphabet).union(*map(self._speller.as_tiles, unlisted)))
        )
        # An unlisted end has no patterns, and the queries never return it.
        self._unlisted_links: Adjacency = defaultdict(list)
        for word, neighbour in self._by_letters(unlisted, rules.moves, unlisted):
            self._unlisted_links[word].append(neighbour)
            self._unlisted_links[neighbour].append(word)

    def neighbours(self, frontier: Collection[str]) -> Adjacency:
        """Each word's neighbours, once each, in no particular order."""
        found: Adjacency = {word: [] for word in frontier}
        moves = self._rules.moves
        if CHANGE in moves:
            for seekers, members in self._lexicon.pattern_groups(
                found, self._rules.words, self._exempt
            ):
                for word in seekers:
                    found[word] += [other for other in members if other != word]
        # A change alters the letters and an anagram keeps them, so no neighbour comes twice.
        if others := set(moves) - {CHANGE}:
            for word, neighbour in self._by_letters(frontier, others):
                found[word].append(neighbour)
        for word in self._unlisted_links.keys() & found.keys():
            found[word] = list({*found[word], *self._unlisted_links[word]})
        return found

    def _by_letters(
        self, words: Iterable[str], moves: Collection[str], unlisted: Iterable[str] = ()
    ) -> Iterator[tuple[str, str]]:
        """(word, neighbour) pairs, found through the sorted letters that a neighbour must have."""
        seekers = defaultdict(list)
        for word in words:
            self.budget.check()
            for key in self._keys(self._speller.sorted_letters(word), moves):
                seekers[key].append(word)
        if not seekers:
            return
        rows = self._lexicon.with_letters(seekers, self._rules.words, self._exempt)
        rows += [(self._speller.sorted_letters(word), word, 0) for word in unlisted]
        for key, candidate, _ in rows:
            for word in seekers.get(key, ()):
                if is_step(word, candidate, moves, self._speller):
                    yield word, candidate

    def _keys(self, letters: str, moves: Collection[str]) -> set[str]:
        keys = {letters} if ANAGRAM in moves else set()
        if ADD_REMOVE in moves:
            keys.update(spelling.without_one(letters))
            keys.update(spelling.with_one_more(letters, self._alphabet))
        if CHANGE in moves:
            keys.update(spelling.with_one_changed(letters, self._alphabet))
        return keys


def in_batches(neighbours: Neighbours, words: Iterable[str]) -> Iterator[tuple[str, Sequence[str]]]:
    """(word, its neighbours) in order, fetched a batch at a time."""
    for batch in in_pieces(words, BATCH, UNLIMITED):
        found = neighbours(batch)
        for word in batch:
            yield word, found[word]
