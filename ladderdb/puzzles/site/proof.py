"""One page with every coming day's puzzles, clues and answers, for an editor to read."""

import os
from collections import defaultdict
from datetime import date
from pathlib import Path

from ladderdb.core.errors import InputError
from ladderdb.core.messages import printable
from ladderdb.files.suffixes import check_suffix
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.declaration import GameKind
from ladderdb.puzzles.document import Document, answers_of, words_of
from ladderdb.puzzles.printing.overwriting import page_in
from ladderdb.puzzles.printing.render import environment
from ladderdb.puzzles.site.day_files import Published

# What proof.html writes, by which an earlier proof is known.
_TITLE = "<title>Proof: "


def check_place(proof: Path, folder: Path) -> None:
    """Refuse a proof that would be published, is wrongly named, or replaces other work."""
    # A web server or an upload may follow the links in a site, so what they lead to is published.
    links = [path for path in folder.rglob("*") if path.is_symlink()]
    target = Path(os.path.realpath(proof))
    if any(_is_same(place, top) for place in (target, *target.parents) for top in (folder, *links)):
        cause = f"The proof has every answer, and at {proof} it would be published with the site."
        hint = printable(f"Choose a place outside {folder}.")
        raise InputError(printable(cause), code="conflict", parameter="proof", hint=hint)
    check_suffix(proof, "html", parameter="proof")
    if (earlier := page_in(proof)) is not None and _TITLE not in earlier:
        cause = printable(f"{proof} is not a proof, so it may hold work of yours.")
        hint = "Choose another name."
        raise InputError(cause, code="would_lose_data", parameter="proof", hint=hint)


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        # One is not there yet, and the disk may take no notice of capitals.
        is_new = not one.exists() and not other.exists()
        return is_new and os.path.realpath(one).casefold() == os.path.realpath(other).casefold()


def proof_page(title: str, coming: Published) -> str:
    """The page. A game may draw its puzzle with a `proof.html` in its own folder."""
    days: dict[date, list[tuple[GameKind, Document]]] = defaultdict(list)
    for name, puzzles in coming.items():
        for day, puzzle in puzzles.items():
            days[day].append((GAMES[name], puzzle))
    template = environment().get_template("site/proof.html")
    return template.render(
        title=title, days=sorted(days.items()), answers_of=answers_of, words_of=words_of
    )
