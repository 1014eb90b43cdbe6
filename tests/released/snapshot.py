"""Prints the snapshot of a release: the names that its manual shows, and its answers.

Give it a checkout of the release, whose format must have a dump in tests/fixtures/formats/:

    python -m tests.released.snapshot CHECKOUT > tests/fixtures/releases/0.3.0.json
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.released import questions

NOT_THE_MANUAL = ("design.md", "benchmarks.md")
REFUSED = 2


def shown_names(checkout):
    """Every name that the manual sets as code."""
    pages = [checkout / "README.md", *(checkout / "docs").glob("*.md")]
    names = set()
    for page in pages:
        if page.name not in NOT_THE_MANUAL:
            code = " ".join(re.findall(r"```.*?```|`[^`]+`", page.read_text("utf-8"), re.DOTALL))
            names.update(re.findall(r"[\w-]+", code))
    return names


def only(shown, value):
    """An answer without the keys that the manual does not show."""
    if isinstance(value, dict):
        return {key: only(shown, item) for key, item in value.items() if key in shown}
    return [only(shown, item) for item in value] if isinstance(value, list) else value


def asked(lines, *more):
    """Each line that the release understands, with its status and its answer."""
    for line in lines:
        command = [sys.executable, "-m", "ladderdb", *shlex.split(line), *more]
        done = subprocess.run(command, input=questions.TYPED, capture_output=True, encoding="utf-8")
        if done.returncode == REFUSED:
            print(f"Left out: {line}", file=sys.stderr)
        else:
            yield line, done.returncode, questions.answer(line, done.stdout)


def snapshot(checkout, folder):
    sys.path.insert(0, str(checkout))
    os.environ.update(PYTHONPATH=str(checkout), XDG_DATA_HOME=str(folder))
    os.chdir(folder)
    from ladderdb.store.connection import REVISION

    sys.path.pop(0)  # `ladderdb` is now the release's, but `tests` must be ours
    from tests.released import surface

    shown = shown_names(checkout)
    old = surface.restore(REVISION, folder / "old.db")
    return {
        "database": {"format": REVISION},
        **surface.names(folder, shown.__contains__),
        "answers": {
            line: {"status": status, "output": only(shown, questions.steady(answer))}
            for line, status, answer in asked(questions.FOR_ANSWERS, "--db", old)
        },
        "keys": {
            line: only(shown, questions.keys(answer))
            for line, _, answer in asked(questions.FOR_KEYS)
        },
    }


def as_text(sections):
    """JSON with a line for each command, name or answer, which keeps a difference readable."""
    parts = []
    for name, section in sections.items():
        lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in section.items())
        parts.append(f'"{name}": {{\n' + ",\n".join(lines) + "\n}")
    return "{" + ",\n".join(parts) + "}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(as_text(snapshot(Path(sys.argv[1]).resolve(), Path(scratch))))
