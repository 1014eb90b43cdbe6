"""The process around a command: its signals, streams, garbage collection and exit."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def _run() -> int:
    from ladderdb.cli.app import run

    try:
        return run(sys.argv[1:])
    except OSError:  # from standard error itself
        return 2
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        from ladderdb.cli.failing import fail

        # Python's own status for a crash is 1, which would tell a script that there is no answer.
        return fail(sys.argv[1:], error)


def main() -> None:
    """The entry point."""
    # Imports and commands make many objects and almost no cycles, so collecting only costs time.
    gc.set_threshold(1_000_000)
    # The second threads of ingest and batch need the interpreter often, and only for a moment.
    sys.setswitchinterval(0.001)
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
    if sys.flags.dev_mode or sys.gettrace() or sys.getprofile():
        sys.exit(status)  # a debugger or a profiler has yet to report
    with suppress(OSError):
        sys.stderr.flush()
    os._exit(status)  # every file is closed, and tidying up is a seventh of a quick command's time
