"""Boards that are built round some words, and still have enough other words to be worth playing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from ladderdb.boggle.board import BLOCKED, Board, square_board
from ladderdb.boggle.boards import SolvedBoard
from ladderdb.boggle.rules import RulesName
from ladderdb.boggle.search import Tracer, trie_of
from ladderdb.boggle.solver import BoggleSolver, traced, tracer_for
from ladderdb.core.draws import draw_by
from ladderdb.core.errors import NoPuzzleError
from ladderdb.core.messages import Message, Option, counted, remedies
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.kinds.boggle.laying import Layout, tiles_of

# Each attempt at a board keeps this many cells free of the wanted words, for making other words.
_CELLS_KEPT_EMPTY = (0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 12)
_LAYOUTS_COMPARED, _WORDS_TRIED, _CHANGES_FOR_EACH_CELL, _MOST_FAILURES = 3, 24, 12, 3


class BoardBuilder:
    """The boards of one sheet. The most wanted words come first in `wanted`.

    failed: the words for which no good board was found.
    """

    def __init__(
        self, brief: Brief, wanted: Sequence[str], *, size: int, min_words: int, rules: RulesName
    ) -> None:
        self._lexicon, self._chance = brief.lexicon, brief.chance
        self._wanted, self._size, self._min_words = wanted, size, min_words
        self._solver = BoggleSolver(brief.lexicon, rules, brief.allowed)
        self._as_tiles = {word: brief.lexicon.speller.as_tiles(word) for word in wanted}
        self._wanted_trie = trie_of(self._as_tiles.values())
        self._unfit = trie_of(brief.unwelcome.words)
        self._own = {word.letters for word in brief.own}
        # These words only say how common each tile is, so a ban need not change them.
        sample = [*brief.without_bans().choices(range(3, 6)), *sorted(self._own & set(wanted))]
        self._spare_tiles = [
            tile
            for word in sample or wanted
            for tile in tiles_of(brief.lexicon.speller.as_tiles(word))
        ]
        self._shown: Counter[str] = Counter()
        self.failed: list[str] = []

    def boards(self, count: int) -> Iterator[SolvedBoard]:
        """From one to `count` different boards, each built round the word that is most in need."""
        boards: set[Board] = set()
        failures = 0
        while len(boards) < count and failures < _MOST_FAILURES:
            usable = [word for word in self._wanted if word not in self.failed]
            if not usable:
                break
            first = min(usable, key=lambda word: self._shown[word])
            found = self._board_with(first)
            if found is None or found.board in boards:
                failures += 1
                if not self._shown[first]:
                    self.failed.append(first)
                continue
            boards.add(found.board)
            self._shown.update(found.words)
            yield found
        if not boards:
            source = "your words" if self._own else "the topic's words"
            enough = counted(self._min_words, "word")
            hint = remedies(
                Message("lower {}", Option("min_words")), Message("try {}", Option("size", 5))
            )
            cause = f"No suitable board with {enough} could be built round {source}."
            raise NoPuzzleError(cause, hint=hint)

    def _board_with(self, first: str) -> SolvedBoard | None:
        for empty in _CELLS_KEPT_EMPTY:
            self._lexicon.budget.check()
            layouts = [self._layout(first, empty) for _ in range(_LAYOUTS_COMPARED)]
            layout, laid = max(layouts, key=lambda one: self._worth(one[1]))
            if laid and (board := self._filled(layout, laid)):
                return board
        return None

    def _worth(self, laid: list[str]) -> tuple[int, int]:
        return sum(not self._shown[word] for word in laid), len(laid)

    def _layout(self, first: str, keeping_empty: int) -> tuple[Layout, list[str]]:
        """A layout and its words. After the first, new words that need few new tiles are tried."""
        layout = Layout(self._size, self._chance)
        if not layout.lay(self._as_tiles[first], partial(self._is_fit, [first]), 0):
            return layout, []

        def cost(word: str) -> tuple[int, int]:
            return self._shown[word], layout.tiles_lacking(self._as_tiles[word])

        laid = [first]
        others = draw_by(self._chance).ranked(word for word in self._wanted if word != first)
        others = sorted(others, key=cost)[:_WORDS_TRIED]
        while others:
            word = others.pop(0)
            if layout.lay(
                self._as_tiles[word], partial(self._is_fit, [*laid, word]), keeping_empty
            ):
                laid.append(word)
                others.sort(key=cost)
        return layout, laid

    def _filled(self, layout: Layout, laid: list[str]) -> SolvedBoard | None:
        """The layout with its empty cells filled, and then changed until it has enough words."""
        tiles, words = layout.tiles, self._words_on(layout.tiles)
        for cell in layout.empty_cells() * _CHANGES_FOR_EACH_CELL:
            if all(tiles) and len(words) >= self._min_words:
                break
            spare = self._spare_tiles[self._chance.below(len(self._spare_tiles))]
            changed = [*tiles[:cell], spare, *tiles[cell + 1 :]]
            if self._is_fit(laid, changed) and len(more := self._words_on(changed)) >= len(words):
                tiles, words = changed, more
        is_good = all(tiles) and len(words) >= self._min_words
        return SolvedBoard(_board(tiles), words) if is_good else None

    def _is_fit(self, laid: list[str], tiles: list[str]) -> bool:
        """Whether no unfit word can be traced, unless it lies in a teacher's word, as in grass."""
        own = [word for word in laid if word in self._own]
        return all(
            any(unfit in word or unfit in word[::-1] for word in own)
            for unfit in traced(tracer_for(self._lexicon, _board(tiles)), self._unfit)
        )

    def _words_on(self, tiles: list[str]) -> tuple[str, ...]:
        """The familiar words and the wanted ones, in alphabetical order."""
        board = _board(tiles)
        on_board = traced(Tracer(board.rows, self._lexicon.budget), self._wanted_trie)
        wanted = {word for word in self._wanted if self._as_tiles[word] in on_board}
        # The solver would read a teacher's ñ as n, in a list that has no accents.
        plain = [tile if self._lexicon.speller.tiles(tile) == tile else "" for tile in tiles]
        familiar = self._solver.solve(_board(plain)).words
        return tuple(sorted(wanted.union(one.word for one in familiar)))


def _board(tiles: list[str]) -> Board:
    return square_board([tile or BLOCKED for tile in tiles])
