"""The parameters that several commands have."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from ladderdb.commands.shared.parameter import REQUIRED, Parameter, menu_of
from ladderdb.commands.shared.values import typed_phrases, typed_words
from ladderdb.core import limits
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.messages import Message, Option
from ladderdb.core.spelling import is_word, squash
from ladderdb.files.user_files import tell


def _within_a_servers_limit(limit: int) -> int:
    return limit or limits.WEB_LISTING


_LIMIT_ON_ROUTES = {
    "help": "The most to list; 0 for the most that the server gives.",
    "default": limits.LISTING,
    "highest": limits.WEB_LISTING,
    "read": _within_a_servers_limit,
}
Limit = Annotated[
    int, Parameter("The most to list; 0 for all.", lowest=0, on_route=_LIMIT_ON_ROUTES)
]
# For a command that lists everything at the command line.
RouteLimit = Annotated[int, Parameter("", lowest=0, only="route", on_route=_LIMIT_ON_ROUTES)]

Seed = Annotated[int | None, Parameter("Makes the choice repeatable.")]
Daily = Annotated[bool, Parameter("Today's puzzle: the seed is YYYYMMDD.")]
Length = Annotated[
    int, Parameter("The number of letters.", label="Letters", menu=menu_of(3, 4, 5, 6))
]
USUAL_LENGTH = 4
PuzzleLength = Annotated[
    int | None,
    Parameter(
        "The number of letters. Left out, it is the nearest to 4 that has a puzzle.",
        label="Letters",
        usual=USUAL_LENGTH,
        menu={None: "4 if possible", **menu_of(3, 4, 5, 6)},
    ),
]
Steps = Annotated[int, Parameter("The puzzle's par.", menu=menu_of(*range(2, 10)))]
Answers = Annotated[bool, Parameter("Show the answers.", only="command line")]
Related = Annotated[
    bool, Parameter("Ends that belong together, such as cold and warm.", label="Related ends")
]
Topic = Annotated[
    str | None, Parameter("Draw on one subject, such as animals, food or weather.", metavar="NAME")
]

# Searching for words
Sort = Annotated[
    Literal["alpha", "score", "length"],
    Parameter("Alphabetical, most familiar first or longest first."),
]
Clue = Annotated[str | None, Parameter("Put the best fits for a clue first.", metavar="TEXT")]
Lengths = Annotated[str | None, Parameter("A phrase's parts, such as 3,5.", metavar="N,M")]
Pattern = Annotated[str | None, Parameter("The crossings, as for crossword: s??e*.")]
Regex = Annotated[bool, Parameter("Take it as a regular expression.", label="Regular expression")]
Scores = Annotated[bool, Parameter("Show the scores in text.", only="command line")]
MinLength = Annotated[int, Parameter("The shortest word.")]

# Reading a user's file
# JavaScript reorders an object's keys if some are numbers, and no rows would mean no keys.
AsTable = Annotated[
    bool, Parameter("Give {columns, rows}, which keeps the columns in order.", only="route")
]
Encoding = Annotated[
    str | None, Parameter("The file's encoding, such as cp1250.", only="command line")
]
Header = Annotated[bool | None, Parameter("Whether the first row is a header.", negatable=True)]
Member = Annotated[str | None, Parameter("The file to read in a zip or tar.", only="command line")]
Sheet = Annotated[
    str | None,
    Parameter("A workbook's sheet: its name, or its number from 1.", only="command line"),
]

# For `on_route`, where the command line would prompt for a value or read it from elsewhere.
REQUIRED_ON_ROUTE = {"default": REQUIRED}


def file_or_its_text(
    help: str, *, read_file: Callable[[str], Any], read_text: Callable[[str], Any], label: str = ""
) -> Parameter:
    """A parameter that names a file at the command line. A route is sent the text itself."""

    def read_texts(texts: list[str]) -> Any:
        return read_text("\n".join(texts))

    return Parameter(
        help,
        label=label,
        metavar="FILE",
        given_as=str | None,
        read=read_file,
        reads_file=True,
        on_route={"given_as": list[str] | None, "read": read_texts},
    )


def words_in_file(file: str) -> list[str]:
    """The words and phrases of a user's file. The command's notes name any other lines."""
    from ladderdb.formats.word_files import read_words

    words, notes = read_words(file)
    tell(*notes)
    return words


def file_of_words(name: str, help: str, *, label: str = "", phrases: bool = False) -> Parameter:
    """A parameter whose value is the words of a user's file, of which there must be some."""
    parted = typed_phrases if phrases else typed_words

    def read_file(file: str) -> list[str]:
        with blaming(name, Message("{} takes one entry a line.", Option(name))):
            entries = words_in_file(file)
            if not any(is_word(squash(entry)) for entry in entries):
                raise InputError(f"Found no words in {'standard input' if file == '-' else file}.")
        return entries if phrases else typed_words(entries)

    return file_or_its_text(
        help, label=label, read_file=read_file, read_text=lambda text: parted([text]) or None
    )


def file_of_clues(help: str) -> Parameter:
    """`--clues`, whose value is a `ClueFile`."""

    def read_file(file: str) -> object:
        from ladderdb.formats.clues import read_clues

        with blaming("clues"):
            return read_clues(file)

    def read_text(text: str) -> object:
        from ladderdb.formats.clues import parse_clues

        with blaming("clues"):
            return parse_clues(text) if text.strip() else None

    return file_or_its_text(
        help, label="Clues of your own", read_file=read_file, read_text=read_text
    )


def output_file(help: str, metavar: str = "FILE") -> Parameter:
    """`--output`, which no route has, since no request may write a file."""
    return Parameter(help, name="output", short_flag="-o", metavar=metavar, only="command line")
