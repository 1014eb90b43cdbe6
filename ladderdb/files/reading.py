"""From a file or a stream to its text, within the limit on size."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option
from ladderdb.files import encoding as encodings
from ladderdb.files.containers import unpacked
from ladderdb.files.ledger import note_input
from ladderdb.files.raw import Raw, read_limited
from ladderdb.files.sqlite_file import is_database
from ladderdb.files.user_files import chosen_encoding, tell

Source = str | os.PathLike[str] | BinaryIO
# Given a file's name and its text in blocks, it raises if the file is not worth decoding whole.
SizeCheck = Callable[[str, Iterator[str]], None]


@dataclass(frozen=True)
class Text:
    """A file's text with line ends as newlines. The checksum is of its bytes, unpacked."""

    name: str
    text: str
    encoding: str = "UTF-8"
    sha256: str = ""
    from_sheet: bool = False
    notes: tuple[str, ...] = ()


class SentText(io.BytesIO):
    """What a request has sent in place of a file, under the name that messages give it."""

    known_as = "the text"


def read_raw(
    source: Source,
    member: str | None = None,
    sheet: str | None = None,
    *,
    most: int | None = None,
) -> Raw:
    """The unpacked bytes of a path, of a binary stream, or of standard input for `-`.

    Reading and unpacking stop as soon as there are more than the `most` bytes, which is by
    default the limit on any file.
    """
    name, most = _name_of(source), most or limits.FILE_BYTES

    def beside(suffix: str) -> bytes | bytearray | None:
        is_path = isinstance(source, str | os.PathLike) and source != "-"
        other = Path(str(source)).with_suffix(suffix) if is_path else None
        return read_raw(other).data if other and other.is_file() else None

    with _opened(source, name) as stream:
        raw = Raw(name, read_limited(stream, name, most), beside, most=most)
        raw = unpacked(raw, member, sheet)
    return raw._replace(notes=(*raw.notes, *_unused_parts(raw, member, sheet)))


def decoded(raw: Raw, encoding: str | None = None, check_size: SizeCheck | None = None) -> Text:
    """Some bytes as text."""
    import hashlib

    from_sheet = "sheet" in raw.opened
    given = "UTF-8" if from_sheet else encoding or chosen_encoding()
    if check_size and len(raw.data) > limits.LIST_ENTRIES:  # an entry takes a byte at least
        check_size(raw.name, encodings.rough_blocks(raw.data, raw.name, given))
    text, used = encodings.decode(raw.data, raw.name, given)
    if text.startswith("{\\rtf"):  # which TextEdit saves by default, and chardet rightly calls text
        hint = "Save it as plain text."
        raise InputError(f"{raw.name} is rich text.", code="unreadable", hint=hint)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    doubt = None if given else encodings.doubt_about(text, raw.name, used)
    notes = (*raw.notes, *(tell(doubt) if doubt else ()))
    return Text(raw.name, text, used, hashlib.sha256(raw.data).hexdigest(), from_sheet, notes)


def read_text(source: Source, encoding: str | None = None) -> Text:
    """The text of a source that needs no choice of its parts."""
    return decoded(read_raw(source), encoding)


def _unused_parts(raw: Raw, member: str | None, sheet: str | None) -> Iterator[str]:
    """A note for each choice of a part that the file had no use for."""
    for name, chosen in (("member", member), ("sheet", sheet)):
        if chosen is not None and name not in raw.opened:
            yield Message("Ignoring {}, since {} has none.", Option(name), raw.name)


def _name_of(source: Source) -> str:
    if not isinstance(source, str | os.PathLike):
        return getattr(source, "known_as", "the stream")
    name = "standard input" if source == "-" else str(Path(source))
    return name.encode(errors="replace").decode()


@contextmanager
def _opened(source: Source, name: str) -> Iterator[BinaryIO]:
    try:
        if isinstance(source, str | os.PathLike) and source != "-":
            note_input(path := Path(source))
            if is_database(path):
                raise encodings.database_as_text(name)
            with path.open("rb") as file:
                yield file
        else:
            stream = sys.stdin.buffer if isinstance(source, str) else source
            with suppress(AttributeError, OSError):  # a stream in memory has no descriptor
                note_input(stream.fileno())
            yield stream
    except IsADirectoryError as error:
        hint = "Name the files in it."
        raise InputError(f"{name} is a folder.", code="unreadable", hint=hint) from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise InputError(f"Cannot read {name}: {cause}.", code="unreadable") from error
