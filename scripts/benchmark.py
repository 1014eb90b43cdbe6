"""Run ladderdb and its peers in turn, check that they agree, and print a table of the ratios.

docs/benchmarks.md gives the method. Run it in the development environment, on a quiet machine.
"""

import argparse
import csv
import os
import random
import shutil
import statistics
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, product, zip_longest
from pathlib import Path
from string import ascii_lowercase

from environment import ROOT
from timing import Command, Timing, duration, in_turn

import ladderdb

WEB2 = ROOT / "data" / "dictionary.txt"
POLISH = Path("/usr/share/dict/polish")
BOARD = "pers/latg/sine/ters"
PLAIN = ("--format", "plain")

# Each query's results on modern, and the time of Umiaq 0.5.0's WebAssembly build as a whole
# process, in multiples of the empty Typer app's. It is not run here.
UMIAQ = {
    "l.......v": (1, 9),
    "/triangle": (5, 7),
    "A~A": (19, 16),
    "A;~A": (658, 14),
    "AkB;AlB": (199, 9),
    "AB;BA;|A|=2;|B|=2;!=AB": (80, 8),
    "AB;BA": (1_731, 74),
    "Atime;Btime;AB": (32, 70),
    "A~B;B~A;|A|=3;|B|=3": (49, 12),
    "ABC;CBA;|A|=1;|C|=1;!=AC": (586, 21),
}

Row = tuple[str, object, str, object, str]


def ours(*arguments: str | Path) -> Command:
    return [Path(sys.executable).with_name("ladderdb"), *arguments]


def peer(name: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-m", f"peers.{name}", *arguments]


def faster(mine: float, theirs: float, target: float | None = None) -> str:
    ratio = theirs / mine
    verdict = f"{ratio:.2f}x faster" if ratio >= 1 else f"{1 / ratio:.2f}x slower"
    return verdict + (f" (target {target:g}x: {met(ratio >= target)})" if target else "")


def within(mine: Timing, base: Timing, most: float) -> str:
    ratio = mine.seconds / base.seconds
    return f"{ratio:.2f}x its time (at most {most:g}x: {met(ratio <= most)})"


def under(megabytes: float, most: int) -> str:
    return f"at most {most:,} MB: {met(megabytes <= most)}"


def met(reached: bool) -> str:
    return "met" if reached else "MISSED"


def agree(work: str, mine: Iterable[object], theirs: Iterable[object]) -> None:
    """Stop unless the answers are the same, and print their checksum."""
    checksum = 0
    for one, other in zip_longest(mine, theirs):
        if one != other:
            sys.exit(f"{work}: ladderdb gave {one!r} but its peer {other!r}")
        checksum = zlib.crc32(repr(one).encode(), checksum)
    print(f"{work}: answers agree, checksum {checksum:08x}", file=sys.stderr)


def _megabytes(db: str) -> float:
    return ladderdb.database_path(db).stat().st_size / 1e6


def words_of(timing: Timing) -> list[str]:
    return timing.output.read_text(encoding="utf-8").split()


def steps_of(timing: Timing) -> Iterator[tuple[str, str, str]]:
    with timing.output.open(encoding="utf-8", newline="") as file:
        yield from ((row["start"], row["end"], row["steps"]) for row in csv.DictReader(file))


class Benchmark:
    """Each public method is a section, which yields (work, ours, peer, theirs, result)."""

    def __init__(self, folder: Path, enable2k: Path | None) -> None:
        self._folder, self._enable2k = folder, enable2k
        # A new home, so that finding the data folder costs what it costs a user.
        os.environ["HOME"] = str(folder)
        for name in ("XDG_DATA_HOME", "LADDERDB_DB", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)
        self._time(1, ours("ingest"))

    def _time(self, rounds: int, *commands: Command) -> list[Timing]:
        return in_turn(commands, rounds, self._folder)

    def _file(self, name: str, lines: Iterable[str]) -> Path:
        with (self._folder / name).open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)
        return self._folder / name

    def _word_file(self, db: str) -> Path:
        [listed] = self._time(1, ours("sql", "SELECT word FROM words", "--db", db, *PLAIN))
        return listed.output

    def queries(self) -> Iterator[Row]:
        solve = ours("solve", "study", "sleep")
        commands = [
            solve,
            ours("crossword", "ab--rd"),
            ours("crossword", "--ple"),
            ours("builder", "ancht"),
        ]
        floor, plain, *timings = self._time(
            41, peer("empty_typer"), peer("plain_solve", WEB2, "study", "sleep"), *commands
        )
        agree("solve", [words_of(timings[0]).index("sleep") // 2], [len(words_of(plain)) - 1])
        result = faster(timings[0].seconds, plain.seconds, 1.25)
        yield "`solve study sleep`", timings[0], "plain script", plain, result
        for command, mine in zip(commands, timings, strict=True):
            work = " ".join(map(str, command[1:]))
            yield f"`{work}`", mine, "empty Typer app", floor, within(mine, floor, 1.5)
        grep: Command = ["grep", "-x", "ab..rd", self._word_file("default")]
        mine, theirs = self._time(21, ours("crossword", "ab--rd", *PLAIN), grep)
        agree("crossword", words_of(mine), words_of(theirs))
        yield "`crossword ab--rd`", mine, "grep", theirs, faster(mine.seconds, theirs.seconds)

    def find(self) -> Iterator[Row]:
        self._time(1, ours("ingest", "--db", "modern"), ours("ingest", "--db", "english"))
        commands = [
            ours("find", query, "--db", "modern", "--limit", "0", *PLAIN) for query in UMIAQ
        ]
        floor, *timings = self._time(7, peer("empty_typer"), *commands)
        gains = []
        for (query, (count, multiple)), mine in zip(UMIAQ.items(), timings, strict=True):
            agree(query, [len(mine.output.read_text(encoding="utf-8").splitlines())], [count])
            gains.append(multiple * floor.seconds / mine.seconds)
            result = f"{faster(1, gains[-1], 1)}; {under(mine.megabytes, 300)}"
            work = "`find '{}'`".format(query.replace("|", "\\|"))
            yield work, mine, "Umiaq", f"{multiple}x the Typer app", result
        mean = faster(1, statistics.geometric_mean(gains), 3)
        yield "Their geometric mean", "", "Umiaq", "", mean
        clue = ("--clue", "Large African mammal", "--db", "english")
        floor, crossed, bare = self._time(
            11,
            peer("empty_typer"),
            ours("crossword", "?l??h???", *clue),
            ours("crossword", "?" * 8, *clue),
        )
        yield (
            "`crossword ?l??h??? --clue`",
            crossed,
            "empty Typer app",
            floor,
            within(crossed, floor, 3),
        )
        yield "`crossword ???????? --clue`", bare, "", "", ""
        [opener] = self._time(5, ours("wordle"))
        yield "`wordle`, the opener on `english`", opener, "", "", ""

    def ingest(self) -> Iterator[Row]:
        mine, theirs = self._time(5, ours("ingest"), peer("networkx_graph", WEB2))
        [counts] = self._time(
            1, ours("sql", "SELECT sum(words), sum(edges) FROM length_stats", *PLAIN)
        )
        agree("ingest", words_of(counts), words_of(theirs))
        yield "`ingest`", mine, "networkx", theirs, faster(mine.seconds, theirs.seconds, 2)
        size = _megabytes("default")
        yield "Its file", f"{size:.1f} MB", "", "", under(size, 50)
        mine, base = self._time(5, ours("ingest", "--db", "english"), ours("ingest"))
        yield "`ingest english`", mine, "the default list", base, within(mine, base, 4)

    def _pairs(self, count: int) -> Path:
        """Seeded pairs: a length of 4, 5 or 6, then two of its words, all uniformly."""
        listed = self._time(1, *(ours("crossword", "?" * n, *PLAIN) for n in (4, 5, 6)))
        lengths, chance = list(map(words_of, listed)), random.Random(1)
        pairs = (",".join(chance.sample(chance.choice(lengths), 2)) for _ in range(count))
        return self._file(f"pairs-{count}.csv", pairs)

    def batch(self) -> Iterator[Row]:
        pairs = self._pairs(100_000)
        for wanted, flags, target in (("steps", ["--steps-only"], 5), ("ladders", [], 2)):
            igraph = peer("graph_batch", WEB2, pairs, "igraph", wanted)
            mine, theirs = self._time(5, ours("batch", pairs, *flags), igraph)
            agree(f"batch {wanted}", steps_of(mine), steps_of(theirs))
            work = f"`{' '.join(['batch', *flags])}`, 100,000 pairs"
            yield work, mine, "igraph", theirs, faster(mine.seconds, theirs.seconds, target)
        sample = self._pairs(2_000)
        mine, theirs = self._time(
            3, ours("batch", sample), peer("graph_batch", WEB2, sample, "networkx", "ladders")
        )
        agree("batch sample", steps_of(mine), steps_of(theirs))
        yield "`batch`, 2,000 pairs", mine, "networkx", theirs, faster(mine.seconds, theirs.seconds)
        mine, base = self._time(3, ours("batch", self._pairs(1_000_000)), ours("batch", pairs))
        agree("batch million", islice(steps_of(mine), 100_000), steps_of(base))
        result = f"{within(mine, base, 10)}; {under(mine.megabytes, 500)}"
        yield "`batch`, 1,000,000 pairs", mine, "100,000 pairs", base, result

    def boggle(self) -> Iterator[Row]:
        if not self._enable2k:
            print("boggle: skipped; give --enable2k FILE", file=sys.stderr)
            return
        self._time(1, ours("ingest", self._enable2k, "--db", "enable"))
        solve = ours("boggle", "solve", BOARD, "--db", "enable")
        mine, theirs = self._time(21, solve, peer("plain_boggle", self._enable2k, BOARD))
        agree("boggle", words_of(self._time(1, [*solve, *PLAIN])[0]), words_of(theirs))
        yield (
            "`boggle solve`, ENABLE2K",
            mine,
            "plain script",
            theirs,
            faster(mine.seconds, theirs.seconds, 2),
        )

    def anagram(self) -> Iterator[Row]:
        if not (an := shutil.which("an", path=f"/usr/games:{os.environ['PATH']}")):
            print("anagram: skipped; install Debian's an", file=sys.stderr)
            return
        name, words = "williamshakespeare", self._word_file("default")
        mine, theirs = self._time(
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
        [first] = self._time(5, ours("anagram", "Arnold Schwarzenegger", "--max-words", "4"))
        yield "`anagram`, 20 letters, first 1,000 of up to 4 words", first, "", "", ""

    def size(self) -> Iterator[Row]:
        dense = self._file("dense.txt", map("".join, product(ascii_lowercase, repeat=4)))
        lists = [("all 456,976 four-letter strings", dense, "aaaa", "zzzz")]
        if POLISH.exists():
            with POLISH.open(encoding="utf-8") as file:
                part = self._file("polish.txt", map(str.rstrip, islice(file, 2_400_000)))
            mine, base = self._time(3, ours("ingest", part, "--db", "large"), ours("ingest"))
            result = f"{within(mine, base, 15)}; {under(mine.megabytes, 2000)}"
            yield "`ingest`, 2.4 million Polish words", mine, "the default list", base, result
            lists.append(("all 4.3 million Polish words", POLISH, "kochany", "pisarze"))
        else:
            print("size: Polish skipped; install Debian's wpolish", file=sys.stderr)
        for name, path, start, end in lists:
            [built] = self._time(1, ours("ingest", path, "--db", "large"))
            size = _megabytes("large")
            yield f"`ingest`, {name}", built, "", "", f"a file of {size:,.0f} MB"
            [solved] = self._time(5, ours("solve", start, end, "--db", "large", *PLAIN))
            yield (
                f"`solve {start} {end}` on it",
                solved,
                "",
                "",
                f"{len(words_of(solved)) - 1} steps",
            )

    def refusals(self) -> Iterator[Row]:
        words = map("".join, islice(product(ascii_lowercase, repeat=6), 11_500_000))
        entries = self._file("many.json", chain("[", (f'"{word}",' for word in words), ['""]']))
        with (line := self._folder / "line.txt").open("wb") as file:
            file.writelines(b"a" * 2**20 for _ in range(500))
        doubling = (
            "WITH r(s) AS (SELECT 'a' UNION ALL SELECT s || s FROM r) SELECT length(s) FROM r"
        )
        stuck = "SELECT instr(printf('%.*c', 3e7, 'a'), printf('%.*c', 1e7, 'a') || 'b')"
        for work, command, seconds in (
            ("Refusing 11.5 million JSON entries", ours("ingest", entries), 15),
            ("Refusing one line of 500 MiB", ours("ingest", line), 15),
            ("`sql --timeout 1`, doubling a string", ours("sql", doubling, "--timeout", "1"), 2),
            ("`sql --timeout 1`, stuck in `instr`", ours("sql", stuck, "--timeout", "1"), 2),
        ):
            [mine] = in_turn([command], 3, self._folder, status=2)
            on_time = f"at most {seconds} s: {met(mine.seconds <= seconds)}"
            yield work, mine, "", "", f"{on_time}; {under(mine.megabytes, 1000)}"

    def in_process(self) -> Iterator[Row]:
        """Comes last, since it makes this process large."""
        import networkx
        from peers.buckets import edges

        with ladderdb.open() as db:
            graph = networkx.Graph(edges([match.word for match in db.crossword("?????")]))
            pair = "study", "sleep"
            agree(
                "one solve", [db.solve(*pair).steps], [networkx.shortest_path_length(graph, *pair)]
            )
            mine = _median(lambda: db.solve(*pair))
            theirs = _median(lambda: networkx.shortest_path(graph, *pair))
        yield (
            "One solve, in process",
            duration(mine),
            "networkx, graph built",
            duration(theirs),
            faster(mine, theirs),
        )
        name = "enable" if ladderdb.database_path("enable").exists() else "default"
        with ladderdb.open(name) as db:
            solver, boards = db.boggle_solver(), [ladderdb.shake(4, seed) for seed in range(1_000)]
            seconds = _median(lambda: [solver.solve(board) for board in boards], 3)
            listed = "ENABLE2K" if name == "enable" else "web2"
        yield (
            f"Shaken 4 by 4 boards, {listed}, in process",
            f"{1_000 / seconds:,.0f} a second",
            "",
            "",
            "",
        )


def _median(work: Callable[[], object], rounds: int = 101) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return statistics.median(once() for _ in range(rounds))


def main() -> None:
    sections = [name for name in vars(Benchmark) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--enable2k", type=lambda path: Path(path).resolve(), metavar="FILE")
    options = parser.parse_args()
    print("| Work | ladderdb | Beside | Its figures | Result |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder), options.enable2k)
        for section in filter(options.only.__contains__, sections):
            for row in getattr(benchmark, section)():
                print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
