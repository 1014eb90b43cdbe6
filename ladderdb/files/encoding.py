"""Working out a file's encoding, and refusing when the only reading left is a doubtful one."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator

from ladderdb.core.errors import InputError
from ladderdb.core.limits import MIB
from ladderdb.core.messages import Message, Option, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_NOT_TEXT = {
    b"PK\x03\x04": "an archive inside too many others. Unpack it",
    b"\xd0\xcf\x11\xe0": "an old Office document. Save it as .xlsx, CSV or plain text",
    b"%PDF-": "a PDF. Save its words as plain text",
    b"{\\rtf": "rich text. Save it as plain text",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
# What the letters of other code pages look like in Windows-1252: a symbol inside a word, a
# capital after a small letter, or a run of accented letters.
_MISREAD = re.compile(
    r"[^\W\d_][†‡‰ˆ˜ƒ¢-¬¯±³µ¶¸¹¼-¾×÷]|[‚ƒ†‡ˆ‰¡£¥±³µ¶¹¼-¿×÷][^\W\d_]|[^\W\d_]‚"
    r"|[a-z][À-ÖØ-ÞŠŒŽŸ]|[À-ÿ]{4}"
)
_WESTERN_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíñóúü",
    "áàâãçéêíóôõú",
    "àçèéíïòóúüì",
    "àèéìòù",
    "åäöæøé",
    "áéèëíïóöúü",
    "áæðéíóöøúýþ",
    "äöõüšž",
)
# A word list is unlike the prose that detectors are made for, so their answer is only a suggestion.
_USUAL_ENCODINGS = [
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("iso8859_2", "koi8_r", "mac_roman", "cp850", "cp932", "gb18030", "big5", "cp949"),
]


def decode(data: bytes | bytearray, name: str, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of the encoding that gave it."""
    encoding = _declared(data, name, encoding)
    try:
        text = data.decode(encoding or "UTF-8")
    except UnicodeError as error:
        if encoding:
            raise _invalid(data, name, encoding, error) from error
        return _legacy(data, name, error), "Windows-1252"
    _refuse_binary(text, name)
    return text.removeprefix("\ufeff"), encoding or "UTF-8"


def rough_blocks(data: bytes | bytearray, name: str, encoding: str | None) -> Iterator[str]:
    """The text in blocks that are good enough for counting, and take little memory."""
    decoder = codecs.getincrementaldecoder(_declared(data, name, encoding) or "UTF-8")("replace")
    for at in range(0, len(data), MIB):
        try:
            yield decoder.decode(data[at : at + MIB]).replace("\r", "\n").lstrip("\ufeff")
        except UnicodeError:
            return  # `decode` will say what is wrong


def database_as_text(name: str) -> InputError:
    """The error for a database that was given where text belongs."""
    hint = Message("To use it, give it as {}.", Option("db"))
    return InputError(f"{name} is a database, not a text file.", code="unreadable", hint=hint)


def _declared(data: bytes | bytearray, name: str, encoding: str | None) -> str | None:
    """The encoding that the user or the file's first bytes give, if they give one."""
    if data.startswith(b"SQLite format 3"):
        raise database_as_text(name)
    for magic, kind in _NOT_TEXT.items():
        if data.startswith(magic):
            raise InputError(f"{name} is {kind}.", code="unreadable")
    try:
        "a".encode(encoding or "UTF-8")
    except (LookupError, ValueError) as error:
        cause = f"There is no text encoding called {quoted(encoding)}."
        raise InputError(cause, parameter="encoding") from error
    return encoding or _unicode_form(data)


def _unicode_form(data: bytes | bytearray) -> str | None:
    """The encoding that a byte-order mark declares, or that the zero bytes of UTF-16 betray."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(20 * min(even, odd), len(data[:4096]) // 40):
        return "UTF-16-LE" if odd > even else "UTF-16-BE"
    return None


def _refuse_binary(text: str, name: str) -> None:
    start = text[:65536]
    if "\x00" in text or len(_CONTROL.findall(start)) > max(2, len(start) // 100):
        raise InputError(f"{name} is a binary file, not text.", code="unreadable")


def _invalid(data: bytes | bytearray, name: str, encoding: str, error: UnicodeError) -> InputError:
    line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
    return InputError(
        f"{name} is not valid {encoding} at line {line:,}.",
        code="unreadable",
        parameter="encoding",
        hint=Message("Mend that line, or name the right encoding with {}.", Option("encoding")),
    )


def _legacy(data: bytes | bytearray, name: str, error: UnicodeError) -> str:
    """The text as Windows-1252, which includes Latin-1, if it looks like a Western language."""
    text = data.decode("cp1252", errors="replace")
    _refuse_binary(text, name)
    high_bytes = len(data) - len(text.encode("ascii", errors="ignore"))
    if sum(1 for _ in _UTF8_SEQUENCE.finditer(data)) * 8 > high_bytes:
        raise _invalid(data, name, "UTF-8", error)  # UTF-8 with a damaged or foreign line
    if "\ufffd" not in text and _looks_western(text, high_bytes):
        return text
    from charset_normalizer import from_bytes

    guess = from_bytes(bytes(data[: 2**20]), cp_isolation=_USUAL_ENCODINGS).best()
    likeliest = guess.encoding if guess else "cp1250"
    raise InputError(
        f"{name} is not UTF-8, and does not read well as Windows-1252.",
        code="ambiguous",
        parameter="encoding",
        hint=Message("Name its encoding with {}; {} is a guess.", Option("encoding"), likeliest),
    )


def _looks_western(text: str, high_bytes: int) -> bool:
    if sum(1 for _ in _MISREAD.finditer(text)) * 50 > high_bytes:
        return False
    accented = Counter(re.findall("[ß-öø-ÿœšž]", text.lower()))
    if accented.total() < max(50, len(text) // 300):
        return True  # a few loan words, from any language
    fit = max(sum(accented[letter] for letter in letters) for letters in _WESTERN_ALPHABETS)
    return fit >= 0.95 * accented.total()
