"""Setting puzzles of any kind."""

import inspect
from collections.abc import Iterator, Mapping

from ladderdb.core import limits
from ladderdb.core.arguments import check
from ladderdb.core.errors import InputError, NoPuzzleError
from ladderdb.core.messages import Message, Option, remedies
from ladderdb.puzzles.brief import Brief
from ladderdb.puzzles.catalogue import SHEETS, sheet_named
from ladderdb.puzzles.document import Document


def set_puzzles(name: str, brief: Brief, count: int, **options: object) -> Iterator[Document]:
    """Up to `count` documents of a kind, or a NoPuzzleError if there is not even one."""
    limits.check_range("count", count, 1, limits.LISTING)
    kind = sheet_named(name)
    setter = kind.set_puzzles
    _brief, _count, *parameters = inspect.signature(setter, eval_str=True).parameters.values()
    check_options(name, options, {one.name: one.annotation for one in parameters})
    if kind.adds_words and brief.is_foreign:
        raise _no_dictionary()
    return setter(brief, count, **options)


def _no_dictionary() -> NoPuzzleError:
    others = ", ".join(name for name, kind in SHEETS.items() if not kind.adds_words)
    hint = remedies(
        f"choose a kind that needs only your words ({others})",
        Message("name a word list of their language with {}", Option("db")),
    )
    cause = "This kind adds words to yours, but the word list is in another language."
    return NoPuzzleError(cause, hint=hint)


def check_options(kind: str, options: Mapping[str, object], types: Mapping[str, object]) -> None:
    """Refuse an option that a kind lacks, or a value of the wrong type."""
    for option, value in options.items():
        if option not in types:
            cause = Message("A {} sheet has no use for {}.", kind, Option(option))
            raise InputError(cause, parameter=option)
        check(option, value, types[option])
