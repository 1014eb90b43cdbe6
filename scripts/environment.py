"""The checkout's own virtual environment, made on first use. Needs only the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"


def python_in(folder: Path) -> Path:
    """The interpreter of a virtual environment."""
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def ready(dev: bool) -> Path:
    """The environment's interpreter, with ladderdb and, if asked, its dev tools installed."""
    if sys.version_info < (3, 11):  # noqa: UP036  (this runs before anything checks)
        sys.exit("ladderdb needs Python 3.11 or newer.")
    python = python_in(FOLDER)
    stamp = FOLDER / "installed.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    installed = stamp.read_text().split() if stamp.exists() and python.exists() else []
    if installed[:1] == [wanted] and (not dev or "dev" in installed):
        return python
    print(f"Setting up {FOLDER}; this happens only once.", file=sys.stderr)
    if not installed:
        venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
    install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, "-e", ".[dev]" if dev else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install ladderdb; its messages are above.")
    # An editable install has no bytecode, and PYTHONDONTWRITEBYTECODE would keep it so.
    subprocess.call([python, "-m", "compileall", "-q", ROOT / "ladderdb"], stdout=sys.stderr)
    stamp.write_text(f"{wanted} {'dev' if dev else ''}")
    return python


def hand_over(python: Path, *arguments: str) -> None:
    """Become that interpreter, so that signals and the exit status are its own."""
    command = [str(python), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(python, command)
