"""The theme: its entries as tiles, in an order whose lengths mirror each other."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ladderdb.core import spelling
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, Reworded, counted, joined, quoted, remedies
from ladderdb.core.speller import Speller
from ladderdb.grids.laying_out.size import SHORTEST_ENTRY, Size

# A shell parts an entry at its spaces, and a page does not.
_USE_QUOTES = "Put quotes round an entry that has spaces"
_LIST_NUMBER = re.compile(r"^\s*\(?\d{1,2}[.)](?!\d)\s*")


class Entry(NamedTuple):
    """A theme entry, as it was typed and as it goes in the grid."""

    typed: str
    tiles: str

    @property
    def length(self) -> int:
        """The cells that it takes."""
        return len(self.tiles)

    def __str__(self) -> str:
        return f"{quoted(self.typed)} ({counted(self.length, 'letter')})"


def unnumbered(typed: Iterable[str]) -> list[str]:
    """Some entries, without the numbers that they have in a pasted list.

    >>> unnumbered(["1. Black cat", "2) 9 lives"])
    ['Black cat', '9 lives']
    """
    return [_LIST_NUMBER.sub("", text) for text in typed]


def read_theme(typed: Iterable[str], speller: Speller, size: Size) -> list[Entry]:
    """The entries in the order given, once it is sure that they can be paired in such a grid."""
    entries = [Entry(text, spelling.squash(speller.tiles(text))) for text in unnumbered(typed)]
    seen = set()
    for entry in entries:
        _check_entry(entry, size)
        if entry.tiles in seen:
            raise _refusal(f"The theme has {quoted(entry.typed)} twice.", "Leave one out.")
        seen.add(entry.tiles)
    _check_number(entries, size)
    _check_pairs(entries, size)
    return entries


def check_letters(theme: Sequence[Entry], alphabet: Collection[str]) -> None:
    """Refuse an entry with a letter that no word has, since nothing could cross it."""
    for entry in theme:
        if lacking := [tile for tile in entry.tiles if tile not in alphabet]:
            cause = f"No allowed word has {quoted(lacking[0])}, so none can cross {entry}."
            raise _refusal(cause, Message("Choose another list with {}.", Option("db")))


def mirrored(entries: Sequence[Entry]) -> list[Entry]:
    """The entries from top to bottom. Each in turn is paired with the last one of its length."""
    waiting = list(entries)
    upper, centre, lower = [], [], []
    while waiting:
        entry = waiting.pop(0)
        if partners := [other for other in waiting if other.length == entry.length]:
            waiting.remove(partners[-1])
            upper.append(entry)
            lower.append(partners[-1])
        else:
            centre.append(entry)
    return [*upper, *centre, *reversed(lower)]


def _refusal(cause: str, hint: str = "") -> InputError:
    return InputError(cause, parameter="entries", hint=hint)


def _check_entry(entry: Entry, size: Size) -> None:
    if signs := [tile for tile in entry.tiles if not spelling.is_letter(tile)]:
        cause = f"{quoted(entry.typed)} has {quoted(signs[0])}, which is not a letter."
        raise _refusal(cause, "Spell it out.")
    if entry.length < SHORTEST_ENTRY:
        cause = f"{entry} is too short: an entry needs {SHORTEST_ENTRY} letters or more."
        remedy = Reworded(_USE_QUOTES, "Lengthen it, or leave it out")
        raise _refusal(cause, Message("{}.", remedy))
    if entry.length > size.width:
        cause = f"{entry} is too long for a grid of {size}."
        hint = remedies(
            f"keep to {size.width} letters", Message("widen the grid with {}", Option("size"))
        )
        raise _refusal(cause, hint)


def _check_number(entries: Sequence[Entry], size: Size) -> None:
    """Each entry needs a row of its own, with another between it and the next."""
    most = (size.height + 1) // 2 if size.height % 2 else size.height // 4 * 2
    if len(entries) > most:
        cause = f"The theme has {len(entries)} entries, and a grid of {size} has room for {most}."
        fewer = Reworded(f"{_USE_QUOTES}, leave some out", "Leave some out")
        hint = remedies(Message("{}", fewer), Message("raise {}", Option("size")))
        raise _refusal(cause, hint)


def _check_pairs(entries: Sequence[Entry], size: Size) -> None:
    """All but one need a partner of their length, and that one must suit the centre row."""
    lengths = Counter(entry.length for entry in entries)
    last_of_length = {entry.length: entry for entry in entries}
    unpaired = [entry for length, entry in last_of_length.items() if lengths[length] % 2]
    central = [entry for entry in unpaired if _can_be_centred(entry, size)]
    odd_ones = [entry for entry in unpaired if entry not in central[-1:]]
    if not odd_ones:
        return
    cause = f"No other entry is left to mirror {' or '.join(map(str, odd_ones))}."
    if central:
        cause += f" The centre row can take only one, such as {central[-1]}."
    raise _refusal(cause, joined("Symmetry needs pairs of one length.", _cure(unpaired, size)))


def _can_be_centred(entry: Entry, size: Size) -> bool:
    return size.height % 2 == 1 and entry.length % 2 == size.width % 2


def _cure(unpaired: Sequence[Entry], size: Size) -> str:
    """A sentence on what length would do."""
    entry = next((one for one in unpaired if not _can_be_centred(one, size)), unpaired[0])
    name, addition = quoted(entry.typed), f"add another of {entry.length}"
    if others := [other.length for other in unpaired if other != entry]:
        nearest = min(others, key=lambda length: abs(length - entry.length))
        return f"Change {name} for an entry of {nearest} letters, or {addition}."
    if size.height % 2 == 0:
        return f"A grid of {size} has no centre row, so leave {name} out or {addition} letters."
    near = (entry.length - 1, entry.length + 1)
    lengths = " or ".join(str(one) for one in near if SHORTEST_ENTRY <= one <= size.width)
    return f"Change {name} for an entry of {lengths} letters for the centre row, or {addition}."
