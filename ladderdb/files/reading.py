"""From a file or a stream to its text: decompressing, and keeping to the size limit."""

import io
import os
import sys
import zlib
from contextlib import ExitStack
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from ladderdb.core import limits
from ladderdb.core.errors import InputError
from ladderdb.files.encoding import decode

Source = str | os.PathLike[str] | BinaryIO

_CHUNK = 2**20
_COMPRESSED = {b"\x1f\x8b": "gzip", b"BZh91AY": "bz2", b"\xfd7zXZ": "lzma"}


@dataclass(frozen=True)
class Text:
    """A file's text with line ends as newlines. The checksum is of its bytes, decompressed."""

    name: str
    text: str
    encoding: str
    sha256: str


def source_path(source: Source) -> Path | None:
    """The path of a source, unless it is a stream or `-`."""
    return Path(source) if isinstance(source, str | os.PathLike) and source != "-" else None


def read_text(source: Source, encoding: str | None = None) -> Text:
    """The text of a path, of a binary stream, or of standard input for `-`."""
    import hashlib

    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        raise InputError(
            "A source is a path or a binary stream. For text in memory, use io.BytesIO."
        )
    path = source_path(source)
    name = str(path) if path else "standard input" if source == "-" else "the stream"
    name = name.encode(errors="replace").decode()
    try:
        with ExitStack() as stack:
            if path:
                stream: BinaryIO = stack.enter_context(path.open("rb"))
            else:
                stream = sys.stdin.buffer if isinstance(source, str | os.PathLike) else source
            data = _read_limited(stream, name)
    except IsADirectoryError as error:
        raise InputError(f"{name} is a folder. Name the files in it.") from error
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror or error}.") from error
    data = _decompressed(data, name)
    text, used = decode(data, name, encoding)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Text(name, text, used, hashlib.sha256(data).hexdigest())


def _read_limited(stream: BinaryIO, name: str) -> bytearray:
    data = bytearray()
    while chunk := stream.read(_CHUNK):
        if isinstance(chunk, str):
            raise InputError("A stream must be binary: open it with 'rb', or use io.BytesIO.")
        data += chunk
        if len(data) > limits.FILE_BYTES:
            raise InputError(f"{name} is over the limit of {limits.FILE_BYTES // 2**20} MiB.")
    return data


def _decompressed(data: bytearray, name: str) -> bytearray:
    for magic, module in _COMPRESSED.items():
        if data.startswith(magic):
            from lzma import LZMAError

            try:
                with import_module(module).open(io.BytesIO(data)) as stream:
                    return _read_limited(stream, name)
            except (OSError, EOFError, zlib.error, LZMAError) as error:
                raise InputError(f"{name} is a damaged {module} file: {error}.") from error
    return data
