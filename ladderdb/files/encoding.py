"""From bytes to text, in the encoding that chardet finds or the one that the user names."""

import codecs
import re
from collections.abc import Iterator

from ladderdb.core.errors import InputError
from ladderdb.core.limits import MIB
from ladderdb.core.messages import Message, Option, advice, joined, quoted, remedies

# What chardet may choose from, by the names that reports give. A word list is unlike the prose
# that chardet knows, so more choice means more mistakes. With these it misreads 9% of 16-word
# English lists that have a loan word in cp1252, and with all that it knows, 19%.
_UNICODE = ("UTF-8", "UTF-16", "UTF-16-LE", "UTF-16-BE", "UTF-32", "UTF-32-LE", "UTF-32-BE")
_WINDOWS = tuple(f"Windows-{page}" for page in range(1250, 1256))
_CHOICES = (*_UNICODE, *_WINDOWS, "CP866", "ISO-8859-7", "KOI8-R", "Mac-Roman")
_DATABASE = "application/x-sqlite3"
_NOT_TEXT = {"application/pdf": "a PDF", "application/zip": "an archive inside too many others"}
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"
_OTHER_BREAKS = "\x0b\x0c\x85\u2028\u2029"


def decode(data: bytes | bytearray, name: str, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of the encoding that gave it."""
    encoding = _encoding_of(data, name, encoding)
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cause = f"{name} is not valid {encoding} at line {line:,}."
        rename = Message("name the right encoding with {}", Option("encoding"))
        hint = remedies("mend that line", rename)
        raise InputError(cause, code="unreadable", parameter="encoding", hint=hint) from error


def doubt_about(text: str, name: str, encoding: str) -> str | None:
    """For text that is not Unicode, a note with a word by which to judge the encoding."""
    if _is_unicode(encoding) or not (odd := re.search(r"[^\x00-\x7f]", text)):
        return None
    nearby = text[max(odd.start() - 30, 0) : odd.start() + 30]
    word = next(word for word in re.split(r"[ \t\r\n,;]", nearby) if not word.isascii())
    doubt = advice("If {} looks wrong, name another {}.", quoted(word), Option("encoding"))
    return joined(f"{name} is not Unicode, so it was read as {encoding}.", doubt)


def rough_blocks(data: bytes | bytearray, name: str, encoding: str | None) -> Iterator[str]:
    """The text in blocks that are good enough for counting, and take little memory."""
    # chardet copies what it is given, so a file that may yet be refused shows only its opening.
    encoding = _encoding_of(data, name, encoding, most_bytes=MIB)
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    for at in range(0, len(data), MIB):
        try:
            yield decoder.decode(data[at : at + MIB]).replace("\r", "\n").lstrip("\ufeff")
        except UnicodeError:
            return  # `decode` will say what is wrong


def database_as_text(name: str) -> InputError:
    """The error for a database that was given where text belongs."""
    hint = Message("To use it, give it as {}.", Option("db"))
    return InputError(f"{name} is a database, not a text file.", code="unreadable", hint=hint)


def _encoding_of(
    data: bytes | bytearray, name: str, given: str | None, *, most_bytes: int | None = None
) -> str:
    """The file's encoding. A code page that was given is only for a file that is not Unicode.

    So one choice serves a command that reads an old file and a new one.
    """
    if given and _is_unicode(given):
        return given
    import chardet  # slow to import, and most commands never need it

    reported = {codecs.lookup(choice).name: choice for choice in _CHOICES}
    reported |= {"ascii": "UTF-8", "utf-8-sig": "UTF-8"}
    verdict = chardet.detect(
        bytes(data) if most_bytes is None else data,  # of a bytearray, it would make two copies
        max_bytes=most_bytes or len(data) or 1,
        include_encodings=reported,
        compat_names=False,
    )
    if (found := verdict["encoding"]) is None:
        raise _not_text(name, verdict["mime_type"])
    return given if given and not _is_unicode(found) else reported[found]


def _is_unicode(encoding: str) -> bool:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        cause = f"There is no text encoding called {quoted(encoding)}."
        raise InputError(cause, parameter="encoding") from error
    return codecs.lookup(encoding).name.startswith("utf")


def _not_text(name: str, mime_type: str | None) -> InputError:
    if mime_type == _DATABASE:
        return database_as_text(name)
    kind = _NOT_TEXT.get(mime_type or "", "a binary file")
    hint = "Save its words as plain text, CSV or .xlsx."
    return InputError(f"{name} is {kind}, not text.", code="unreadable", hint=hint)


def visible(text: str) -> str:
    """A text without its invisible marks, and with every kind of line break as a newline."""
    # One search for each mark is many times quicker than a regular expression for them all.
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    for mark in _OTHER_BREAKS:
        text = text.replace(mark, "\n")
    return text
