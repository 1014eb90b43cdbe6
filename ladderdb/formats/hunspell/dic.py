"""Reading a Hunspell .dic: a count, then stems with their flags."""

import re
from itertools import islice

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.languages import known_code
from ladderdb.core.messages import Message, Option, advice
from ladderdb.formats.hunspell.affixes import Affixes, Flags
from ladderdb.formats.lines import Lines, check_entries, sample, without_remarks
from ladderdb.formats.options import ReadOptions
from ladderdb.formats.word_list import WordList

FLAGGED = re.compile(r"[^\s/,;]+/[^\s/]+(?:\s|$)")
_ENTRY = re.compile(r"((?:(?!\s+\w\w:)(?:\\/|[^/\t]))*)(?:/(\S*))?")
# A sample may overstate the whole by chance, so only a clear excess is refused on its word.
_MARGIN = 1.2
_INFLECT = Option("inflect", True)

Stem = tuple[str, Flags]


def read_dic(
    lines: Lines, name: str, options: ReadOptions, affixes: Affixes | None = None
) -> WordList:
    """The stems that are words, or with `inflect` all their forms."""
    lines.texts = without_remarks(lines.texts)
    _drop_count_and_title(lines)
    if affixes is None and options.inflect:
        cause = Message("{} needs the .aff file that belongs beside {}.", _INFLECT, name)
        raise InputError(cause, parameter="inflect")
    rules = affixes or Affixes(b"", "ascii")
    stems = [_stem(line, rules) for line in lines.texts]
    if options.inflect and stems:
        _check_expansion(stems, rules, name)
    forbidden = _forbidden_forms(stems, rules)
    entries: list[str] = []
    line_numbers: list[int] = []
    for (number, line), (stem, flags) in zip(lines.numbered(), stems, strict=True):
        made = rules.forms(stem, flags)
        if options.inflect:
            forms = list(dict.fromkeys(islice(made, limits.LIST_ENTRIES + 1)))
        else:  # a stem that needs an affix is still a word if that affix adds nothing
            forms = [stem] if stem in made else []
        words = [rules.written(form) for form in forms if form and form not in forbidden]
        entries += words
        line_numbers += [number] * len(words)
        check_entries(len(entries), name)
        if not words:
            lines.asides.append((number, line))
    return WordList(
        form="hunspell",
        description="Hunspell words" if options.inflect else "Hunspell stems",
        entries=entries,
        lines=line_numbers,
        language=known_code(rules.language),
        notes=_notes(affixes, options),
    )


def _drop_count_and_title(lines: Lines) -> None:
    """Set aside the count of the stems, and any remarks above it or below it."""
    lines.drop_title(lambda line: line.isdecimal() or len(line.split()) == 1)
    if lines.texts and lines.texts[0].isdecimal():
        lines.set_aside_first()
        lines.drop_title(lambda line: len(line.split()) == 1 or FLAGGED.match(line))


def _stem(line: str, rules: Affixes) -> Stem:
    found = _ENTRY.match(line)
    stem, flags = found.groups("") if found else (line, "")
    return stem.strip() or line, rules.flags(flags)


def _forbidden_forms(stems: list[Stem], rules: Affixes) -> set[str]:
    """The misspellings that the dictionary lists in order to refuse them."""
    listed = [(stem, flags) for stem, flags in stems if rules.forbidden in flags]
    return {form for stem, flags in listed for form in (stem, *rules.forms(stem, flags))}


def _notes(affixes: Affixes | None, options: ReadOptions) -> list[str]:
    if affixes is None:
        return ["With no .aff beside it, its fragments and misspellings are kept too."]
    if not options.inflect:
        return [advice("{} would add their inflections.", _INFLECT)]
    if affixes.has_compounds:
        return ["The compounds that its rules allow are not made."]
    return []


def _check_expansion(stems: list[Stem], rules: Affixes, name: str) -> None:
    """Refuse at once a dictionary whose sample shows that it would pass the limit."""
    sampled = sample(stems)
    room = _MARGIN * limits.LIST_ENTRIES * len(sampled) / len(stems)
    for stem, flags in sampled:
        enough_to_overflow = 2 * int(room) + 2  # since a form may come twice
        room -= len(set(islice(rules.forms(stem, flags), enough_to_overflow)))
        if room < 0:
            limit = f"{limits.LIST_ENTRIES:,} entries"
            error = limits.over_limit(f"Inflected, {name}", limit, "inflect")
            error.hint = Message("Leave out {} for its stems.", _INFLECT)
            raise error
