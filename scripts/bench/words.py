"""Finding words, and Boggle."""

import os
import shutil
import sys
import zlib
from collections.abc import Iterator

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
from bench.timing import Command, Timing

BOARD = "pers/latg/sine/ters"


def queries(bench: Bench) -> Iterator[Measurement]:
    solve = ours("solve", "study", "sleep")
    commands = [
        solve,
        ours("crossword", "ab--rd"),
        ours("crossword", "--ple"),
        ours("builder", "ancht"),
    ]
    floor, plain, *timings = bench.time(
        101, peer("empty_typer"), peer("plain_solve", WEB2, "study", "sleep"), *commands
    )
    agree("solve", [words_of(timings[0]).index("sleep") // 2], [len(words_of(plain)) - 1])
    result = faster(timings[0].seconds, plain.seconds)
    yield "`solve study sleep`", timings[0], "plain script", plain, result
    for command, mine in zip(commands, timings, strict=True):
        work = " ".join(map(str, command[1:]))
        yield (
            f"`{work}`",
            mine,
            "empty Typer app",
            floor,
            times_its_time(mine, floor),
        )
    grep: Command = ["grep", "-x", "ab..rd", bench.word_file("default")]
    mine, theirs = bench.time(21, ours("crossword", "ab--rd", *PLAIN), grep)
    agree("crossword", words_of(mine), words_of(theirs))
    yield "`crossword ab--rd`", mine, "grep", theirs, faster(mine.seconds, theirs.seconds)


def boggle(bench: Bench) -> Iterator[Measurement]:
    if not bench.enable2k:
        print("boggle: skipped; give --enable2k FILE", file=sys.stderr)
        return
    bench.time(1, ours("ingest", bench.enable2k, "--db", "enable"))
    solve = ours("boggle", "solve", BOARD, "--db", "enable")
    mine, theirs = bench.time(21, solve, peer("plain_boggle", bench.enable2k, BOARD))
    agree("boggle", words_of(bench.time(1, [*solve, *PLAIN])[0]), words_of(theirs))
    yield (
        "`boggle solve`, ENABLE2K",
        mine,
        "plain script",
        theirs,
        faster(mine.seconds, theirs.seconds),
    )


def anagram(bench: Bench) -> Iterator[Measurement]:
    if not (an := shutil.which("an", path=f"/usr/games:{os.environ['PATH']}")):
        print("anagram: skipped; install Debian's an", file=sys.stderr)
        return
    name, words = "williamshakespeare", bench.word_file("default")
    mine, theirs = bench.time(
        3,
        ours("anagram", name, "--max-words", "3", "--limit", "0", *PLAIN),
        [an, "-d", words, "-l", "3", name],
    )

    def digest(timing: Timing) -> Iterator[int]:
        """The count and a sum of the phrases, whatever their order and their words' order."""
        with timing.output.open("rb") as file:
            sums = [zlib.crc32(b" ".join(sorted(line.split()))) for line in file]
        return iter((len(sums), sum(sums)))

    agree("anagram", digest(mine), digest(theirs))
    yield (
        f"`anagram {name}`, all of up to 3 words",
        mine,
        "`an`",
        theirs,
        faster(mine.seconds, theirs.seconds),
    )
