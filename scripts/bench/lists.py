"""Ingesting lists, and refusing those past a limit."""

import sys
from collections.abc import Iterator
from itertools import chain, islice, product
from pathlib import Path
from string import ascii_lowercase

from bench.common import (
    PLAIN,
    WEB2,
    Bench,
    Measurement,
    agree,
    faster,
    megabytes,
    ours,
    peer,
    times_its_time,
    words_of,
)
from bench.timing import in_turn

POLISH = Path("/usr/share/dict/polish")


def ingest(bench: Bench) -> Iterator[Measurement]:
    mine, theirs = bench.time(5, ours("ingest"), peer("networkx_graph", WEB2))
    [counts] = bench.time(1, ours("sql", "SELECT sum(words), sum(edges) FROM length_stats", *PLAIN))
    agree("ingest", words_of(counts), words_of(theirs))
    yield "`ingest`", mine, "networkx", theirs, faster(mine.seconds, theirs.seconds)
    size = megabytes("default")
    yield "Its file", f"{size:.1f} MB", "", "", ""


def size(bench: Bench) -> Iterator[Measurement]:
    dense = bench.file("dense.txt", map("".join, product(ascii_lowercase, repeat=4)))
    lists = [("all 456,976 four-letter strings", dense, "aaaa", "zzzz")]
    if POLISH.exists():
        with POLISH.open(encoding="utf-8") as file:
            part = bench.file("polish.txt", map(str.rstrip, islice(file, 2_400_000)))
        mine, base = bench.time(3, ours("ingest", part, "--db", "large"), ours("ingest"))
        result = times_its_time(mine, base)
        yield "`ingest`, 2.4 million Polish words", mine, "`web2`", base, result
        lists.append(("all 4.3 million Polish words", POLISH, "kochany", "pisarze"))
    else:
        print("size: Polish skipped; install Debian's wpolish", file=sys.stderr)
    for name, path, start, end in lists:
        [built] = bench.time(1, ours("ingest", path, "--db", "large"))
        size = megabytes("large")
        yield f"`ingest`, {name}", built, "", "", f"a file of {size:,.0f} MB"
        [solved] = bench.time(5, ours("solve", start, end, "--db", "large", *PLAIN))
        yield (
            f"`solve {start} {end}` on it",
            solved,
            "",
            "",
            f"{len(words_of(solved)) - 1} steps",
        )


def refusals(bench: Bench) -> Iterator[Measurement]:
    words = map("".join, islice(product(ascii_lowercase, repeat=6), 11_500_000))
    entries = bench.file("many.json", chain("[", (f'"{word}",' for word in words), ['""]']))
    with (line := bench.folder / "line.txt").open("wb") as file:
        file.writelines(b"a" * 2**20 for _ in range(500))
    doubling = "WITH r(s) AS (SELECT 'a' UNION ALL SELECT s || s FROM r) SELECT length(s) FROM r"
    stuck = "SELECT instr(printf('%.*c', 3e7, 'a'), printf('%.*c', 1e7, 'a') || 'b')"
    for work, command in (
        ("Refusing 11.5 million JSON entries", ours("ingest", entries)),
        ("Refusing one line of 500 MiB", ours("ingest", line)),
        ("`sql --timeout 1`, doubling a string", ours("sql", doubling, "--timeout", "1")),
        ("`sql --timeout 1`, stuck in `instr`", ours("sql", stuck, "--timeout", "1")),
    ):
        [mine] = in_turn([command], 3, bench.folder, statuses=[2])
        yield work, mine, "", "", ""
