"""A ladder's document, and the sheet of ladders that the caller has chosen."""

from collections.abc import Mapping, Sequence

from ladderdb.core import clue_book
from ladderdb.core.arguments import checked
from ladderdb.ladders.rules import CLASSIC, Rules, moves_in_words
from ladderdb.ladders.setting.clued import CluedLadder
from ladderdb.puzzles.document import Document


@checked
def ladder_sheet(
    ladders: Sequence[CluedLadder],
    *,
    title: str = "Word ladders",
    clues: bool = True,
    rules: Rules = CLASSIC,
) -> str:
    """The HTML of some ladders to fill in, with their key on a page of its own."""
    from ladderdb.puzzles.printing.render import sheet

    documents = [
        {
            "kind": "ladders",
            **ladder_fields(one, rules, shows_clues=clues, written={}),
            "quotes_dictionary": clues and any(map(_is_not_the_books, one.ladder[1:], one.clues)),
        }
        for one in ladders
    ]
    return sheet(documents, title=title)


def ladder_fields(
    one: CluedLadder, rules: Rules, *, shows_clues: bool, written: Mapping[str, str]
) -> Document:
    """A ladder's own keys. `written` has the teacher's spellings, such as don't for dont."""
    rungs = [{"word": word, "display": word} for word in one.ladder[1:-1]]
    if shows_clues:
        rungs = [rung | {"clue": clue} for rung, clue in zip(rungs, one.clues, strict=True)]
    return {
        "start": one.start,
        "end": one.end,
        "steps": one.steps,
        "ladder": list(one.ladder),
        "clues": [rung.get("clue", "") for rung in rungs],
        **({"relation": one.relation} if one.relation else {}),
        "ends": [{"word": end, "display": written.get(end, end)} for end in (one.start, one.end)],
        "rungs": rungs,
        "moves": moves_in_words(rules),
        "shows_clues": shows_clues,
    }


def _is_not_the_books(word: str, clue: str) -> bool:
    entry = clue_book.entry_for(word)
    return bool(clue) and not (entry and entry.clue == clue)
