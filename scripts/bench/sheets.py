"""Worksheets from a spelling list of 20 words."""

import random
import statistics
from collections.abc import Iterator

from bench.common import Bench, Measurement, ours
from bench.timing import duration
from ladderdb.core import word_book
from ladderdb.puzzles.catalogue import SHEETS

_LISTS, _WORDS = 9, 20


def sheets(bench: Bench) -> Iterator[Measurement]:
    bench.time(1, ours("ingest", "--db", "english"))
    words = sorted(word for word in word_book.childrens_words() if len(word) > 2)
    lists = [
        bench.file(f"spelling-{seed}.txt", random.Random(seed).sample(words, _WORDS))
        for seed in range(_LISTS)
    ]
    for kind in ("week", *SHEETS):
        sheet = ours("worksheet", kind, "--kids", "--output", bench.folder / "sheet.html")
        commands = ([*sheet, "--words", file, "--seed", file.stem[-1]] for file in lists)
        times = [timing.seconds for timing in bench.time(1, *commands)]
        mine = f"{duration(statistics.median(times))}, slowest {duration(max(times))}"
        yield f"`worksheet {kind}`", mine, "", "", ""
