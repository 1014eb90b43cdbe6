"""What reading one list gives, whatever its form."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ladderdb.core.bundled import Row
from ladderdb.formats.options import Form


@dataclass
class WordList:
    """A list's entries as listed, with the line that each came from.

    `values` are the entries' scores if `scored` is set, and otherwise their counts.
    `definitions` has a text for each entry, perhaps empty, with a line for each sense.
    `may_merge_cases` says that an entry's capital may be only that of its commonest form.
    `curated` has the rows of `english`.
    """

    form: Form
    description: str
    entries: list[str]
    lines: Sequence[int]
    values: Sequence[float | None] | None = None
    definitions: Sequence[str] = ()
    scored: bool = False
    squash: bool = False
    may_merge_cases: bool = False
    language: str | None = None
    is_bundled: bool = False
    curated: Sequence[Row] = ()
    notes: list[str] = field(default_factory=list)
    asides: list[tuple[int, str]] = field(default_factory=list)
