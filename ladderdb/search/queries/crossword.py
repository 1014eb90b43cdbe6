"""The crossword helper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from ladderdb.core import limits
from ladderdb.core.budget import Budget, gathered
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.filters import EVERY_WORD, WordFilter
from ladderdb.core.messages import Message, Option, remedies
from ladderdb.core.speller import Speller
from ladderdb.search.ordering import Sort, ordered
from ladderdb.search.queries import tree
from ladderdb.search.queries.enumeration import Enumerations, split_enumeration, wanted_lengths
from ladderdb.search.queries.index import WordIndex
from ladderdb.search.queries.matcher import Matcher
from ladderdb.search.queries.pattern import parse_codeword, parse_pattern, part_bounds
from ladderdb.search.queries.solvers_forms import read_pattern
from ladderdb.search.queries.tree import RUN, Bounds, Branch, LetterBag, Node, Sized
from ladderdb.store.lexicon import Candidate, Lexicon

Length = int | tuple[int | None, int | None] | None


@dataclass(frozen=True, slots=True)
class Match:
    """A word that fits a pattern. With a clue, `sense` is the meaning that fitted, if one did."""

    word: str
    score: int
    display: str
    sense: str | None = None


def crossword(
    lexicon: Lexicon,
    pattern: str,
    *,
    length: Length = None,
    with_letters: str = "",
    without_letters: str = "",
    lengths: Sequence[int] | None = None,
    clue: str | None = None,
    regex: bool = False,
    codeword: bool = False,
    known: Mapping[int, str] | None = None,
    words: WordFilter = EVERY_WORD,
    sort: Sort = "alpha",
    budget: Budget | None = None,
) -> list[Match]:
    """The words that fit a pattern. `length` is a number or (shortest, longest).

    A `codeword` is a pattern of numbers, with some letters `known`.

    >>> [match.word for match in db.crossword("ab--rd", words=WordFilter.COMMON)]
    ['aboard', 'absurd']
    """
    lexicon = lexicon.within(budget)
    _check_notation(regex=regex, codeword=codeword, has_known=bool(known))
    speller, matcher = lexicon.speller, Matcher(WordIndex(lexicon, words))
    demands = _demands(speller, length, with_letters, without_letters)
    if not (regex or codeword):
        pattern, lengths = read_pattern(pattern, lengths)
    shapes = []
    if wanted := wanted_lengths(lengths):
        demands.append(Sized((sum(wanted), sum(wanted)), RUN))
        shapes.append([(size, size) for size in wanted])

    with blaming("pattern"):
        if regex:
            from ladderdb.search.queries.expressions import searched

            pieces = searched(matcher, pattern, tree.all_of(*demands))
        elif codeword:
            pieces = matcher.select(
                tree.all_of(parse_codeword(pattern, known or {}, speller), *demands)
            )
        else:
            pieces = matcher.select(tree.all_of(parse_pattern(speller.tiles(pattern)), *demands))
            if len(shape := part_bounds(speller.tiles(pattern))) > 1:
                shapes.append(shape)

    matches = _matches(lexicon.within(None), pieces)
    if shapes:
        matches = _with_shapes(matches, shapes, Enumerations(lexicon, words))
    if clue is None:
        return ordered(matches, sort, attrgetter("word", "score"))
    from ladderdb.search.meanings.ranking import ClueRanker

    ranker = ClueRanker(lexicon, split_enumeration(clue)[0])

    def best_first(found: Iterable[Match]) -> list[Match]:
        ranked = ranker.ranked(found, lambda m: ([m.word], m.score))
        return [replace(match, sense=sense) if sense else match for match, sense in ranked]

    return gathered(matches, best_first)


def _check_notation(*, regex: bool, codeword: bool, has_known: bool) -> None:
    """Refuse options that disagree about how to read the pattern."""
    if regex and codeword:
        template = "You gave both {} and {}, but a pattern is read in only one way. Leave one out."
        cause = Message(template, Option("regex", True), Option("codeword", True))
        raise InputError(cause, code="conflict", parameter="codeword")
    if has_known and not codeword:
        cause = Message(
            "You gave {}, which gives letters to a codeword's numbers.", Option("known")
        )
        hint = remedies(
            Message("add {}", Option("codeword", True)), Message("leave out {}", Option("known"))
        )
        raise InputError(cause, code="conflict", parameter="codeword", hint=hint)


def _matches(lexicon: Lexicon, pieces: Iterable[list[Candidate]]) -> Iterator[Match]:
    for piece in filter(None, pieces):
        shown = lexicon.displays(word for _, word, _ in piece)
        for _, word, score in piece:
            yield Match(word, score, shown.get(word, word))


def _with_shapes(
    matches: Iterable[Match], shapes: list[list[Bounds]], enumerations: Enumerations
) -> Iterator[Match]:
    """The matches that have a display of all the shapes, each with the first such display."""
    for match in matches:
        for lengths, display in enumerations.of(match.word, match.display).items():
            if all(_has_shape(lengths, shape) for shape in shapes):
                yield replace(match, display=display)
                break


def _has_shape(lengths: tuple[int, ...], shape: list[Bounds]) -> bool:
    pairs = zip(lengths, shape, strict=False)
    return len(lengths) == len(shape) and all(low <= n <= high for n, (low, high) in pairs)


def _demands(
    speller: Speller, length: Length, with_letters: str, without_letters: str
) -> list[Node]:
    """What the options ask, as patterns."""
    demands: list[Node] = [Sized(_bounds(length), RUN)]
    if needed := speller.letters(with_letters, "with_letters"):
        demands.append(LetterBag(needed, (0, limits.WORD_LETTERS), all_used=True))
    if banned := speller.letters(without_letters, "without_letters"):
        demands.append(Branch("not", (tree.sequence(RUN, f"[{banned}]", RUN),)))
    return demands


def _bounds(length: Length) -> Bounds:
    shortest, longest = length if isinstance(length, tuple | list) else (length, length)
    for bound in (shortest, longest):
        if bound is not None:
            limits.check_range("length", bound, 1, limits.WORD_LETTERS)
    shortest, longest = shortest or 1, longest or limits.WORD_LETTERS
    if shortest > longest:
        hint = f"Write {longest}-{shortest}."
        cause = f"The lengths {shortest}-{longest} run backwards."
        raise InputError(cause, parameter="length", hint=hint)
    return int(shortest), int(longest)


def contradiction(
    pattern: str, *, length: Length, with_letters: str, without_letters: str, language: str
) -> str | None:
    """Why no word of any list could fit, if the pattern and its options are at odds."""
    speller = Speller(language)
    node = parse_pattern(speller.tiles(pattern))
    needed = Counter(speller.letters(with_letters, "with_letters"))
    given = Counter(cell for cell in tree.cells_of(node) or () if cell.isalpha())
    having, lacking = Option("with_letters"), Option("without_letters")
    for letter in speller.letters(without_letters, "without_letters"):
        if letter in needed or letter in given:
            asker = having if letter in needed else "The pattern"
            return Message("{} asks for '{}', which {} bans.", asker, letter, lacking)
    shortest, longest = tree.bounds_of(Sized(_bounds(length), node), {})
    if shortest > longest and length is not None:
        return Message("The pattern cannot have the length that {} asks for.", Option("length"))
    if needed and (needed | given).total() > longest:
        return Message("The pattern has no room for all the letters that {} asks for.", having)
    return None
