"""The everyday commands beside an installed earlier release, each on a database of its own."""

import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from bench import web
from bench.common import PLAIN, Bench, Measurement, agree, ours, times_its_time, words_of
from bench.grids import GRIDS
from bench.ladders import seeded_pairs

_REQUESTS = 3_000


def release(bench: Bench) -> Iterator[Measurement]:
    if bench.release is None:
        return
    programs = {"ours": ours()[0], "theirs": bench.release}

    def compared(work: str, rounds: int, *arguments: str | Path, db: str) -> Measurement:
        commands = (
            [program, *arguments, "--db", f"{whose}-{db}"] for whose, program in programs.items()
        )
        mine, theirs = bench.time(rounds, *commands)
        if arguments[0] != "ingest":  # which names its own file
            agree(work, words_of(mine), words_of(theirs))
        return work, mine, "the earlier release", theirs, times_its_time(mine, theirs)

    yield compared("`ingest`", 5, "ingest", "web2", db="web2")
    yield compared("`ingest english`", 1, "ingest", "english", db="english")
    yield compared("`solve study sleep`", 101, "solve", "study", "sleep", db="web2")
    pairs = seeded_pairs(bench, 100_000)
    yield compared(
        "`batch --steps-only`, 100,000 pairs", 5, "batch", pairs, "--steps-only", db="web2"
    )
    grid = GRIDS / "themed78.txt"
    yield compared("`fill themed78`", 11, "fill", grid, "--seed", "1", *PLAIN, db="english")
    yield _servers(bench, programs)


def _servers(bench: Bench, programs: dict[str, str | Path]) -> Measurement:
    plain = ("--db", "ours-english", "--no-proper", "--no-phrases", *PLAIN)
    words, chance = words_of(*bench.time(1, ours("crossword", "?????", *plain))), random.Random(1)
    pairs = [chance.sample(words, 2) for _ in range(_REQUESTS)]
    rates: dict[str, list[float]] = {whose: [] for whose in programs}
    for _ in range(3):
        for whose, program in programs.items():
            rates[whose].append(_solves_a_second(program, f"{whose}-english", pairs))
    mine, theirs = (statistics.median(rates[whose]) for whose in programs)
    work = f"`/api/solve`, {web.CLIENTS} clients"
    ratio = f"{mine / theirs:.2f}x its rate"
    return work, f"{mine:,.0f} a second", "the earlier release", f"{theirs:,.0f} a second", ratio


def _solves_a_second(program: str | Path, db: str, pairs: list[list[str]]) -> float:
    with web.serving([program, "serve", "--db", db]) as (address, _):
        began = time.perf_counter()
        failed = web.solve_all(address, pairs)
        return (len(pairs) - failed) / (time.perf_counter() - began)
