"""Matching text against the syntax tree.

A node without variables becomes a plain test. Any other is matched by `ways`, which follows every
way to share the text among its parts, and keeps each distinct state once.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import takewhile

from ladderdb.core.budget import in_pieces
from ladderdb.core.filters import EVERYDAY_SCORE, at_least
from ladderdb.search.queries import tree
from ladderdb.search.queries.index import WordIndex
from ladderdb.search.queries.segments import SegmentMatcher, glob_for
from ladderdb.search.queries.tree import (
    Bounds,
    Branch,
    LetterBag,
    Listed,
    Node,
    Sized,
    Variable,
)
from ladderdb.store.lexicon import Candidate

Test = Callable[[str], object]
# What is known so far: (variable or digit, its letters), and (node, text) that must not fit once
# every variable is known.
Bindings = frozenset[tuple[Node, str]]

NO_BINDINGS: Bindings = frozenset()

_FEW = 1_200


def values(bindings: Bindings) -> dict[str, str]:
    """The variables and digits that have letters."""
    return {name: text for name, text in bindings if isinstance(name, str)}


class Matcher:
    """Matches on one list. `sizes` holds the bounds of the query's variables."""

    def __init__(self, index: WordIndex, sizes: Mapping[str, Bounds] | None = None) -> None:
        self.index, self.sizes = index, sizes or {}
        self.budget = index.lexicon.budget
        self.test = cache(self._test)
        self.bounds = cache(lambda node: tree.bounds_of(node, self.sizes))
        self._has_variables = cache(lambda node: bool(tree.variables(node)))
        self._has_digits = cache(lambda node: any(map(_is_digit, tree.walk(node))))

    def lengths(self, node: Node) -> range:
        """The lengths of the words that could fit."""
        shortest, longest = self.bounds(node)
        return range(max(1, shortest), longest + 1)

    def select(self, node: Node, *, best_first: bool = False) -> Iterator[list[Candidate]]:
        """The words that fit a node without variables, in pieces. SQL narrows them first."""
        lexicon, allowed = self.index.lexicon, self.index.allowed
        if isinstance(node, LetterBag) and node.all_used and not (node.free[1] or node.wrong):
            rows = lexicon.with_letters(["".join(sorted(node.letters))], allowed)
            rows.sort(key=lambda row: (-row[2], row[1]))
            yield [(lexicon.speller.as_tiles(word), word, score) for _, word, score in rows]
            return
        cells = tree.outline(node, {}, {})
        prefix = "".join(takewhile(str.isalpha, cells))
        query = partial(
            lexicon.matching, self.lengths(node), prefixes=[prefix], glob=glob_for(cells)
        )
        fits = self.test(node)
        for rows in self._best_first(query) if best_first else [query(allowed)]:
            for piece in in_pieces(rows, 500, self.budget):
                yield [row for row in piece if fits(row[0])]

    def _best_first(self, query: Callable[..., list[Candidate]]) -> Iterator[list[Candidate]]:
        """The words by falling score. Often only a few are read, so we ask for the rest later."""
        lexicon, allowed = self.index.lexicon, self.index.allowed
        rows: list[Candidate] = []
        if lexicon.scored:
            rows = query(at_least(allowed, EVERYDAY_SCORE), best=_FEW)
            yield rows
        given, rows = len(rows), query(allowed, best=_FEW)
        yield rows[given:]
        if len(rows) == _FEW or lexicon.has_variants:
            yield query(allowed, best=-1)[len(rows) :]

    def sieved(self, node: Node, known: Mapping[str, str]) -> list[str]:
        """The tiles of the words that might fit, given some variables' letters."""
        cells = tree.outline(node, self.sizes, known)
        if all(map(str.isalpha, cells)):
            word = "".join(cells)
            return [word] if word in self.index else []
        sizes = {**self.sizes, **{name: (len(text), len(text)) for name, text in known.items()}}
        shortest, longest = tree.bounds_of(node, sizes)
        words = self.index.of_lengths(range(max(1, shortest), longest + 1))
        if all(cell in (tree.ANY, tree.RUN) for cell in cells):
            return words
        return list(filter(SegmentMatcher(cells, self.budget).fits, words))

    def _test(self, node: Node) -> Test:
        """Whether a text fits a node that has no variables."""
        if (cells := tree.cells_of(node)) is not None:
            return SegmentMatcher(cells, self.budget).fits
        match node:
            case Listed(turned):
                return lambda text: len(text) > 1 and (text[::-1] if turned else text) in self.index
            case LetterBag():
                return _letters_test(node)
            case Sized((shortest, longest), inner):
                fits = self.test(inner)
                return lambda text: shortest <= len(text) <= longest and fits(text)
            case Branch("not" | "and" | "or" as kind, parts):
                # Cells go first, as the cheapest.
                tests = [self.test(p) for p in sorted(parts, key=lambda p: not tree.cells_of(p))]
                return _logic(kind, tests)
        sieve = SegmentMatcher(tree.outline(node, {}, {}), self.budget).fits
        return lambda text: sieve(text) and self._parts_ways(node, text, NO_BINDINGS)

    def ways(self, node: Node, text: str, bindings: Bindings) -> set[Bindings]:
        """The bindings of each way in which a text fits a node. Digits are known only within it."""
        if not self._has_variables(node):
            return {bindings} if self.test(node)(text) else set()
        if isinstance(node, Sized) or (isinstance(node, Branch) and node.kind in ("and", "or")):
            return self._parts_ways(node, text, bindings, self.ways)
        found = self._parts_ways(node, text, bindings)
        return {frozenset(binding for binding in way if not _is_digit(binding[0])) for way in found}

    def denials_hold(self, bindings: Bindings) -> bool:
        """Whether no text fits a pattern that it must not, now that the variables are known."""
        known = frozenset(values(bindings).items())
        denied = (self.ways(node, text, known) for node, text in bindings - known)
        return not any(self.denials_hold(way) for found in denied for way in found)

    def _inner_ways(self, node: Node, text: str, bindings: Bindings) -> set[Bindings]:
        if isinstance(node, str) and node.isdigit():
            return _bind_digit(node, text, bindings)
        if self._has_variables(node) or self._has_digits(node):
            return self._parts_ways(node, text, bindings)
        return {bindings} if self.test(node)(text) else set()

    def _parts_ways(
        self,
        node: Node,
        text: str,
        bindings: Bindings,
        inner: Callable[[Node, str, Bindings], set[Bindings]] | None = None,
    ) -> set[Bindings]:
        inner = inner or self._inner_ways
        shortest, longest = self.bounds(node)
        if not shortest <= len(text) <= longest:
            return set()
        match node:
            case Variable(name, turned):
                return _bind_variable(name, text[::-1] if turned else text, bindings)
            case Sized(_, part):
                return inner(part, text, bindings)
            case Branch("sequence", parts):
                return self._sequence_ways(parts, text, bindings)
            case Branch("or", parts):
                return {way for part in parts for way in inner(part, text, bindings)}
            case Branch("and", parts):
                found = {bindings}
                for part in parts:
                    found = {way for before in found for way in inner(part, text, before)}
                return found
            case Branch("not", (part,)):
                return self._negated_ways(part, text, bindings)
            case Branch("misprint", (part,)):
                return {
                    way for near in self._near(text, part) for way in inner(part, near, bindings)
                }
        raise AssertionError(node)

    def _negated_ways(self, part: Node, text: str, bindings: Bindings) -> set[Bindings]:
        if self._has_variables(part):  # `denials_hold` decides, once they are all known
            return {bindings | {(tree.sequence(part), text)}}
        return self.ways(Branch("not", (part,)), text, bindings)

    def _near(self, text: str, node: Node) -> Iterable[str]:
        self.budget.check()
        named = (part for part in tree.walk(node) if isinstance(part, str | LetterBag))
        typed = "".join(part if isinstance(part, str) else part.letters for part in named)
        letters = {*self.index.lexicon.tile_alphabet, *filter(str.isalpha, typed)}
        return {text, *(text[:at] + c + text[at + 1 :] for at in range(len(text)) for c in letters)}

    def _sequence_ways(
        self, parts: tuple[Node, ...], text: str, bindings: Bindings
    ) -> set[Bindings]:
        bounds = list(map(self.bounds, parts))
        states = {(0, bindings)}
        for at, (part, (shortest, longest)) in enumerate(zip(parts, bounds, strict=True)):
            earliest = len(text) - sum(most for _, most in bounds[at + 1 :])
            latest = len(text) - sum(least for least, _ in bounds[at + 1 :])
            states = {
                (end, way)
                for piece in in_pieces(states, 500, self.budget)
                for start, before in piece
                for end in range(max(earliest, start + shortest), min(latest, start + longest) + 1)
                for way in self._inner_ways(part, text[start:end], before)
            }
        return {way for _, way in states}


def _is_digit(node: Node) -> bool:
    return isinstance(node, str) and node.isdigit()


def _bind_variable(name: str, value: str, bindings: Bindings) -> set[Bindings]:
    """The one way to give a variable a value, or none if it already has another."""
    if values(bindings).get(name, value) != value:
        return set()
    return {bindings | {(name, value)}}


def _bind_digit(digit: str, text: str, bindings: Bindings) -> set[Bindings]:
    agrees = ((name == digit) == (text == letter) for name, letter in bindings if _is_digit(name))
    return {bindings | {(digit, text)}} if len(text) == 1 and all(agrees) else set()


def _logic(kind: str, tests: list[Test]) -> Test:
    first, *rest = tests
    if kind == "not":
        return lambda text: not first(text)
    if not rest:
        return first
    second = _logic(kind, rest)
    if kind == "and":
        return lambda text: first(text) and second(text)
    return lambda text: first(text) or second(text)


def _letters_test(node: LetterBag) -> Test:
    supply, (shortest, longest) = Counter(node.letters), tree.bounds_of(node, {})
    distinct = set(supply)

    def fits(text: str) -> bool:
        # As many letters as must come from the bag, and a quick look at whether they could.
        needed = (len(node.letters) if node.all_used else len(text) - node.free[1]) - node.wrong
        if not shortest <= len(text) <= longest or len(set(text) - distinct) > len(text) - needed:
            return False
        return sum(min(text.count(letter), times) for letter, times in supply.items()) >= needed

    return fits
