"""Install ladderdb outside the checkout, without dev dependencies, and use it from elsewhere.

By default from a wheel built here; with --git, from this checkout's last commit as a git URL.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from environment import ROOT, python_in

PORK = "meat from a domestic hog or pig"
WHEEL_BYTES = 15_000_000
WEEK = "worksheet week --topic animals --seed 1 --output week.html"
LAYOUT = "grid layout cat --size 3 --clued --seed 1"
CLUED_COLUMNS = "fill,number,direction,word,score,clue"
WRITTEN = ("week.html", "site/puzzles/*/kinds/mini/player.js", "site/puzzles/*/site/pages/icon.svg")
MIGRATE = """
from pathlib import Path
from ladderdb.store import connection, migrate, schema
path = Path("empty.db").absolute()
with schema.draft_engine(path).begin() as database:
    migrate.migrate(database)
print(connection.revision_of(path) == connection.REVISION)
"""
SERVE = """
import http.client, subprocess, sys
from ladderdb.web.page_files import PageFiles
script = PageFiles().folder + "/static/js/main.js"
command = [sys.executable, "-m", "ladderdb", "serve", "--port", "0", "--no-open"]
with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
    try:
        address = server.stdout.readline().decode().split("/")[2]
        for path in ("/", script, "/api/cookbook", "/api/sql?query=SELECT+1"):
            connection = http.client.HTTPConnection(address)
            connection.request("GET", path)
            print(connection.getresponse().status, end=" ")
    finally:
        server.terminate()
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true")
    from_git = parser.parse_args().git
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = {
            k: v for k, v in os.environ.items() if k not in ("LADDERDB_DB", "PYTHONPATH")
        }

        def output(*command: str | Path) -> str:
            settings = environment | {"XDG_DATA_HOME": name}
            return subprocess.check_output(command, cwd=folder, env=settings, text=True).strip()

        source = f"git+{ROOT.as_uri()}"
        if not from_git:
            output(sys.executable, "-m", "build", "--quiet", "--outdir", folder, ROOT)
            source = str(wheel := next(folder.glob("*.whl")))
            if (size := wheel.stat().st_size) > WHEEL_BYTES:
                sys.exit(f"The wheel has {size:,} bytes, over its limit of {WHEEL_BYTES:,}.")
        venv.create(folder / "venv", with_pip=True)
        python = python_in(folder / "venv")
        output(python, "-m", "pip", "install", "--quiet", source)
        ladderdb = python.with_name("ladderdb")
        checks: list[tuple[list[str | Path], str]] = [
            ([ladderdb, "solve", "cats", "dogs", "--format", "csv"], "start,end,steps,ladder"),
            ([ladderdb, "ingest", "--format", "plain"], str(folder / "ladderdb" / "default.db")),
            (
                [ladderdb, "solve", "work", "play", "--format", "plain"],
                "work pork perk peak plak play",
            ),
            ([ladderdb, "words", "add", "wordz"], "Added 1 word: wordz."),
            ([ladderdb, "solve", "wordz", "wordy", "--format", "plain"], "wordz wordy"),
            ([ladderdb, "crossword", "he---us", "--db", "modern", "--format", "plain"], "heinous"),
            ([ladderdb, "define", "pork", "--format", "plain"], PORK),
            ([ladderdb, "fill", "qu.z", "--output", "a.puz", "--format", "plain"], "QUIZ"),
            ([ladderdb, *WEEK.split(), "--format", "json"], "["),
            ([ladderdb, *LAYOUT.split(), "--format", "csv"], CLUED_COLUMNS),
            ([ladderdb, "site", "site", "--days", "2", "--format", "plain"], "site"),
            ([python, "-c", MIGRATE], "True"),
            ([python, "-c", SERVE], "200 200 200 200"),
        ]
        for command, expected in checks:
            if (found := output(*command).splitlines()[0]) != expected:
                sys.exit(f"Expected {expected!r} from the installed copy, not {found!r}.")
        if missing := [name for name in WRITTEN if not any(folder.glob(name))]:
            sys.exit(f"The installed copy did not write {missing[0]}.")
    print(f"ladderdb works when installed from {'a git URL' if from_git else 'its wheel'}.")


if __name__ == "__main__":
    main()
