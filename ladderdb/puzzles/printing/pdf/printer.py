"""Having a browser print a page, with a profile of its own and no network."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ladderdb.core import limits
from ladderdb.core.arguments import checked
from ladderdb.core.errors import InputError, StoppedError
from ladderdb.core.messages import printable
from ladderdb.puzzles.printing.pdf.browsers import HOW_TO_PRINT_HTML, Browser, installed_browsers
from ladderdb.puzzles.printing.pdf.local_paper import local_paper
from ladderdb.puzzles.printing.pdf.processes import running, signals_put_off
from ladderdb.puzzles.printing.pdf.source import with_source
from ladderdb.puzzles.printing.style import Paper, paper_style

_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-pdf-header-footer",
    "--print-to-pdf-no-header",  # the same, in older versions
    # No name or address resolves, and no proxy is asked to resolve it instead.
    # With the older spelling, ~NOTFOUND, it would still look for a route to the internet.
    "--host-resolver-rules=MAP * ^NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    # The first looks for televisions on the local network. The others start needless processes.
    "--disable-features=MediaRouter,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--disable-sync",
    "--disable-extensions",
    "--disable-breakpad",
    "--no-first-run",
    # Otherwise a new profile may ask the user to unlock a keyring.
    "--password-store=basic",
    "--use-mock-keychain",
    # On Windows, each of these stops the browser from handing over to a copy of itself.
    "--do-not-de-elevate",
    "--edge-skip-compat-layer-relaunch",
)
# A page that a user has changed still runs no script, and loads no other file.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
_PAUSE_SECONDS = 0.05
_TRIES_TO_REMOVE = 40


@checked
def pdf(html: str, *, paper: Paper | None = None) -> bytes:
    """A page from `sheet` or `crossword_sheet`, printed by the user's Chrome, Edge or Chromium.

    Without `paper`, it is on the page's own paper, or else on the one that is usual in the locale.
    """
    page = _page_to_print(html, paper)
    deadline = time.monotonic() + limits.PDF_SECONDS
    failures = []
    with signals_put_off() as signals:

        def check_going() -> None:
            if signals:
                raise StoppedError("The printing was cancelled.", code="cancelled")
            if time.monotonic() > deadline:
                cause = f"The browser did not print the PDF within {limits.PDF_SECONDS:g} seconds."
                raise InputError(
                    cause, code="timed_out", hint=f"Try again, or {HOW_TO_PRINT_HTML}."
                )

        for browser in installed_browsers():
            try:
                return with_source(_printed(browser, page, check_going), html)
            except OSError as error:
                reason = printable(str(error)).rstrip(".")
                failures.append(f"{browser.program} did not print the PDF: {reason}.")
    raise InputError(" ".join(failures), code="unwritable", hint=f"You can {HOW_TO_PRINT_HTML}.")


def _page_to_print(html: str, paper: Paper | None) -> bytes:
    """The page between the usual paper and the chosen one, since the last rule wins."""
    before = (
        '<!doctype html><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<style>{paper_style(local_paper())}</style>"
    )
    after = f"<style>{paper_style(paper)}</style>" if paper else ""
    return (before + html + after).encode(errors="replace")


def _printed(browser: Browser, page: bytes, check_going: Callable[[], None]) -> bytes:
    """One browser's PDF. If it gives none, an OSError says why."""
    with _temporary_folder(browser.temporary_place()) as folder:
        source, target, log = folder / "page.html", folder / "page.pdf", folder / "log.txt"
        source.write_bytes(page)
        command = [*browser.command(folder), *_FLAGS, f"--user-data-dir={folder / 'profile'}"]
        if sys.platform != "win32" and os.geteuid() == 0:
            command.append("--no-sandbox")  # without which it refuses to run as root
        command += [f"--print-to-pdf={target}", source.as_uri()]
        # These keep it from writing outside its folder. TMPDIR is relative since a socket is made
        # there, whose path may have only about 100 characters.
        variables = {
            "TMPDIR": ".",
            "BREAKPAD_DUMP_LOCATION": str(folder / "crashes"),
            "GSETTINGS_BACKEND": "memory",
        }
        with running(command, folder=folder, variables=variables, log=log) as process:
            # Some browsers linger after printing, so a whole file is enough.
            while process.poll() is None and not _is_whole(target):
                check_going()
                time.sleep(_PAUSE_SECONDS)
        if not _is_whole(target):
            raise ChildProcessError(_complaint(log) or f"it ended with status {process.returncode}")
        return target.read_bytes()


def _is_whole(target: Path) -> bool:
    try:
        return target.read_bytes().rstrip().endswith(b"%%EOF")
    except (FileNotFoundError, PermissionError):  # Windows may lock a file that is being written
        return False


def _complaint(log: Path) -> str:
    """The line of a browser's log that is likeliest to say why it failed."""
    lines = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
    fatal = [line for line in lines if "FATAL" in line]
    return "".join(fatal[:1] or lines[-1:])[:300]


@contextmanager
def _temporary_folder(place: Path | None) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="ladderdb-", dir=place)).resolve()
    try:
        yield folder
    finally:
        # A browser's processes take a moment to die, and until then they may hold or add files.
        for _ in range(_TRIES_TO_REMOVE):
            shutil.rmtree(folder, ignore_errors=True)
            if not folder.exists():
                break
            time.sleep(_PAUSE_SECONDS)
