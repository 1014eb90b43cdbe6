"""A game of Boggle against the computer."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ladderdb.boggle.board import Board
from ladderdb.boggle.rules import SCORING, RulesName
from ladderdb.boggle.search import Path, trie_of
from ladderdb.boggle.solver import BoardSolution, BoardWord, as_board, solve_board, tracer_for
from ladderdb.core.arguments import checked
from ladderdb.core.filters import WordFilter, chosen_by_us
from ladderdb.core.messages import Message, Option, advice, quoted
from ladderdb.store.lexicon import Lexicon


@dataclass(frozen=True)
class Refusal:
    """Why a word does not count."""

    kind: Literal["too_short", "already_found", "not_in_list", "proper", "phrase", "not_on_board"]
    message: str


@dataclass(frozen=True)
class BoggleResult:
    """The end of a game. `winner` is None for a draw."""

    player: BoardSolution
    computer: BoardSolution
    winner: Literal["player", "computer"] | None


@dataclass(frozen=True)
class BoggleHint:
    """The first letters of a word, its whole length, and the path of those letters."""

    start: str
    length: int
    path: Path


class BoggleGame:
    """The player's words on one board. The word filter limits only what the computer claims."""

    def __init__(
        self, lexicon: Lexicon, board: Board | str, *, rules: RulesName, allowed: WordFilter
    ) -> None:
        self._lexicon, self._rules, self._allowed = lexicon, rules, allowed
        self._scoring = SCORING[rules]
        self._tracer = tracer_for(lexicon, board)
        self._found: dict[str, BoardWord] = {}
        self._hinted = ""
        self._shown = 0
        self.hints = 0
        self.board = as_board(lexicon, board)

    @property
    def found(self) -> tuple[BoardWord, ...]:
        """The player's words, in the order they were found."""
        return tuple(self._found.values())

    @property
    def points(self) -> int:
        """The player's total."""
        return sum(word.points for word in self._found.values())

    @checked
    def enter(self, word: str) -> BoardWord | Refusal:
        """Count a word for the player, or say why it does not count."""
        word = self._lexicon.speller.word(word)
        tiles = self._lexicon.speller.as_tiles(word)
        if len(tiles) < self._scoring.shortest:
            needed = f"a word needs {self._scoring.shortest} letters"
            return Refusal("too_short", f"{quoted(word)} is too short: {needed}.")
        if word in self._found:
            return Refusal("already_found", f"You have already found '{word}'.")
        listed = self._lexicon.find([word]).get(word)
        if not listed:
            return Refusal("not_in_list", f"{quoted(word)} is not in the list.")
        if listed.phrase and self._lexicon.for_tiles(self._allowed).phrases is False:
            why = advice(", which counts only with {}", Option("phrases", True))
            return Refusal("phrase", Message("{} is a phrase{}.", quoted(listed.display), why))
        if listed.proper and not self._allowed.proper:
            why = advice(", which counts only with {}", Option("proper", True))
            return Refusal("proper", Message("'{}' is a proper word{}.", word, why))
        path = self._tracer.trace(trie_of(self._tracer.plausible([tiles]))).get(tiles)
        if not path:
            return Refusal("not_on_board", f"'{word}' is not on the board.")
        self._found[word] = BoardWord(word, self._scoring.points(len(tiles)), path)
        return self._found[word]

    def remaining(self) -> BoardSolution:
        """The computer's words: all that the filter allows and the player has not found."""
        words = tuple(word for word in self._solution.words if word.word not in self._found)
        return BoardSolution(sum(word.points for word in words), words)

    @cached_property
    def _solution(self) -> BoardSolution:
        allowed = self._lexicon.in_one_spelling(chosen_by_us(self._allowed, "family"))
        return solve_board(self._lexicon, self.board, rules=self._rules, allowed=allowed)

    def hint(self) -> BoggleHint | None:
        """The start of the most familiar word that is left. Asking again shows more of it."""
        left = {found.word: found for found in self.remaining().words}
        if not left:
            return None
        if self._hinted not in left:
            listed = self._lexicon.find(left)
            self._hinted, self._shown = max(left, key=lambda w: (listed[w].score, len(w))), 1
        self.hints += 1
        path = left[self._hinted].path
        self._shown = min(self._shown + 1, len(path))
        start = "".join(self.board.rows[r][c] for r, c in path[: self._shown])
        return BoggleHint(start, len(self._hinted), path[: self._shown])

    def result(self) -> BoggleResult:
        """Both sides' words, and who has more points."""
        player, computer = BoardSolution(self.points, self.found), self.remaining()
        if player.points == computer.points:
            return BoggleResult(player, computer, None)
        player_wins = player.points > computer.points
        return BoggleResult(player, computer, "player" if player_wins else "computer")
