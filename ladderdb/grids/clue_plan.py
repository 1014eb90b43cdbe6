"""What a search for a fill does about clues: the entries it may use, and the clues it gives."""

from collections.abc import Mapping
from dataclasses import replace

from ladderdb.core.arguments import check_texts
from ladderdb.core.filters import WordFilter, audience_of, chosen_by_us
from ladderdb.core.messages import Message, Option, counted, first_few, joined
from ladderdb.core.spelling import squash
from ladderdb.formats.clues import slot_name
from ladderdb.grids.cluing import with_clues
from ladderdb.grids.fill_result import Fill
from ladderdb.grids.stock_clues import StockClues
from ladderdb.store.lexicon import Lexicon


class CluePlan:
    """`only` has the tiles that the search must keep to, or is None if any will do."""

    def __init__(
        self, lexicon: Lexicon, allowed: WordFilter, clued: bool, clues: Mapping[str, str] | None
    ) -> None:
        check_texts("clues", clues or {})
        self._lexicon, self._clued = lexicon, clued
        self._own = {key: clue for key, clue in (clues or {}).items() if clue.strip()}
        self._audience = audience_of(chosen_by_us(allowed, "clean"))
        self._spelling = allowed.spelling
        self.only: set[str] | None = None
        if clued:
            # A clued puzzle may be printed with no editor to veto a word.
            allowed = chosen_by_us(allowed, "family")
            answers = (squash(lexicon.speller.tiles(answer)) for answer in self._own)
            self.only = StockClues(lexicon, allowed).entries().union(answers)

    def applied_to(self, fill: Fill) -> Fill:
        """The fill, with its clues in its grid."""
        if not (self._clued or self._own):
            return fill
        if self._clued and fill.status != "filled":
            limit = Message("With {}, only words with a clue are tried.", Option("clued", True))
            fill = replace(fill, problem=joined(fill.problem or "", limit))
        given = {entry.name for entry in fill.entries if entry.given}
        # Whoever wrote a clue for a slot cannot have known which word the search would put there.
        blind = [key for key in self._own if slot_name(key) and slot_name(key) not in given]
        found = with_clues(
            self._lexicon,
            fill.grid,
            {key: clue for key, clue in self._own.items() if key not in blind},
            book=self._clued,
            audience=self._audience,
            spelling=self._spelling,
        )
        notes = list(found.notes)
        if blind:
            reason = "since a clue for a slot that the fill chooses must name its answer"
            notes.append(f"Left out {counted(len(blind), 'clue')}, {reason}: {first_few(blind)}.")
        return replace(fill, grid=found.grid, notes=tuple(notes))
