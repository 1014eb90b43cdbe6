"""A year's site of all four games, and what a first visit to each game loads."""

import gzip
import json
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from bench.common import Bench, Measurement, ours
from ladderdb.puzzles.catalogue import GAMES
from ladderdb.puzzles.site.day_files import unsealed

_FIRST_DAY = "2027-01-01"
_NAMED_FILE = re.compile(r"""["'(]([\w./-]+\.(?:js|css|svg))["')]""")


def site(bench: Bench) -> Iterator[Measurement]:
    bench.time(1, ours("ingest", "--db", "english"))
    folder = bench.folder / "site"
    year = ours("site", folder, "--from", _FIRST_DAY, "--days", "365", "--seed", "1")
    [timing] = bench.time(1, year)
    yield "`site`, a year of four games", timing, "", "", ""
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
    yield "Its files", f"{size:.1f} MB", "", "", ""
    for game in GAMES:
        names = first_visit(folder, game)
        size = sum(len(gzip.compress((folder / name).read_bytes(), 6)) for name in names) / 1e3
        yield f"A first visit to {game}", f"{size:.0f} KB in {len(names)} files", "", "", ""


def first_visit(folder: Path, game: str) -> set[str]:
    """The files that a browser loads to play one game on the first day."""
    day = f"days/{_FIRST_DAY}-{game}.json"
    content = unsealed(json.loads((folder / day).read_bytes())["sealed"], Path(day).stem)
    data = {"site.json", day, content.get("words_file", day)}
    code = json.loads((folder / "site.json").read_bytes())["code"]
    player = f"puzzles/{code}/kinds/{GAMES[game].folder}/player"
    loaded, waiting = set(), ["index.html", f"{player}.js", f"{player}.css"]
    while waiting:
        if (name := waiting.pop()) not in loaded:
            loaded.add(name)
            waiting += _named_in(folder, name)
    return loaded | data


def _named_in(folder: Path, name: str) -> Iterator[str]:
    """The scripts, styles and pictures that a file refers to."""
    for relative in _NAMED_FILE.findall((folder / name).read_text(encoding="utf-8")):
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
        if (folder / path).is_file():
            yield path
