"""Carry the word book's judgements into the list `english`. Run it after editing the book."""

from english.book import files_with_book
from environment import ROOT


def main() -> None:
    for name, text in files_with_book().items():
        (ROOT / "data" / name).write_bytes(text.encode())


if __name__ == "__main__":
    main()
