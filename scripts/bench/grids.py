"""Filling crossword grids, beside Qxw."""

import json
import os
import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from environment import ROOT
from peers import fill_check

from bench.common import PLAIN, Bench, Measurement, faster, ours, words_of
from bench.timing import Timing, duration, in_turn

GRIDS = ROOT / "tests" / "fixtures" / "grids"
SEEDS = range(1, 10)
HARD_SEEDS = range(1, 6)
GOOD = ("--min-score", "50")
WITHIN_A_MINUTE = ("--db", "scored", "--timeout", "60")


def _words(bench: Bench, db: str, score: int) -> Timing:
    query = f"SELECT word FROM words WHERE score >= {score}"
    return bench.time(1, ours("sql", query, "--db", db, *PLAIN))[0]


def _checked(grid: Path, run: Timing, words: set[str]) -> dict[str, Any]:
    result: dict[str, Any] = json.loads(run.output.read_text(encoding="utf-8"))
    rows = grid.read_text().split()
    if result["status"] == "filled" and (faults := fill_check.faults(rows, result["rows"], words)):
        sys.exit(f"{grid.stem}: {faults}")
    return result


def _is_filled_from(words: set[str], grid: Path, result: dict[str, Any]) -> bool:
    rows = grid.read_text().split()
    return result["status"] == "filled" and not fill_check.faults(rows, result["rows"], words)


def _fill(bench: Bench, grid: Path, seed: int, *options: str) -> Timing:
    command = ours("fill", grid, "--seed", str(seed), "--format", "json", *options)
    return in_turn([command], 1, bench.folder, statuses=(0, 1))[0]


def _deck(bench: Bench, grid: Path) -> Path:
    """Qxw's form of a grid: a line of named cells for each slot."""
    slots = fill_check.slots(grid.read_text().split())
    return bench.file("deck.qxd", (" ".join(f"r{r}c{c}" for r, c in cells) for cells in slots))


def _has_scored_list(bench: Bench) -> bool:
    if bench.scored:
        bench.time(1, ours("ingest", bench.scored, "--db", "scored"))
    else:
        print("fill: the scored list's rows are skipped; give --scored FILE", file=sys.stderr)
    return bool(bench.scored)


def fill(bench: Bench) -> Iterator[Measurement]:
    if _has_scored_list(bench):
        weekdays = sorted(GRIDS.glob("*day-7*.txt"))
        yield from _beside_qxw(bench, weekdays)
        words = set(words_of(_words(bench, "scored", 0)))
        runs = [(g, _fill(bench, g, seed, "--db", "scored")) for g in weekdays for seed in SEEDS]
        results = [_checked(grid, run, words) for grid, run in runs]
        mean = min(one["mean_score"] if one["status"] == "filled" else 0 for one in results)
        slowest = max(run.seconds for _, run in runs)
        result = f"lowest mean score {mean:g}"
        yield "The same with no minimum score", f"slowest {duration(slowest)}", "", "", result
    bench.time(1, ours("ingest", "--db", "english"))
    words = set(words_of(_words(bench, "english", 0)))
    good = set(words_of(_words(bench, "english", 50)))
    for name in ("open5", "open6", "themed78"):
        grid = GRIDS / f"{name}.txt"
        own = [_fill(bench, grid, seed) for seed in range(1, 21)]
        in_time = sum(
            _is_filled_from(good, grid, _checked(grid, run, words)) and run.seconds <= 5
            for run in own
        )
        times = [run.seconds for run in own]
        mine = f"{duration(statistics.median(times))}, slowest {duration(max(times))}"
        result = f"{in_time} of 20 seeds at 50 and up within 5 s"
        yield f"`fill {name}` on `english`", mine, "", "", result


def _beside_qxw(bench: Bench, grids: list[Path]) -> Iterator[Measurement]:
    if not (qxw := shutil.which("qxw", path=f"/usr/games:{os.environ['PATH']}")):
        print("fill: the comparison is skipped; install Debian's qxw", file=sys.stderr)
        return
    listed, gains = _words(bench, "scored", 50), []
    words = set(words_of(listed))
    for grid in grids:
        deck, runs, theirs = _deck(bench, grid), [], []
        for seed in SEEDS:
            runs.append(_fill(bench, grid, seed, "--db", "scored", *GOOD))
            if _checked(grid, runs[-1], words)["status"] != "filled":
                sys.exit(f"{grid.stem} was not filled")
            if seed % 3 == 0:
                theirs += bench.time(1, [qxw, "-b", "-d", listed.output, deck])
        mine, other = (sorted(some, key=lambda run: run.seconds) for some in (runs, theirs))
        middle, their_middle = mine[len(mine) // 2], other[1]
        gains.append(their_middle.seconds / middle.seconds)
        result = f"{faster(1, gains[-1])}; {max(run.megabytes for run in runs):.0f} MB at most"
        yield f"`fill {grid.stem} --min-score 50`", middle, "Qxw", their_middle, result
    yield "Their geometric mean", "", "Qxw", "", faster(1, statistics.geometric_mean(gains))


def hard_fill(bench: Bench) -> Iterator[Measurement]:
    if not _has_scored_list(bench):
        return
    for grid in sorted(GRIDS.glob("hard-*.txt")):
        yield _over_seeds(bench, grid)
    words = set(words_of(_words(bench, "scored", 0)))
    for grid in (GRIDS / "friday-68b.txt", GRIDS / "saturday-64b.txt"):
        run = _fill(bench, grid, 1, *WITHIN_A_MINUTE)
        found = _checked(grid, run, words)
        result = f"{found['status']}, with a mean score of {found['mean_score']}"
        yield f"`fill {grid.stem}`", run, "", "", result


def _over_seeds(bench: Bench, grid: Path) -> Measurement:
    """A hard grid's time depends much on the seed. To save time, two failures end its runs."""
    words = set(words_of(_words(bench, "scored", 50)))
    times, failures = [], 0
    for seed in HARD_SEEDS:
        run = _fill(bench, grid, seed, *WITHIN_A_MINUTE, *GOOD)
        times.append(run.seconds)
        failures += _checked(grid, run, words)["status"] != "filled"
        if failures == 2:
            break
    mine = f"{duration(statistics.median(times))}, slowest {duration(max(times))}"
    result = f"{len(times) - failures} of {len(times)} seeds filled within a minute"
    return f"`fill {grid.stem} --min-score 50`", mine, "", "", result
