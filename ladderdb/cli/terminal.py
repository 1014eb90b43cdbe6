"""Notes, prompts and progress bars."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TextIO

import typer

from ladderdb.commands.shared.wording import Wording
from ladderdb.commands.text.colour import Style, paint
from ladderdb.core.messages import printable, spelled


def as_shown(message: str) -> str:
    """A message with its options as flags, and with nothing that a terminal would obey."""
    return printable(spelled(message, Wording().as_typed))


def note(message: str, style: Style = "plain") -> None:
    """Say something on standard error, after the results so far."""
    text = as_shown(message)
    with suppress(OSError):
        sys.stdout.flush()
    with _outliving_a_closed_pipe():
        print(paint(text, style, sys.stderr), file=sys.stderr, flush=True)


@contextmanager
def _outliving_a_closed_pipe() -> Iterator[None]:
    """A note that nobody reads must not end a command that has yet to write its file."""
    if not hasattr(signal, "SIGPIPE") or sys.stderr.isatty():
        with suppress(BrokenPipeError):
            yield
        return
    before = signal.signal(signal.SIGPIPE, signal.SIG_IGN)
    try:
        with suppress(BrokenPipeError):
            yield
    finally:
        signal.signal(signal.SIGPIPE, before)


def ask(prompt: str, stream: TextIO | None = None) -> str:
    """A line of input, trimmed. At the end of input the command ends quietly."""
    stream = stream or sys.stdout
    typed = sys.stdin.isatty()
    try:
        if typed and stream is sys.stdout and stream.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (gives input() line editing)
            answer = input(prompt)
        else:
            print(prompt, end="", file=stream, flush=True)
            answer = input()
    except EOFError:
        print(file=stream)
        raise typer.Exit from None
    if not typed:
        print(file=stream)  # in place of the Enter key's echo
    return answer.strip().removeprefix("\ufeff")


@contextmanager
def progress_bar(first_note: str = "") -> Iterator[Callable[[str, float], None]]:
    """A progress callback. At its first call come the note and, on a terminal, a bar."""
    with ExitStack() as stack:
        show: Callable[[str, float], None] | None = None

        def report(stage: str, fraction: float) -> None:
            nonlocal show
            if show is None:
                if first_note:
                    note(first_note)
                show = _start_bar(stack) if sys.stderr.isatty() else lambda *_: None
            show(stage, fraction)

        yield report


def _start_bar(stack: ExitStack) -> Callable[[str, float], None]:
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    bar = Progress(
        *Progress.get_default_columns()[:3],
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = stack.enter_context(bar).add_task("", total=1.0)
    return lambda stage, fraction: bar.update(task, description=f"{stage:<18}", completed=fraction)
