"""A site's folder is never left broken, and nothing of the host's is lost."""

import errno
import fcntl
import itertools
import json
import os
import re
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest

import ladderdb
from ladderdb.puzzles.site import building
from tests.puzzles.site.reading import contents, files, puzzles
from tests.support import FIXTURES

BOGGLE = "site s --from 2027-01-01 --days 1 --games boggle"
START = "site/pages/start.js"
OLD_CODE = {START: b"old", "kinds/mini/player.js": b"old", "gone/gone.js": b"old"}
NEW_CODE = {
    START: b"new",
    "kinds/mini/player.js": b"new",
    "kinds/mini/more.js": b"new",
}


def in_code(name):
    return Path("s/puzzles", contents("s")["code"], name)


def first_lines(found):
    return {name: data.splitlines()[0] for name, data in found.items()}


@pytest.mark.parametrize("name", ["index.html", "site.json", "notes.txt"])
def test_a_folder_with_another_use_is_refused(cli, name):
    Path("s").mkdir()
    Path("s", name).write_text("{}")
    assert f"s is not a ladderdb site, and it holds {name}." in cli(BOGGLE).error
    assert files("s") == {name: b"{}"}


def test_a_file_is_not_a_folder(cli):
    Path("s").write_text("mine")
    assert "Not a directory" in cli(BOGGLE).error


def test_a_hosts_files_are_kept_and_our_stale_ones_go(cli, monkeypatch):
    Path("s/.git").mkdir(parents=True)
    own = ["CNAME", ".nojekyll", "README.md", "LICENSE", ".git/HEAD"]
    for name in own:
        Path("s", name).write_text("mine")
    monkeypatch.setattr(building, "code_files", lambda: OLD_CODE)
    cli(BOGGLE)
    later = ["about.html", "puzzles/mine.js", "days/mine.json", "custom.css"]
    later += ["ladderdb-spare-notes/plan.txt", "ladderdb-spare-0123456789ab/puzzles/mine.js"]
    for name in later:
        Path("s", name).parent.mkdir(parents=True, exist_ok=True)
        Path("s", name).write_text("mine")
    copied = Path(shutil.copy(in_code(START), "s/puzzles/copy.js"))
    monkeypatch.setattr(building, "code_files", lambda: NEW_CODE)
    cli("site s")
    copied.unlink()
    found = first_lines(files("s"))
    assert {name for name in found if found[name] == b"mine"} == {*own, *later}
    assert first_lines(loaded_code(Path("s"))) == NEW_CODE
    assert {path.name for path in Path("s/puzzles").iterdir()} == {"mine.js", contents("s")["code"]}


@pytest.mark.parametrize("name", ["index.html", START, "gone/gone.js"])
def test_an_edit_stops_the_run_until_the_file_is_moved(cli, monkeypatch, name):
    monkeypatch.setattr(building, "code_files", lambda: OLD_CODE)
    cli(BOGGLE)
    if name != "index.html":
        name = in_code(name).relative_to("s")
    with Path("s", name).open("a") as file:
        file.write("mine\n")
    before = files("s")
    monkeypatch.setattr(building, "code_files", lambda: NEW_CODE)
    assert f"edits in s would be lost: {name}." in cli("site s --days 2").error
    assert files("s") == before
    Path("s", name).rename("moved")
    cli("site s --days 2")
    assert first_lines(loaded_code(Path("s"))) == NEW_CODE


def test_an_edited_list_of_words_is_not_replaced(cli):
    cli("site s --from 2027-01-01 --days 1 --games ladder")
    [words] = Path("s/words").iterdir()
    words.write_text('["mine"]')
    assert f"would be lost: words/{words.name}." in cli("site s --days 2").error
    assert words.read_text() == '["mine"]'


def test_the_line_ends_of_a_windows_checkout_are_no_edit(cli):
    cli(BOGGLE)
    for name, data in files("s").items():
        Path("s", name).write_bytes(data.replace(b"\n", b"\r\n"))
    assert cli("site s --days 2 --format json").json["added"] == 1


@pytest.mark.parametrize("name", ["index.html", "puzzles/site/pages/icon.svg"])
def test_a_site_of_the_first_format_is_refreshed_unless_it_was_edited(cli, name):
    shutil.copytree(FIXTURES / "site", "s")
    shutil.copy(FIXTURES / "site_0.3.0/index.html", "s")
    shutil.copytree(FIXTURES / "site_0.3.0/puzzles/site", "s/puzzles/site")
    page, path = Path("s/index.html"), Path("s", name)
    page.write_bytes(page.read_bytes().replace(b"Daily puzzles", b"Jo&#39;s &amp; Al&#39;s"))
    Path("s/site.json").write_text(json.dumps(contents("s") | {"title": "Jo's & Al's"}))
    original = path.read_bytes()
    path.write_bytes(original + b"<!-- mine -->")
    assert f"would be lost: {name}." in cli("site s").error
    path.write_bytes(original)
    cli("site s")
    assert b"custom.css" in page.read_bytes()
    assert files(FIXTURES / "site", "[dw]*/*") == files("s", "[dw]*/*")


def test_two_runs_do_not_write_at_once(cli, english):
    cli(BOGGLE)
    held = os.open("s", os.O_RDONLY)
    fcntl.flock(held, fcntl.LOCK_EX)
    assert "Another run" in cli("site s --days 2").error
    os.close(held)

    def overtake(stage, fraction):
        if not fraction:
            english.site("s", days=3)

    with pytest.raises(ladderdb.InputError, match="Another run"):
        english.site("s", days=2, progress=overtake)
    assert len(puzzles("s", "boggle")) == 3


class Killed(BaseException):
    pass


def fail_at(patch, number, *, killed):
    """Makes one change to the disk fail. After a kill every later one does, as nothing tidies.

    Gives a counter whose next number is how many changes were tried.
    """
    counter = itertools.count()

    def failing(real):
        def call(*arguments, **settings):
            at = next(counter)
            if killed and at >= number:
                raise Killed
            if at == number:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **settings)

        return call

    for name in ("fsync", "mkdir", "replace", *(("unlink", "rmdir") if killed else ())):
        patch.setattr(os, name, failing(getattr(os, name)))
    return counter


def loaded_code(folder):
    """The scripts where the page looks for them."""
    page = (folder / "index.html").read_text()
    return files(folder / re.search(f'src="(.*){START}"', page)[1])


@pytest.mark.parametrize(
    ("is_new", "killed"),
    [(False, False), (False, True), (True, True)],
    ids=["disk full", "killed", "first run killed"],
)
def test_a_failure_at_any_write_leaves_a_whole_site_and_the_next_run_succeeds(
    ingest, tmp_path, monkeypatch, is_new, killed
):
    ingest("cold\ncord\ncard\nward\nwarm\n")
    old, folder = tmp_path / "old", tmp_path / "site"
    pins = {date(2027, 1, 1): ("cold", "warm"), date(2027, 1, 2): ("cord", "warm")}
    with ladderdb.open(ingest.report.path) as db:

        def build(folder, days):
            chosen = dict(itertools.islice(pins.items(), days))
            db.site(folder, first=date(2027, 1, 1), days=days, games=["ladder"], pins=chosen)

        old.mkdir()
        if not is_new:
            monkeypatch.setattr(building, "code_files", lambda: OLD_CODE)
            build(old, 1)
        monkeypatch.setattr(building, "code_files", lambda: NEW_CODE)
        build(shutil.copytree(old, tmp_path / "whole"), 2)
        for number in itertools.count():
            shutil.copytree(old, folder)
            with monkeypatch.context() as patch, suppress(Killed, ladderdb.InputError):
                tried = fail_at(patch, number, killed=killed)
                build(folder, 2)
            if next(tried) <= number:
                break
            if not is_new:
                assert files(old, "[dw]*/*").items() <= files(folder).items()
                assert len(puzzles(folder, "ladder")) in (1, 2)
                assert contents(folder)["id"] == contents(old)["id"]
                loaded = first_lines(loaded_code(folder)).items()
                assert OLD_CODE.items() <= loaded or NEW_CODE.items() <= loaded
            build(folder, 2)
            assert files(folder) == files(tmp_path / "whole")
            shutil.rmtree(folder)
    assert number > 20


def test_a_disk_that_fills_changes_nothing(cli, monkeypatch):
    cli(BOGGLE)
    before = files("s")

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "Cannot write the site in s: No space left" in cli("site s --days 2 --title New").error
    assert files("s") == before
