"""Refusing a reading that cannot be what the user meant."""

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Alternatives, Message, Option, counted, quoted
from ladderdb.formats.options import ReadOptions
from ladderdb.ingest.report import Reject, SourceReport

# Fewer entries than this show too little to overrule a guess, and a glance checks them.
_FEW_ENTRIES = 20
_HINT = Message(
    "Say how to read it with {}.",
    Alternatives(*map(Option, ("form", "column", "squash", "extract"))),
)


def check_reading(
    source: SourceReport, skipped: list[Reject], left_out: int, options: ReadOptions
) -> None:
    """Refuse a source without a word, or a guess that loses most of one."""
    entries = counted(source.entries, "entry", "entries")
    example = f", such as {quoted(skipped[0].text)} ({skipped[0].reason})" if skipped else ""
    if not source.words:
        cause = f"Found no words in {source.name}, so nothing was changed."
        if source.entries:
            cause += f" Read as {source.description}, it has {entries}{example}."
        raise InputError(
            cause, parameter="sources", hint=_HINT if source.entries + left_out else ""
        )
    told = options.form or options.extract or options.column is not None or options.squash is False
    total = source.entries + left_out
    if told or total < _FEW_ENTRIES:
        return
    lost = len(skipped)
    if source.form != "hunspell":  # whose flags say what to leave out
        lost += left_out
    if 2 * lost > total:
        outcome = f"would lose {lost:,} of its {total:,} entries and lines{example}"
    elif source.words**2 < source.entries:  # even running text has more words than that
        outcome = f"has {entries} but only {counted(source.words, 'word')}"
    else:
        return
    cause = f"Read as {source.description}, {source.name} {outcome}. Nothing was changed."
    raise InputError(cause, code="ambiguous", parameter="form", hint=_HINT)
