"""A short visit in each engine besides Chromium's, which has the pages' other tests."""

import subprocess
from datetime import date

import pytest

from tests.browsers.driving import firefox, webkit
from tests.puzzles.site import reading
from tests.support import LADDERDB
from tests.web.serving import Server

# The drivers' own untidiness: a socket is left open whenever Firefox is not yet listening.
pytestmark = pytest.mark.filterwarnings(
    "ignore::ResourceWarning:marionette_driver", "ignore::DeprecationWarning:selenium"
)

DAY = date(2025, 1, 6)  # a past day, which is open whatever the clock says
LIST = "Magic e\n\n1. cake\n2. make\n3. bike\n4. like\n5. home\n6. rope"
HEADINGS = """const frame = document.querySelector("iframe[title='The worksheet']");
    const headings = frame?.contentDocument.querySelectorAll("header h1") ?? [];
    return [...headings].map((one) => one.innerText)"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def visitor(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture(scope="module")
def app(english):
    with Server() as server:
        yield server


@pytest.fixture(scope="module")
def folder(english, tmp_path_factory):
    path = tmp_path_factory.mktemp("site")
    english.site(path, first=DAY, days=1, seed=1)
    return path


@pytest.fixture(scope="module")
def site(folder):
    command = [*LADDERDB, "preview", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()
        server.terminate()


def enter(visitor, words):
    visitor.type("".join(f"{word}\n" for word in words))


def finish(visitor):
    visitor.named("button", "Finish").click()
    # For half a second, the answer is shielded from the pointer, but it has the focus.
    visitor.named("button:focus", "Yes, finish")
    visitor.type("\n")


def win_ladder(visitor, puzzle):
    visitor.named("input", "Next word")
    enter(visitor, puzzle["ladders"][0][1:])
    return f"Solved in {puzzle['par']} steps: on par"


def win_boggle(visitor, puzzle):
    visitor.named("input", "Word").click()
    for word in sorted(puzzle["words"], key=len, reverse=True):
        enter(visitor, [word])
        visitor.shows(f"{word}: ")
        if "Reached!" in visitor.text("main"):
            break
    finish(visitor)
    return "You win"


def win_builder(visitor, puzzle):
    tapped, *typed = puzzle["words"][: puzzle["good"]]
    tiles = [(tile.text.lower(), tile) for tile in visitor.all("[aria-label=Wheel] button")]
    for letter in tapped:
        place = [shown for shown, _ in tiles].index(letter)
        tiles.pop(place)[1].click()
    visitor.named("button", "Enter").click()
    enter(visitor, typed)
    finish(visitor)
    return f"Good: {puzzle['good']} words"


def win_mini(visitor, puzzle):
    answers = [run for row in puzzle["rows"] for run in row.split("#") if len(run) > 1]
    for clue, answer in zip(visitor.all("[aria-label='Across clues'] li"), answers, strict=True):
        clue.click()
        visitor.type(answer.lower())
    return "Solved with no help."


WINS = {"ladder": win_ladder, "boggle": win_boggle, "builder": win_builder, "mini": win_mini}


def win_and_reload(visitor, game, puzzle):
    result = WINS[game](visitor, puzzle)
    visitor.shows(result, within=".ending h2")
    visitor.reload()
    visitor.shows(result, within=".ending h2")


@pytest.mark.parametrize("game", WINS)
def test_a_sites_game_is_won_and_its_result_is_kept(visitor, site, folder, game):
    visitor.open(f"{site}#/{DAY}/{game}")
    win_and_reload(visitor, game, reading.game(folder, DAY, game)["puzzle"])


def test_the_app_keeps_the_result_of_one_of_those_games(visitor, app):
    visitor.open(f"{app.url}mini?seed=1")
    win_and_reload(visitor, "mini", app.ask("/api/game", game="mini", seed=1).result["puzzle"])


def test_a_drag_across_a_board_enters_its_word(visitor, app):
    visitor.open(f"{app.url}boggle?board=pers/latg/sine/ters")
    tiles = visitor.all("[aria-label=Board] button")
    visitor.drag([tiles[place] for place in (8, 4, 5, 6, 1)])
    visitor.shows("slate: 2 points")


def test_a_typed_list_becomes_a_week_of_sheets_and_is_kept(visitor, app):
    def has_the_week():
        return visitor.run(HEADINGS) == ["Magic e"] * 5

    visitor.open(f"{app.url}print?seed=1")
    visitor.named("textarea", "Spelling words").click()
    visitor.type(LIST)
    visitor.until(has_the_week, "five sheets")
    visitor.shows("(6 in all)")
    visitor.reload()
    visitor.until(has_the_week, "five sheets after a reload")
    visitor.shows("(6 in all)")
