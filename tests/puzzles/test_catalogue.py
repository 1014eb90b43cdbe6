"""A kind is declared in its own folder, and all else learns of it from there."""

import json
import os
import shutil
import subprocess
from functools import partial
from http.server import ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from ladderdb.puzzles.catalogue import GAMES, SHEETS
from tests.puzzles.site.test_pages import QuietFiles
from tests.support import LADDERDB, ROOT
from tests.web.serving import Server

MIRROR = {
    "__init__.py": """
from ladderdb.puzzles.declaration import GameKind, SheetKind
BOTH = dict(name="mirror", title="Mirror word", place=99, setter=f"{__name__}.set_mirrors")
BOTH["identity"] = lambda puzzle: puzzle["words"]
SHEET = SheetKind(**BOTH, help="Make a word to read backwards.")
GAME = GameKind(**BOTH, noun="mirror word", about="Read it backwards.", hue="#aa44cc")
""",
    "set_mirrors.py": """
from ladderdb.puzzles.document import Game
def set_puzzles(brief, count):
    for word in ["stop", "drawer", "live", "star", "wolf"][:count]:
        yield brief.document("mirror", used=(), reasons={}, words=[word])
def games(brief, count):
    return (Game(puzzle, []) for puzzle in set_puzzles(brief, count))
""",
    "sheet.html": """
{% macro how(puzzle) %}Read it backwards.{% endmacro %}
{% macro body(puzzle) %}<p class="turned">{{ puzzle.words[0] | reverse }}</p>{% endmacro %}
{% macro key(puzzle) %}{{ puzzle.words[0] }}{% endmacro %}
""",
    "sheet.css": ".mirror .turned { color: rgb(1, 2, 3); }",
    "player.js": """
import { button } from "../../players/dom.js";
export const RULES = ["Press the word."];
export const play = ({ puzzle }, saved) =>
  button(puzzle.words[0], () => saved.finish({ won: true, summary: "Seen.", share: "" }));
""",
    "player.css": "",
    "icon.svg": '<svg xmlns="http://www.w3.org/2000/svg"><circle id="icon" r="9"/></svg>',
}


@pytest.fixture(scope="module")
def with_mirror(tmp_path_factory, english):
    """The settings of a process that runs a copy of the package, with one more kind's folder."""
    root = tmp_path_factory.mktemp("copy")
    shutil.copytree(ROOT / "ladderdb", root / "ladderdb")
    for name in ("data", "docs", "migrations"):
        (root / name).symlink_to(ROOT / name)
    folder = root / "ladderdb/puzzles/kinds/mirror"
    folder.mkdir()
    for name, text in MIRROR.items():
        (folder / name).write_text(text, encoding="utf-8")
    return {"cwd": root, "env": os.environ | {"PYTHONPATH": str(root)}}


def run(line, settings):
    return subprocess.check_output([*LADDERDB, *line.split()], text=True, **settings)


def test_a_new_folder_gives_a_command(with_mirror):
    assert "Make a word to read backwards." in run("worksheet --help", with_mirror)
    [puzzle] = json.loads(run("worksheet mirror --format json", with_mirror))
    assert (puzzle["kind"], puzzle["words"]) == ("mirror", ["stop"])


def test_a_new_folder_gives_a_tab_to_print_and_a_page_to_play(with_mirror, browser):
    expect.set_options(timeout=30_000)
    with Server(**with_mirror) as server, browser.new_context(base_url=server.url) as context:
        page = context.new_page()
        page.goto("/print?tab=scramble")
        page.get_by_role("link", name="mirror").click()
        preview = page.frame_locator("iframe")
        expect(preview.locator(".turned")).to_have_text("pots")
        expect(preview.locator(".turned")).to_have_css("color", "rgb(1, 2, 3)")
        preview.locator(".replace").click()
        expect(preview.locator(".turned")).to_have_text("reward")

        assert page.goto("/mirror").status == 200
        page.get_by_role("button", name="stop").click()
        expect(page.locator("main")).to_contain_text("Streak: 1 day")


def test_a_new_folder_gives_a_site_a_game_which_never_repeats(with_mirror, browser):
    expect.set_options(timeout=30_000)
    run("site club --from 2027-01-01 --days 1 --games mirror", with_mirror)
    run("site club --days 2", with_mirror)
    files = partial(QuietFiles, directory=with_mirror["cwd"] / "club")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as host, browser.new_context() as context:
        Thread(target=host.serve_forever, daemon=True).start()
        page = context.new_page()
        page.clock.set_fixed_time("2027-01-02T12:00")
        page.goto(f"http://127.0.0.1:{host.server_port}/")
        card = page.locator(".site-card", has_text="Mirror word")
        expect(card.locator("svg")).to_have_css("color", "rgb(170, 68, 204)")
        expect(card.locator("use")).to_be_visible()
        card.click()
        expect(page.get_by_role("button", name="drawer")).to_be_visible()
        host.shutdown()


def test_a_new_folder_gives_a_game_that_is_redone_and_proofed(with_mirror):
    run("site far --from 2999-01-01 --days 1 --games mirror", with_mirror)
    run("site far --redo 2999-01-01:mirror --proof proof.html", with_mirror)
    proof = (with_mirror["cwd"] / "proof.html").read_text()
    assert "Mirror word" in proof
    assert "drawer" in proof


@pytest.mark.parametrize(
    ("kind", "puzzle", "repeat"),
    [
        (GAMES["ladder"], {"start": "cat", "end": "dog"}, {"start": "dog", "end": "cat"}),
        (GAMES["builder"], {"letters": "tae", "centre": "a"}, {"letters": "eat", "centre": "e"}),
        (
            SHEETS["mini"],
            {"entries": [{"word": "cat"}, {"word": "cow"}]},
            {"entries": [{"word": "cow"}, {"word": "cat"}]},
        ),
    ],
)
def test_a_puzzle_turned_round_is_a_repeat_but_has_moves_of_its_own(kind, puzzle, repeat):
    assert kind.essence(puzzle) == kind.essence(repeat)
    assert kind.identity(puzzle) != kind.identity(repeat)
