"""The word filter and a ladder's rules, each as a group of parameters."""

import re
from collections.abc import Iterator
from typing import Annotated

from ladderdb.commands.shared.common_options import words_in_file
from ladderdb.commands.shared.parameter import Group, Parameter
from ladderdb.commands.shared.request import Request
from ladderdb.commands.shared.values import typed_phrases
from ladderdb.core.audiences import Audience
from ladderdb.core.errors import InputError, blaming
from ladderdb.core.filters import COMMON_SCORE, EVERYDAY_SCORE, KIDS_SCORE, Spelling, WordFilter
from ladderdb.core.messages import Message, Option
from ladderdb.files.user_files import tell
from ladderdb.ladders.rules import Rules

_FILTER, _RULES = "Word filter", "Rules"

Common = Annotated[bool, Parameter("Only words scoring 50 or more.", heading=_FILTER)]
MinScore = Annotated[
    int | None,
    Parameter(
        "The lowest score.",
        label="Words",
        menu={
            None: "Any",
            COMMON_SCORE: "Common",
            EVERYDAY_SCORE: "Everyday",
            KIDS_SCORE: "Best known",
        },
        lowest=0,
        highest=100,
        heading=_FILTER,
    ),
]
Proper = Annotated[
    bool | None,
    Parameter("Whether proper words are allowed.", label="Names", negatable=True, heading=_FILTER),
]
Avoid = Annotated[
    list[str] | None,
    Parameter(
        "Words to leave out: a,b,c or @FILE. Repeatable.",
        metavar="WORD",
        heading=_FILTER,
        reads_file=True,
        on_route={"help": "Words to leave out: a,b,c."},
    ),
]
Phrases = Annotated[
    bool | None, Parameter("Whether phrases are allowed.", negatable=True, heading=_FILTER)
]
Clean = Annotated[
    bool | None,
    Parameter(
        "Whether to leave out offensive words.",
        negatable=True,
        heading=_FILTER,
        on_route={"default": True},
    ),
]

ChosenAudience = Annotated[
    Audience | None,
    Parameter(
        "Who the words must suit. Each of any, clean, family and kids is stricter than the last.",
        metavar="LEVEL",
        heading=_FILTER,
    ),
]
ChosenSpelling = Annotated[
    Spelling | None,
    Parameter(
        "American or British spelling. Where ladderdb chooses the words, they follow yours, "
        "or else are American.",
        menu={None: "Automatic", "us": "American", "uk": "British"},
        heading=_FILTER,
    ),
]

# For a command's `changes`, when its route must leave `clean` to the library's own default.
LIBRARYS_AUDIENCE: dict[str, dict[str, object]] = {"clean": {"on_route": {}}}


def _word_filter(
    request: Request,
    *,
    common: Common = False,
    min_score: MinScore = None,
    proper: Proper = None,
    avoid: Avoid = None,
    phrases: Phrases = None,
    clean: Clean = None,
    audience: ChosenAudience = None,
    spelling: ChosenSpelling = None,
) -> WordFilter:
    if clean is False and audience not in (None, "any"):
        options = Option("clean", False), Option("audience", audience)
        cause = Message("{} allows every word and {} does not, so give only one.", *options)
        raise InputError(cause, code="conflict", parameter="audience")
    if common:
        min_score = max(min_score or 0, COMMON_SCORE)
    request.avoided = list(_avoided(request, avoid or []))
    avoided = {*request.avoided, *" ".join(request.avoided).split()}
    return WordFilter(
        min_score=min_score,
        proper=proper,
        avoid=avoided,
        phrases=phrases,
        clean=clean,
        audience=audience,
        spelling=spelling,
    )


def _avoided(request: Request, values: list[str]) -> Iterator[str]:
    """The entries that the values name. One with spaces may be a phrase or several words."""
    for value in values:
        if value.startswith("@") and not request.is_route:
            with blaming("avoid"):
                words = words_in_file(value.removeprefix("@"))
            if not words:
                tell(f"There are no words to avoid in {value.removeprefix('@')}.")
            yield from words
        else:
            yield from typed_phrases([re.sub("[;|]", ",", value)])


Filter = Annotated[WordFilter, Group(_word_filter)]


def _joined_moves(given: str | list[str]) -> str:
    return given if isinstance(given, str) else ",".join(given) or "change"


Moves = Annotated[
    str,
    Parameter(
        "The kinds of step: change,add-remove,anagram.",
        menu={
            "change": "Change a letter",
            "change,add-remove": "Change, add or remove",
            "change,anagram": "Change or rearrange",
            "change,add-remove,anagram": "All three",
            "add-remove": "Only add or remove",
            "add-remove,anagram": "Add, remove or rearrange",
            "anagram": "Only rearrange",
        },
        heading=_RULES,
        on_route={"given_as": list[str], "read": _joined_moves},
    ),
]
AnyEnds = Annotated[bool, Parameter("The ends need not be in the list.", heading=_RULES)]

# For the `changes` of a command that chooses the ends itself. Only its route takes any_ends.
CHOOSES_THE_ENDS = LIBRARYS_AUDIENCE | {"any_ends": {"only": "route"}}


def _rules(
    request: Request, *, words: Filter, moves: Moves = "change", any_ends: AnyEnds = False
) -> Rules:
    return Rules(words=words, moves=moves, any_ends=any_ends)


LadderRules = Annotated[Rules, Group(_rules)]
