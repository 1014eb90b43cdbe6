"""The parameters and the settings that every `worksheet` command has."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

from ladderdb.commands.shared.common_options import (
    Seed,
    Topic,
    file_of_clues,
    file_or_its_text,
    output_file,
)
from ladderdb.commands.shared.declaration import Command, command
from ladderdb.commands.shared.parameter import Group, Parameter, menu_of
from ladderdb.commands.shared.printing import ChosenPaper
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.view import View
from ladderdb.commands.shared.word_filter import LIBRARYS_AUDIENCE, Filter
from ladderdb.core import limits
from ladderdb.core.errors import blaming
from ladderdb.core.messages import Message, Option
from ladderdb.formats.clues import ClueFile
from ladderdb.formats.spelling_lists import SpellingList
from ladderdb.puzzles import ages
from ladderdb.puzzles.catalogue import SHEETS


def _list_in_file(file: str) -> SpellingList:
    is_typed_in = "," in file and not os.path.exists(file)  # noqa: PTH110
    hint = Message("{} takes the name of a file, so put the words in one.", Option("words"))
    with blaming("words", hint if is_typed_in else None):
        return SpellingList.read(file)


def _list_in_text(text: str) -> SpellingList | None:
    with blaming("words"):
        return SpellingList.parse(text) if text.strip() else None


def all_clues(
    request: Request, words: SpellingList | None, given: ClueFile | None
) -> dict[str, str] | None:
    """The clues that were given, and then the list's own definitions of its other words."""
    defined = dict(words.clues) if words else {}
    if given is None:
        return defined or None
    overruled = request.db.clued_words(given.clues, words.words if words else ())
    return given.clues | {word: clue for word, clue in defined.items() if word not in overruled}


_WORDS = file_or_its_text(
    "A spelling list.", label="Spelling words", read_file=_list_in_file, read_text=_list_in_text
)._replace(library_name="own")
_CLUES = file_of_clues("Your own clues: word,clue.")

Words = Annotated[SpellingList | None, _WORDS]
OwnClues = Annotated[ClueFile | None, _CLUES]
Pages = Annotated[
    int, Parameter("How many, each on its own page.", label="Puzzles", menu=menu_of(*range(1, 7)))
]
Page = Annotated[Path | None, output_file("The pages to print, as a .pdf or .html file.")]
Force = Annotated[bool, Parameter("Replace a file that is no worksheet.", only="command line")]
WantsPage = Annotated[
    bool, Parameter("Give {html, documents}: the page to print, and its puzzles.", only="route")
]
ChosenTitle = Annotated[
    str | None, Parameter("The heading. By default it is the spelling list's, or the puzzle's.")
]
Kids = Annotated[
    bool,
    Parameter(
        "Words, clues and sizes for a nine-year-old.",
        label="Words that a nine-year-old knows",
    ),
]
Age = Annotated[
    int | None,
    Parameter(
        "The children's age, which sets the sizes, the words that are added and a week's kinds.",
        menu={None: "Not given", **menu_of(*ages.BY_AGE)},
        lowest=ages.YOUNGEST,
        highest=ages.OLDEST,
    ),
]


def sheet_command(
    kind: str,
    *,
    timeout: float = limits.SHEET_SECONDS,
    changes: Mapping[str, Mapping[str, object]] | None = None,
) -> Callable[[Callable[..., View]], Command]:
    """Declare the `worksheet` command of a kind of puzzle. The options are those of `Command`.

    Its help is the one that the kind declares. The week is no kind, so it has its own.
    """
    declare = command(
        f"worksheet {kind}",
        default_list="english",
        timeout=timeout,
        time_out_fails="route",
        changes={**LIBRARYS_AUDIENCE, **(changes or {})},
    )

    def declared(function: Callable[..., View]) -> Command:
        if sheet := SHEETS.get(kind):
            example = f"ladderdb worksheet {kind} --words spelling.txt --age 8 --output {kind}.html"
            function.__doc__ = f"{sheet.help}\n\nExample: {example}"
        return declare(function)

    return declared


class SheetOptions:
    """The parameters that every kind takes, and their values.

    clue_file: what `--clues` gave. `clues` has the spelling list's definitions as well.
    """

    def __init__(
        self,
        request: Request,
        *,
        words: Words = None,
        clues: OwnClues = None,
        topic: Topic = None,
        age: Age = None,
        kids: Kids = False,
        title: ChosenTitle = None,
        page: Page = None,
        paper: ChosenPaper = None,
        force: Force = False,
        sheet: WantsPage = False,
        seed: Seed = None,
        allowed: Filter,
    ) -> None:
        self.spelling_list = words
        self.clue_file = clues
        self.clues = all_clues(request, words, clues)
        self.topic = topic or None
        self.age = age
        self.kids = kids
        self.title = title or (words.heading if words else None)
        self.page = page
        self.paper = paper
        self.force = force
        self.wants_page = sheet
        self.seed = seed
        self.allowed = allowed


Sheet = Annotated[SheetOptions, Group(SheetOptions)]
