"""The process around a command: its signals, streams, garbage collection and exit."""

import gc
import io
import os
import signal
import sys


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def main() -> None:
    """The entry point."""
    # Imports and commands make many objects and almost no cycles, so collecting only costs time.
    gc.set_threshold(1_000_000)
    # Nothing here uses BLAS, whose threads would slow NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # a closed pipe ends us quietly, like grep
    _prepare_streams()
    try:
        from ladderdb.cli.app import run

        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except OSError:  # reported already, and Python would report it again on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 2
    gc.freeze()  # spares the exit a last collection, a tenth of a quick command's time
    sys.exit(status)
