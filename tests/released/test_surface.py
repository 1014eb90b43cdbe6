"""A program written against a release keeps working: its snapshot may only be added to."""

import json
import shlex

import pytest

from tests.released import surface
from tests.support import FIXTURES

RELEASES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((FIXTURES / "releases").iterdir())
}
# What was changed on purpose, since the release's behaviour was a fault.
MENDED = {"/commands/worksheet ladders/takes/--timeout/default was 0 and is 30.0"}


def losses(released, today, where=""):
    """What was released and is now missing or different. Only a dictionary may grow."""
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            if key not in today:
                yield f"{where}/{key} is gone"
            elif key == "needs":
                yield from (f"{where} now needs {name}" for name in {*today[key]} - {*value})
            else:
                yield from losses(value, today[key], f"{where}/{key}")
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for at, pair in enumerate(zip(released, today, strict=True)):
            yield from losses(*pair, f"{where}/{at}")
    elif released != today or type(released) is not type(today):
        yield f"{where} was {released!r} and is {today!r}"


def each(section):
    cases = [(release, line) for release, parts in RELEASES.items() for line in parts[section]]
    return pytest.mark.parametrize(("release", "line"), cases)


def test_additions_pass_and_every_other_change_is_a_loss():
    released = {"a": [{"b": 1}], "needs": ["x"]}
    assert list(losses(released, {"a": [{"b": 1, "c": 2}], "d": 3, "needs": []})) == []
    for change in ({"a": [{}]}, {"a": []}, {"a": [{"b": True}]}, {"needs": ["x", "y"]}):
        assert len(list(losses(released, released | change))) == 1


@pytest.mark.parametrize("release", RELEASES)
def test_commands_the_api_and_tables_only_grow(release, web2):
    today = {
        "commands": {name: surface.options(command) for name, command in surface.commands()},
        "api": surface.api(),
        "tables": surface.tables(web2),
    }
    assert set(losses({name: RELEASES[release][name] for name in today}, today)) - MENDED == set()


@each("bundled")
def test_the_bundled_lists_give_the_released_answers(cli, release, line):
    status, out, _ = cli(line, surface.TYPED)
    released = surface.steady(RELEASES[release]["bundled"][line])
    assert list(losses(released, surface.answer(line, status, out))) == []


@each("dump")
def test_a_released_database_answers_as_it_did_and_is_not_changed(cli, tmp_path, release, line):
    old = surface.restore(RELEASES[release]["format"], tmp_path / "old.db")
    before = old.read_bytes()
    status, out, _ = cli([*shlex.split(line), "--db", old], surface.TYPED)
    assert list(losses(RELEASES[release]["dump"][line], surface.answer(line, status, out))) == []
    assert (old.read_bytes(), list(tmp_path.iterdir())) == (before, [old])
