"""From a file or a stream to its text: decompressing, and keeping to the size limit."""

import io
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.files import encoding as encodings
from ladderdb.files.ledger import note_input
from ladderdb.files.sqlite_file import is_database

Source = str | os.PathLike[str] | BinaryIO
# Given a file's name and its text in blocks, it raises if the file is not worth decoding whole.
SizeCheck = Callable[[str, Iterator[str]], None]

_COMPRESSED = {b"\x1f\x8b": "gzip", b"BZh91AY": "bz2", b"\xfd7zXZ": "lzma"}


@dataclass(frozen=True)
class Text:
    """A file's text with line ends as newlines. The checksum is of its bytes, decompressed."""

    name: str
    text: str
    encoding: str
    sha256: str


def read_text(
    source: Source, encoding: str | None = None, check_size: SizeCheck | None = None
) -> Text:
    """The text of a path, of a binary stream, or of standard input for `-`."""
    import hashlib

    name = _name_of(source)
    with _opened(source, name) as stream:
        data = _read_limited(stream, name)
    data = _decompressed(data, name)
    if check_size and len(data) > limits.LIST_ENTRIES:  # an entry takes a byte at least
        check_size(name, encodings.rough_blocks(data, name, encoding))
    text, used = encodings.decode(data, name, encoding)
    checksum = hashlib.sha256(data).hexdigest()
    del data
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Text(name, text, used, checksum)


def _name_of(source: Source) -> str:
    if not isinstance(source, str | os.PathLike):
        return "the stream"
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


def _read_limited(stream: BinaryIO, name: str) -> bytearray:
    data = bytearray()
    while chunk := stream.read(limits.MIB):
        if isinstance(chunk, str):
            hint = "Open it with 'rb', or use io.BytesIO."
            raise InputError("A stream must be binary.", code="wrong_type", hint=hint)
        data += chunk
        if len(data) > limits.FILE_BYTES:
            raise limits.over_limit(name, f"{limits.FILE_BYTES // limits.MIB} MiB")
    return data


def _decompressed(data: bytearray, name: str) -> bytearray:
    for magic, module in _COMPRESSED.items():
        if data.startswith(magic):
            from lzma import LZMAError

            try:
                with import_module(module).open(io.BytesIO(data)) as stream:
                    return _read_limited(stream, name)
            except (OSError, EOFError, zlib.error, LZMAError) as error:
                cause = f"{name} is a damaged {module} file: {error}."
                raise InputError(cause, code="unreadable") from error
    return data
