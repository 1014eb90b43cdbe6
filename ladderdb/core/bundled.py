"""The files that ship with the package: the word lists and the migrations."""

from pathlib import Path

DEFAULT_LIST = "web2"
LISTS = {"web2": "dictionary.txt", "modern": "modern.txt"}


def folder(name: str) -> Path:
    """A shipped folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def list_path(name: str) -> Path:
    """The file of a bundled list."""
    return folder("data") / LISTS[name]


def modern_scores() -> dict[str, int]:
    """The SCOWL score of every word of the modern list."""
    fields = list_path("modern").read_text(encoding="utf-8").split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def in_modern(word: str) -> bool:
    """Whether the modern list has the word, without building its database."""
    return f"\n{word}\t" in "\n" + list_path("modern").read_text(encoding="utf-8")
