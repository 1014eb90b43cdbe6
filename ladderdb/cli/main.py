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


def _run() -> int:
    from ladderdb.cli.app import fail, run

    try:
        return run(sys.argv[1:])
    except OSError:  # from standard error itself
        return 2
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        # Python's own status for a crash is 1, which would tell a script that there is no answer.
        return fail(
            f"Something unforeseen went wrong ({type(error).__name__}: {error}).",
            "The database may be damaged. For a traceback, set PYTHONDEVMODE=1.",
        )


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
        status = _run()
    except KeyboardInterrupt:
        status = 130
    try:
        sys.stdout.flush()
    except OSError:  # reported already, and Python would report it again on the way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # spares the exit a last collection, a tenth of a quick command's time
    sys.exit(status)
