"""Running a program so that neither it nor its children outlive the block, however that ends."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

_ENDING_SIGNALS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def signals_put_off() -> Iterator[list[int]]:
    """Ctrl-C and its like take effect after the block, which should end once the list has one."""
    received: list[int] = []
    handlers = {}
    if threading.current_thread() is threading.main_thread():  # no other is sent signals
        for one in _ENDING_SIGNALS:
            if signal.getsignal(one) not in (signal.SIG_IGN, None):
                handlers[one] = signal.signal(one, lambda number, frame: received.append(number))
    try:
        yield received
    finally:
        for one, handler in handlers.items():
            signal.signal(one, handler)
        if received:
            signal.raise_signal(received[0])


@contextmanager
def running(
    command: Sequence[str], *, folder: Path, variables: Mapping[str, str], log: Path
) -> Iterator[subprocess.Popen[bytes]]:
    """A program that works in a folder, and writes its complaints to a log."""
    with log.open("wb") as complaints:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=complaints,
            start_new_session=True,
        )
    try:
        yield process
    finally:
        _kill_with_children(process)
        process.wait()


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):  # they have all gone
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
            subprocess.run(command, capture_output=True, check=False)
    process.kill()
