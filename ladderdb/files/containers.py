"""Finding the list inside a compressed file, an archive or a workbook."""

import io
import re
import zlib
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePosixPath
from typing import IO

from ladderdb.core.errors import InputError
from ladderdb.core.messages import Message, Option, with_advice
from ladderdb.files.parts import choose_part, some_of
from ladderdb.files.raw import Raw, check_bytes, read_limited

# How each kind of container opens. A compression goes by the name of its module.
_SIGNATURE = re.compile(
    rb"""(?P<gzip>\x1f\x8b) | (?P<bz2>BZh[1-9](?:1AY|\x17rE)) | (?P<lzma>\xfd7zXZ)
    | (?P<zip>PK\x03\x04|PK\x05\x06) | (?P<tar>.{257}ustar[\0\ ])""",
    re.DOTALL | re.VERBOSE,
)
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
# What comes with a list in a download. A name that an ordinary word could begin must match whole,
# or be in capitals: AUTHORS-en is a paper, and authors_words.txt is a list.
_PAPER = re.compile(
    r"""(^|/)(
        \.[^/.] | __MACOSX/
        | read.?me | licen[cs]e | copying | copyright | changelog | makefile
        | (changes|authors|notices?|credits)(\.\w+)?$ | (?-i:CHANGES|AUTHORS|NOTICE|CREDITS)
        | package(-description\.txt|\.json)$
        | hyph_[^/]*\.(dic|tex)$  # a spelling checker's hyphenation patterns
        | th_[^/]*\.(dat|idx)$  # and its thesaurus
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_OTHER_KIND = re.compile(
    r"\.(aff|rst|pdf|html?|xml|xcu|rdf|png|jpe?g|svg|docx?|py|js|ts|sh)$", re.IGNORECASE
)
_DEEPEST = 4


def unpacked(raw: Raw, member: str | None, sheet: str | None) -> Raw:
    """The plain file inside any wrappings. A sheet comes as it would be saved in CSV."""
    for _ in range(_DEEPEST):
        if signature := _SIGNATURE.match(raw.data):
            raw = _unwrapped(raw, str(signature.lastgroup), member, sheet)
    return raw


def _unwrapped(raw: Raw, kind: str, member: str | None, sheet: str | None) -> Raw:
    from lzma import LZMAError
    from tarfile import TarError
    from zipfile import BadZipFile

    try:
        if kind == "zip":
            return _from_zip(raw, member, sheet)
        if kind == "tar":
            return _from_tar(raw, member)
        with import_module(kind).open(io.BytesIO(raw.data)) as stream:
            return raw._replace(data=read_limited(stream, raw.name, raw.most))
    except (OSError, EOFError, ValueError, zlib.error, LZMAError, TarError, BadZipFile) as error:
        cause = f"{raw.name} is a damaged {kind} file: {error}."
        raise InputError(cause, code="unreadable") from error
    except RuntimeError as error:  # a password, or a method that Python lacks
        cause = f"Cannot open {raw.name}: {error}."
        raise InputError(cause, code="unreadable", hint="Unpack it first.") from error


def _from_zip(raw: Raw, member: str | None, sheet: str | None) -> Raw:
    from zipfile import ZipFile

    archive = ZipFile(io.BytesIO(raw.data))
    if "word/document.xml" in archive.namelist() and member is None:
        cause = f"{raw.name} is a Word document."
        raise InputError(cause, code="unreadable", hint="Save it as plain text.")
    if _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
        sizes = {one.filename: one.file_size for one in archive.infolist() if not one.is_dir()}
        return _from_archive(raw, member, sizes, archive.open)
    from ladderdb.files.workbooks import sheet_as_csv  # slow to import, for its worker

    size = sum(one.file_size for one in archive.infolist())
    check_bytes(size, raw.name, raw.most)
    if broken := archive.testzip():  # which also finds a part that is larger than it says
        raise ValueError(f"{broken} cannot be read")
    title, text = sheet_as_csv(raw.name, bytes(raw.data), sheet, unpacked_size=size, most=raw.most)
    return Raw(
        f"{raw.name}:{title}", text, opened=raw.opened | {"sheet"}, notes=raw.notes, most=raw.most
    )


def _from_tar(raw: Raw, member: str | None) -> Raw:
    import tarfile

    archive = tarfile.TarFile(fileobj=io.BytesIO(raw.data))
    files = {one.name.removeprefix("./"): one for one in archive if one.isfile()}
    sizes = {name: one.size for name, one in files.items()}
    return _from_archive(
        raw, member, sizes, lambda name: archive.extractfile(files[name]) or io.BytesIO()
    )


def _from_archive(
    raw: Raw, member: str | None, sizes: dict[str, int], opener: Callable[[str], IO[bytes]]
) -> Raw:
    if "member" in raw.opened:
        member = None  # it named the archive that this one is
    chosen = choose_part(raw.name, "member", member, sizes if member else _lists(raw.name, sizes))
    title = f"{raw.name}:{chosen}".encode(errors="replace").decode()

    def read(name: str) -> bytearray:
        check_bytes(sizes[name], title, raw.most)
        with opener(name) as stream:
            return read_limited(stream, title, raw.most)

    # Read now, so that the archive can go.
    affixes = str(PurePosixPath(chosen).with_suffix(".aff"))
    beside = {".aff": read(affixes)} if affixes in sizes else {}
    used = {chosen, affixes} if chosen.lower().endswith(".dic") else {chosen}
    notes = raw.notes
    if unread := [name for name in sizes if name not in used]:
        passed_over = f"Passed over in {raw.name}: {some_of(unread)}"
        notes += (with_advice(passed_over, "{} chooses another", Option("member")),)
    return Raw(title, read(chosen), beside.get, raw.opened | {"member"}, notes, raw.most)


def _lists(archive: str, sizes: dict[str, int]) -> list[str]:
    """The members that may be lists, by their names. Markdown counts only if nothing else does."""
    filled = [name for name, size in sizes.items() if size]
    likely = [name for name in filled if not _PAPER.search(name) and not _OTHER_KIND.search(name)]
    if filled and not likely:
        cause = f"{archive} has no member with words in it, to judge by name: {some_of(filled)}."
        hint = Message("If one is a list, choose it with {}.", Option("member"))
        raise InputError(cause, code="unreadable", parameter="member", hint=hint)
    return [name for name in likely if not name.lower().endswith(".md")] or likely
