"""Timing whole processes for scripts/benchmark.py. Needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    """The median times and the peak memory of a command, and the file that has its output."""

    seconds: float
    megabytes: float
    processor_seconds: float
    output: Path

    def __str__(self) -> str:
        return f"{duration(self.seconds)}, {self.megabytes:,.0f} MB"


def duration(seconds: float) -> str:
    """A time to about three figures."""
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def in_turn(
    commands: Sequence[Command], rounds: int, folder: Path, statuses: Sequence[int] = (0,)
) -> list[Timing]:
    """Run the commands alternately, so that a change in the machine's pace affects them alike."""
    outputs = [folder / f"output-{time.monotonic_ns()}-{at}" for at in range(len(commands))]
    runs = [list(map(partial(_run, expected=statuses), commands, outputs)) for _ in range(rounds)]
    return [
        Timing(
            statistics.median(run.seconds for run in mine),
            max(run.megabytes for run in mine),
            statistics.median(run.processor_seconds for run in mine),
            mine[0].output,
        )
        for mine in zip(*runs, strict=True)
    ]


def _run(command: Command, output: Path, expected: Sequence[int]) -> Timing:
    errors = output.with_suffix(".err")
    with output.open("wb") as stdout, errors.open("wb") as stderr:
        began = time.perf_counter()
        child = subprocess.Popen(
            command, stdout=stdout, stderr=stderr, cwd=Path(__file__).parents[1]
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - began
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in expected:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read_text()}")
    # A child's peak starts at this process's, so this process must stay small while it measures.
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Timing(seconds, megabytes, usage.ru_utime + usage.ru_stime, output)
