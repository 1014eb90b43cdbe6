"""A program that follows a release's manual keeps working, but for the breaks listed here."""

import json
import shlex

import pytest

from tests.released import questions, surface
from tests.support import FIXTURES, ROOT

RELEASES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((FIXTURES / "releases").iterdir())
}
# Each deliberate break: its place in the snapshots, and the words that name it in CHANGELOG.md.
BREAKS = {
    "api/ladder_sheet": "`ladder_sheet`",
    "api/boggle_sheet": "`boggle_sheet`",
    "api/Database/clued_ladders": "`Database.clued_ladders`",
    "api/Database/export/format/default": "Leave the format out, and the suffix chooses it.",
    "api/CluedLadder": "`CluedLadder`",
    "api/ErrorCode/needs_upgrade": "`needs_upgrade`",
    "commands/worksheet ladders/--any-ends": "`worksheet ladders --any-ends`",
    "commands/worksheet ladders/--timeout/default": "`worksheet ladders` having no time-out",
    "answers/wordle cold=.g.g --best 2 --format json/output/0/best": "`wordle --best`",
    "answers/wordle cold=.g.g --best 2 --format csv/output": "`wordle --best`",
}


def losses(released, today, place):
    """What was released and is now missing or different. Only a dictionary may grow."""
    if today is questions.UNSEEN:
        return
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            if f"{place}/{key}" in BREAKS:
                continue
            if key not in today:
                yield f"{place}/{key} is gone"
            elif key == "needs":
                yield from (f"{place}/needs now has {name}" for name in {*today[key]} - {*value})
            else:
                yield from losses(value, today[key], f"{place}/{key}")
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for at, pair in enumerate(zip(released, today, strict=True)):
            yield from losses(*pair, f"{place}/{at}")
    elif released != today or isinstance(released, bool) != isinstance(today, bool):
        yield f"{place} was {released!r} and is {today!r}"


def test_additions_pass_and_every_other_change_is_a_loss():
    released = {"a": [{"b": 1}], "needs": ["x"]}
    assert list(losses(released, {"a": [{"b": 1, "c": 2}], "d": 3, "needs": []}, "")) == []
    for change in ({"a": [{}]}, {"a": []}, {"a": [{"b": True}]}, {"needs": ["x", "y"]}):
        assert len(list(losses(released, released | change, ""))) == 1


def test_the_changelog_names_every_deliberate_break():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert [words for words in BREAKS.values() if words not in changelog] == []


def test_every_documented_command_option_function_and_table_is_kept(tmp_path):
    lost = set()
    for section, today in surface.names(tmp_path).items():
        for release in RELEASES.values():
            lost.update(losses(release[section], today, section))
    assert sorted(lost) == []


@pytest.mark.parametrize("version", RELEASES)
def test_a_released_database_answers_as_it_did_and_is_not_changed(cli, tmp_path, version):
    release = RELEASES[version]
    old = surface.restore(release["database"]["format"], tmp_path / "old.db")
    before, today = old.read_bytes(), {}
    for line in release["answers"]:
        status, out, err = cli([*shlex.split(line), "--db", old], questions.TYPED)
        assert out, f"{line}: {err}"
        today[line] = {"status": status, "output": questions.steady(questions.answer(line, out))}
    assert list(losses(release["answers"], today, "answers")) == []
    assert (old.read_bytes(), list(tmp_path.iterdir())) == (before, [old])


@pytest.mark.parametrize("line", questions.FOR_KEYS)
def test_what_may_answer_differently_keeps_its_keys_and_columns(cli, tmp_path, line):
    surface.restore("0001", tmp_path / "old.db")
    released = [release["keys"][line] for release in RELEASES.values() if line in release["keys"]]
    _, out, err = cli(line, questions.TYPED)
    assert released, "no release was asked this"
    assert out, err
    today = questions.keys(questions.answer(line, out))
    assert [loss for keys in released for loss in losses(keys, today, f"keys/{line}")] == []
