"""Run ladderdb and its peers in turn, check that they agree, and print a table of the ratios.

A second table times every command at the command line, in Python and on its route.
docs/benchmarks.md gives the method. Run it in the development environment, on a quiet machine.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path

from bench import (
    features,
    grids,
    in_process,
    ladders,
    layout,
    lists,
    longer,
    paths,
    release,
    site,
    structure,
    web,
    words,
)
from bench.common import Bench

COMPARISONS = (
    words.queries,
    lists.ingest,
    ladders.batch,
    ladders.options,
    longer.longer_ladders,
    paths.paths,
    words.boggle,
    words.anagram,
    site.site,
    lists.size,
    lists.refusals,
    structure.analyse,
    release.release,
    # A child's peak memory starts at this process's, which these make larger.
    grids.fill,
    grids.hard_fill,
    layout.layout,
    web.serve,
    in_process.in_process,
)

# Each table's headings, and the sections that give its rows.
TABLES: dict[tuple[str, ...], Sequence[Callable[[Bench], Iterable[Sequence[object]]]]] = {
    ("Work", "ladderdb", "Beside", "Its figures", "Result"): COMPARISONS,
    features.HEADINGS: [features.features],
}


def print_row(cells: Sequence[object]) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def main() -> None:
    names = [section.__name__ for sections in TABLES.values() for section in sections]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    for option in ("--enable2k", "--scored", "--release", "--themes"):
        parser.add_argument(option, type=lambda path: Path(path).resolve(), metavar="FILE")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(
            Path(folder),
            enable2k=options.enable2k,
            scored=options.scored,
            release=options.release,
            themes=options.themes,
        )
        for headings, sections in TABLES.items():
            if chosen := [section for section in sections if section.__name__ in options.only]:
                print_row(headings)
                print(f"|{'---|' * len(headings)}")
                for row in chain.from_iterable(section(bench) for section in chosen):
                    print_row(row)
                print()


if __name__ == "__main__":
    main()
