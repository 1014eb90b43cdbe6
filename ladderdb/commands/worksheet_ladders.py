"""`worksheet ladders`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from ladderdb.commands.shared.common_options import Related
from ladderdb.commands.shared.parameter import Parameter, menu_of
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import step_bounds
from ladderdb.commands.shared.view import Table, View
from ladderdb.commands.shared.word_filter import Moves
from ladderdb.commands.sheets.sheet_options import Sheet, sheet_command
from ladderdb.commands.sheets.view import sheet_view
from ladderdb.commands.text.ladders import puzzle_line
from ladderdb.core import word_book
from ladderdb.core.errors import InputError
from ladderdb.core.messages import printable
from ladderdb.puzzles.document import Document

_LENGTH = Parameter(
    "The number of letters. Left out, it suits the age, or your words.",
    label="Letters",
    usual=4,
    menu={None: "To suit the age, or your words", **menu_of(3, 4, 5, 6)},
)
_STEPS = Parameter(
    "The par. Left out, it suits the age, and is less for a word of yours that needs it.",
    metavar="N|N-M",
    usual="3-5",
    menu={None: "To suit the age, or your words", **menu_of("2-3", "3-5", "4-6", "5-8")},
)


@sheet_command("ladders", changes={"title": {"usual": "Word ladders"}})
def worksheet_ladders(
    request: Request,
    *,
    sheet: Sheet,
    count: Annotated[
        int, Parameter("How many puzzles.", label="Puzzles", menu=menu_of(*range(1, 21)))
    ] = 6,
    length: Annotated[int | None, _LENGTH] = None,
    steps: Annotated[str | None, _STEPS] = None,
    related: Related = False,
    no_clues: Annotated[bool, Parameter("Leave the rungs bare.")] = False,
    moves: Moves = "change",
) -> View:
    # A page sends both, so that a teacher's clues are still there when the box is unticked.
    if sheet.clue_file is not None and no_clues and not request.is_route:
        raise InputError("Give --clues or --no-clues, not both.", code="conflict")
    return sheet_view(
        request,
        "ladders",
        sheet,
        partial(_listed, count=count, related=related, topic=sheet.topic),
        count=count,
        length=length,
        steps=None if steps is None else step_bounds(steps),
        moves=moves,
        related=related,
        shows_clues=not no_clues,
    )


def _listed(ladders: Sequence[Document], *, count: int, related: bool, topic: str | None) -> View:
    from ladderdb.puzzles.kinds.ladders.set_ladders import how_to_get_more

    columns = ["start", "end", "steps", "ladder", "clues"]
    if related:
        columns.append("relation")
    view = View(
        table=Table(columns, (_row(one)[: len(columns)] for one in ladders)),
        plain=(" ".join(one["ladder"]) for one in ladders),
        text=_text(ladders),
    )
    if topic and not related:
        view.notes += _notes_on_topic(topic, ladders)
    if len(ladders) < count:
        view.notes.append(how_to_get_more(related=related, topic=topic))
    return view


def _row(one: Document) -> tuple[object, ...]:
    ladder, clues = " ".join(one["ladder"]), "; ".join(one["clues"])
    return one["start"], one["end"], one["steps"], ladder, clues, one.get("relation")


def _notes_on_topic(topic: str, ladders: Sequence[Document]) -> Iterator[str]:
    on_topic = word_book.words_about(topic)
    if astray := sum(one["end"] not in on_topic for one in ladders):
        yield f"Too few of the topic's words are joined, so {astray} of the ladders end on another."


def _text(ladders: Sequence[Document]) -> Iterator[str]:
    for number, one in enumerate(ladders, 1):
        yield f"{number}. {puzzle_line(one['ladder'], one.get('relation'))}"
        for word, clue in zip(one["ladder"][1:-1], one["clues"], strict=True):
            yield f"   {word}  {printable(clue)}".rstrip()
