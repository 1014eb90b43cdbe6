"""Finding the Chrome, Edge or Chromium that is installed, and a folder that it may use."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ladderdb.core.errors import InputError

HOW_TO_PRINT_HTML = (
    "write the page to a file that ends with .html, open that in any browser, "
    "and choose Print and then Save as PDF"
)

_ON_PATH = (
    *("google-chrome", "google-chrome-stable", "chrome"),
    *("microsoft-edge", "microsoft-edge-stable", "msedge"),
    *("chromium", "chromium-browser"),
)
_ON_LINUX = (
    *("/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"),
    *("/usr/bin/chromium", "/usr/bin/chromium-browser", "/snap/bin/chromium"),
)
_FLATPAK_FOLDERS = ("~/.local/share/flatpak/exports/bin", "/var/lib/flatpak/exports/bin")
_FLATPAKS = ("com.google.Chrome", "com.microsoft.Edge", "org.chromium.Chromium")
_MAC_FOLDERS = ("/Applications", "~/Applications")
_MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
_WINDOWS_VARIABLES = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)


class Browser(NamedTuple):
    """A browser's program. A snap or a flatpak cannot see the system's temporary folder."""

    program: Path

    def command(self, folder: Path) -> list[str]:
        """The words that start it, with leave to use a folder."""
        if self.program.name not in _FLATPAKS:
            return [str(self.program)]
        confinement = [f"--filesystem={folder}", "--unshare=network", "--die-with-parent"]
        return ["flatpak", "run", *confinement, self.program.name]

    def temporary_place(self) -> Path | None:
        """Where its folder must be made, or None if the usual place will do."""
        if not self._is_snap():
            return None
        place = Path.home() / "snap" / "chromium" / "common"
        place.mkdir(parents=True, exist_ok=True)
        return place

    def _is_snap(self) -> bool:
        """Snap's commands are links to itself, and Ubuntu's chromium-browser starts one."""
        if self.program.resolve().name == "snap":
            return True
        with suppress(OSError), self.program.open("rb") as file:
            opening = file.read(8192)
            return opening.startswith(b"#!") and b"/snap/bin/chromium" in opening
        return False


def installed_browsers() -> list[Browser]:
    """The browsers on PATH, and then those in the usual places. It is an error if there is none."""
    programs: dict[Path, Path] = {}
    for name in (*_ON_PATH, *usual_places(sys.platform)):
        if found := shutil.which(name):
            programs.setdefault(Path(found).resolve(), Path(found).absolute())
    if not programs:
        raise InputError(
            "A PDF is printed by Chrome, Edge or Chromium, and none of them was found.",
            code="missing",
            parameter="output",
            hint=f"Install one, or {HOW_TO_PRINT_HTML}.",
        )
    return [Browser(program) for program in programs.values()]


def usual_places(platform: str) -> Iterator[str]:
    """The paths at which a system's installers put these browsers."""
    if platform == "win32":
        for folder in filter(None, map(os.environ.get, _WINDOWS_VARIABLES)):
            yield from (f"{folder}/{program}" for program in _WINDOWS_PROGRAMS)
    elif platform == "darwin":
        for folder in map(os.path.expanduser, _MAC_FOLDERS):
            yield from (f"{folder}/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    else:
        yield from _ON_LINUX
        for folder in map(os.path.expanduser, _FLATPAK_FOLDERS):
            yield from (f"{folder}/{flatpak}" for flatpak in _FLATPAKS)
