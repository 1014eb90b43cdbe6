"""Many ladders at once."""

import csv
import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bench.common import (
    PLAIN,
    WEB2,
    Bench,
    Measurement,
    agree,
    faster,
    ours,
    peer,
    times_its_time,
    words_of,
)
from bench.timing import Timing, duration


def steps_of(timing: Timing) -> Iterator[tuple[str, str, str]]:
    with timing.output.open(encoding="utf-8", newline="") as file:
        yield from ((row["start"], row["end"], row["steps"]) for row in csv.DictReader(file))


def seeded_pairs(bench: Bench, count: int) -> Path:
    """Seeded pairs: a length of 4, 5 or 6, then two of its words, all uniformly."""
    listed = bench.time(1, *(ours("crossword", "?" * n, *PLAIN) for n in (4, 5, 6)))
    lengths, chance = list(map(words_of, listed)), random.Random(1)
    pairs = (",".join(chance.sample(chance.choice(lengths), 2)) for _ in range(count))
    return bench.file(f"pairs-{count}.csv", pairs)


def _beside_igraph(work: str, mine: Timing, theirs: Timing) -> Measurement:
    ours_spent, they_spent = (duration(one.processor_seconds) for one in (mine, theirs))
    result = faster(mine.seconds, theirs.seconds)
    return work, mine, "igraph", theirs, f"{result}; processor time {ours_spent} to {they_spent}"


def options(bench: Bench) -> Iterator[Measurement]:
    pairs, moves = seeded_pairs(bench, 20_000), ("--moves", "change,add-remove")
    mine, base = bench.time(5, ours("batch", pairs, *moves), ours("batch", pairs))
    work = f"`batch {' '.join(moves)}`, 20,000 pairs"
    yield work, mine, "the plain run", base, times_its_time(mine, base)
    [theirs] = bench.time(1, peer("graph_batch", WEB2, pairs, "igraph", "ladders", "add-remove"))
    agree("batch add-remove", steps_of(mine), steps_of(theirs))
    yield _beside_igraph(work, mine, theirs)
    puzzle = ours("puzzle", "--seed", "1", "--db", "default")
    mine, base = bench.time(21, [*puzzle, *moves], puzzle)
    yield f"`puzzle {' '.join(moves)}`", mine, "the plain run", base, times_its_time(mine, base)
    chosen = "SELECT word FROM words ORDER BY id * 2654435761 % 4294967296 LIMIT 20000"
    [avoided] = bench.time(1, ours("sql", chosen, *PLAIN))
    many = [*puzzle, "--count", "100"]
    mine, base = bench.time(21, [*many, "--avoid", f"@{avoided.output}"], many)
    work = "`puzzle --count 100`, 20,000 words avoided"
    yield work, mine, "none avoided", base, times_its_time(mine, base)
    yield _marking(bench)


def _marking(bench: Bench) -> Measurement:
    [solved] = bench.time(1, ours("batch", seeded_pairs(bench, 10_000)))
    with solved.output.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["ladder"]][:5_000]
    ladders = bench.file("ladders.txt", (row["ladder"] for row in rows))
    ends = bench.file("ends.csv", (f"{row['start']},{row['end']}" for row in rows))
    check = ours("check", "--file", ladders, "--format", "csv")
    mine, base = bench.time(9, check, ours("batch", ends))
    with mine.output.open(encoding="utf-8", newline="") as file:
        agree("check", (row["par"] for row in csv.DictReader(file)), (row["steps"] for row in rows))
    work = "`check --file`, 5,000 ladders"
    return work, mine, "`batch` of their ends", base, times_its_time(mine, base)


def batch(bench: Bench) -> Iterator[Measurement]:
    pairs = seeded_pairs(bench, 100_000)
    for wanted, flags in (("steps", ["--steps-only"]), ("ladders", [])):
        igraph = peer("graph_batch", WEB2, pairs, "igraph", wanted)
        mine, theirs = bench.time(5, ours("batch", pairs, *flags), igraph)
        agree(f"batch {wanted}", steps_of(mine), steps_of(theirs))
        work = f"`{' '.join(['batch', *flags])}`, 100,000 pairs"
        yield _beside_igraph(work, mine, theirs)
    sample = seeded_pairs(bench, 2_000)
    mine, theirs = bench.time(
        3, ours("batch", sample), peer("graph_batch", WEB2, sample, "networkx", "ladders")
    )
    agree("batch sample", steps_of(mine), steps_of(theirs))
    yield "`batch`, 2,000 pairs", mine, "networkx", theirs, faster(mine.seconds, theirs.seconds)
    mine, base = bench.time(3, ours("batch", seeded_pairs(bench, 1_000_000)), ours("batch", pairs))
    agree("batch million", islice(steps_of(mine), 100_000), steps_of(base))
    result = times_its_time(mine, base)
    yield "`batch`, 1,000,000 pairs", mine, "100,000 pairs", base, result
