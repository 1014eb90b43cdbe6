"""Laying out themes. A checker that shares no code with ladderdb passes every grid."""

import json
import statistics
import sys
from collections.abc import Iterator
from typing import Any

from peers import layout_check

from bench.common import PLAIN, Bench, Measurement, ours, words_of
from bench.timing import duration, in_turn

_CLUED_SECONDS = 20


def layout(bench: Bench) -> Iterator[Measurement]:
    if not bench.themes:
        print("layout: skipped; give --themes FILE, with a theme on each line", file=sys.stderr)
        return
    lines = bench.themes.read_text(encoding="utf-8").lower().splitlines()
    themes = [line.split() for line in lines if line.strip()]
    if bench.scored:
        bench.time(1, ours("ingest", bench.scored, "--db", "scored"))
        yield from _measured(bench, themes, "scored", min_score=50)
    else:
        print("layout: the scored list's rows are skipped; give --scored FILE", file=sys.stderr)
    bench.time(1, ours("ingest", "--db", "english"))
    yield from _measured(bench, themes, "english", min_score=0)
    yield from _measured(bench, themes, "english", min_score=0, clued=True)


def _measured(
    bench: Bench, themes: list[list[str]], db: str, *, min_score: int, clued: bool = False
) -> Iterator[Measurement]:
    """How many themes are laid out and how soon, and then how good their grids are."""
    query = f"SELECT word FROM words WHERE score >= {min_score}"
    words = set(words_of(bench.time(1, ours("sql", query, "--db", db, *PLAIN))[0]))
    options = ["--db", db, *(["--min-score", str(min_score)] if min_score else [])]
    if clued:
        options += ["--clued", "--timeout", str(_CLUED_SECONDS)]
    times, filled = [], []
    for theme in themes:
        command = ours("grid", "layout", *theme, *options, "--seed", "1", "--format", "json")
        [run] = in_turn([command], 1, bench.folder, statuses=(0, 1))
        times.append(run.seconds)
        result = json.loads(run.output.read_text(encoding="utf-8"))
        if result["status"] == "filled":
            if faults := layout_check.faults(result["rows"], theme, words):
                sys.exit(f"{' '.join(theme)}: {faults}")
            if clued and (unclued := _unclued_fill(result)):
                sys.exit(f"{' '.join(theme)}: no clue for {unclued}")
            filled.append(result)
    mine = f"{duration(statistics.median(times))}, slowest {duration(max(times))}"
    yield f"`grid layout {' '.join(options)}`", mine, "", "", f"{len(filled)} of {len(themes)}"
    if filled:
        yield "Those grids", "", "", "", _quality(filled)


def _unclued_fill(result: dict[str, Any]) -> list[str]:
    return [
        entry["word"]
        for entry in result["entries"]
        if not entry["given"]
        and f"{entry['number']}{entry['direction'][0].upper()}" not in result["clues"]
    ]


def _quality(filled: list[dict[str, Any]]) -> str:
    blocks = statistics.median("".join(result["rows"]).count("#") for result in filled)
    threes = statistics.median(
        sum(len(entry["word"]) == 3 for entry in result["entries"]) for result in filled
    )
    scores = [e["score"] for result in filled for e in result["entries"] if not e["given"]]
    common = sum(score >= 50 for score in scores) / len(scores)
    shape = f"medians of {blocks:g} blocks and {threes:g} three-letter words"
    return f"{shape}; {common:.0%} of the fill at 50 and up"
