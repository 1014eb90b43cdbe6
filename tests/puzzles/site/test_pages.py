"""A built site in Chromium, from a plain file server under a sub-path, with the clock set."""

import json
import re
import shutil
from datetime import date, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from ladderdb.puzzles.site import building
from tests.puzzles.site.reading import contents, files
from tests.puzzles.site.reading import game as game_file
from tests.support import FIXTURES
from tests.web import small_phone

TITLE = '<b>Tom</b> & "Jo\'s" </title><script>oops()</script> {{ club }}'
GAMES = {
    "ladder": "Word ladder",
    "boggle": "Boggle",
    "builder": "Word builder",
    "mini": "Mini crossword",
}
# At breakfast there, it is still yesterday in UTC.
ZONE = "Pacific/Auckland"
BEFORE, FIRST, SECOND, THIRD = "2027-01-20", "2027-01-31", "2027-02-01", "2027-02-02"
GAP, LAST, AFTER = "2027-02-03", "2027-02-06", "2027-03-01"
HTML = "text/html"
AUDIT = """async () => (await axe.run()).violations
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


class QuietFiles(SimpleHTTPRequestHandler):
    """A host that lets a browser keep every file for a year."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=31536000, immutable")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def folder(english, tmp_path_factory):
    """A host's folder, with a site that has a gap, and a second site."""
    root = tmp_path_factory.mktemp("host")
    first = date.fromisoformat(FIRST)
    english.site(root / "club", first=first, days=3, seed=1, title=TITLE)
    english.site(root / "club", first=date.fromisoformat(LAST), days=1, seed=1, games=["ladder"])
    english.site(root / "school", first=first, days=3, seed=1, games=["ladder"])
    return root


@pytest.fixture(scope="module")
def host(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def page(browser, host):
    """A page that fails its test on a script's error, a broken policy or a request elsewhere."""
    expect.set_options(timeout=30_000)
    context = browser.new_context(base_url=f"{host}/club/", timezone_id=ZONE)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, faults = context.new_page(), []
    ours = (f"{host}/club/", f"{host}/school/", f"{host}/old", f"{host}/styled/", "file:")
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
    set_day(page, SECOND)
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def answers(folder):
    """Gives what a player types to win a game."""

    def of(day, game, site="club"):
        puzzle = game_file(folder / site, day, game)["puzzle"]
        if game == "mini":
            return [row.replace("#", "") for row in puzzle["rows"]]
        if game == "ladder":
            words = puzzle["ladders"][0][1:]
        elif game == "builder":
            words = puzzle["words"][: puzzle["good"]]
        else:
            words = sorted(puzzle["words"], key=len, reverse=True)[: puzzle["target"]]
        return [f"{word}\n" for word in words]

    return of


def set_day(page, day):
    breakfast = datetime.fromisoformat(f"{day} 08:00").replace(tzinfo=ZoneInfo(ZONE))
    page.clock.set_fixed_time(breakfast)


def wake_on(page, day):
    set_day(page, day)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)


def card(page, game):
    return page.locator(".site-card", has_text=GAMES[game])


def open_game(page, day, game):
    page.goto(f"#/{day}/{game}")
    expect(page).to_have_title(re.compile(f"^{GAMES[game]}, {int(day[-2:])} "))


def win_ladder(page, day, answers):
    open_game(page, day, "ladder")
    page.keyboard.type("".join(answers(day, "ladder")))
    shows(page, "on par")


def tab_to_and_press(page, text):
    for _ in range(120):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent").startswith(text):
            return page.keyboard.press("Enter")
    pytest.fail(f"Tab never reaches {text}")


def audit(page, axe):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    for width, scheme in ((1200, "light"), (360, "dark")):
        page.set_viewport_size({"width": width, "height": 740})
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert page.evaluate(AUDIT) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_whole_day_is_won_and_shared_by_keyboard_alone(page, host, axe, answers):
    page.goto("")
    shows(page, "Monday 1 February 2027")
    for game, title in GAMES.items():
        tab_to_and_press(page, title)
        expect(page.get_by_role("heading", name=title, level=1)).to_be_focused()
        page.keyboard.type("".join(answers(SECOND, game)))
        if game in ("boggle", "builder"):
            tab_to_and_press(page, "Finish")
            page.keyboard.press("Enter")  # to confirm it
        expect(page.locator(".ending h2")).to_be_focused()
        shows(page, "Streak: 1 day.")
        audit(page, axe)
    tab_to_and_press(page, "See the day’s results")
    shows(page, "That is all for today. The next puzzles come tomorrow.")
    audit(page, axe)
    tab_to_and_press(page, "Share")
    shows(page, "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith(f"{TITLE}, 1 February 2027")
    assert shared.endswith(f"{host}/club/#/{SECOND}")
    assert all(title in shared for title in GAMES.values())
    secrets = {word.strip() for game in GAMES for word in answers(SECOND, game)[:-1]}
    assert secrets.isdisjoint(re.findall(r"\w{4,}", shared.lower()))
    for link, text in (("Play earlier days", "Your streaks"), ("Rules", "Days and streaks")):
        tab_to_and_press(page, link)
        shows(page, text)
        audit(page, axe)


def test_a_title_stays_text_and_the_title_and_focus_follow_back_and_forward(page):
    page.goto("")
    expect(page.locator("h1")).to_have_text(TITLE)
    expect(page.locator(".site-name")).to_have_text(TITLE)
    card(page, "mini").click()
    expect(page).to_have_title(f"Mini crossword, 1 February 2027 · {TITLE}")
    page.go_back()
    expect(page).to_have_title(TITLE)
    expect(page.locator("h1")).to_be_focused()
    page.go_forward()
    expect(page.get_by_role("heading", name="Mini crossword")).to_be_focused()


def test_a_first_visit_loads_only_its_game_and_shows_the_rules_until_one_is_finished(page, answers):
    loaded = []
    page.on("request", lambda sent: loaded.append(sent.url))
    open_game(page, SECOND, "ladder")
    assert [url for url in loaded if re.search("boggle|builder|mini", url)] == []
    assert len([url for url in loaded if "/days/" in url]) == 1
    expect(page.locator(".site-rules")).to_be_visible()
    win_ladder(page, SECOND, answers)
    open_game(page, FIRST, "ladder")
    expect(page.locator(".site-rules")).to_be_hidden()
    page.get_by_role("button", name="How to play").click()
    expect(page.locator(".site-rules")).to_be_in_viewport()


def test_only_wins_on_the_day_make_a_streak_and_the_archive_shows_them_all(page, answers):
    win_ladder(page, FIRST, answers)
    win_ladder(page, SECOND, answers)
    shows(page, "Streak: 1 day.")
    set_day(page, THIRD)
    win_ladder(page, THIRD, answers)
    page.get_by_label("Back to the day’s games").click()
    expect(card(page, "ladder")).to_contain_text("2-day streak")
    page.goto("#/archive")
    expect(page.locator(".site-calendar a")).to_have_count(2)
    expect(page.get_by_role("row", name="Word ladder 2 2 3")).to_be_visible()
    page.get_by_label("January 2027").click()
    page.get_by_label("31 January 2027: Word ladder finished").click()
    expect(card(page, "ladder")).to_contain_text("Finished")


@pytest.mark.parametrize("game", ["boggle", "builder"])
def test_a_win_counts_before_finish_and_its_card_has_the_latest_score(page, folder, answers, game):
    typed = answers(SECOND, game)
    words = game_file(folder / "club", SECOND, game)["puzzle"]["words"]
    one_more = next(f"{word}\n" for word in words if f"{word}\n" not in typed)
    open_game(page, SECOND, game)
    page.keyboard.type("".join([*typed, one_more]))
    score = re.search(r"\d+ (points|words)", page.inner_text(".progress"))[0]
    page.goto("#/")
    expect(card(page, game)).to_contain_text("1-day streak")
    expect(card(page, game)).to_contain_text(score)


def test_a_second_tab_follows_and_a_second_site_does_not(page, answers):
    other = page.context.new_page()
    other.goto("")
    card(other, "mini").focus()
    first_step, *rest = answers(SECOND, "ladder")
    open_game(page, SECOND, "ladder")
    page.keyboard.type(first_step)
    expect(card(other, "ladder")).to_contain_text("Continue")
    page.reload()
    shows(page, "1 step taken")
    page.keyboard.type("".join(rest))
    expect(card(other, "ladder")).to_contain_text("Finished")
    expect(card(other, "mini")).to_be_focused()
    other.goto("../school/")
    expect(other.locator(".site-status")).to_have_text("Play")


def test_overnight_the_new_day_is_offered_and_a_game_goes_on(page, answers):
    set_day(page, FIRST)
    page.goto("")
    shows(page, "Sunday 31 January")
    wake_on(page, SECOND)
    card(page, "ladder").and_(page.locator(f"[href*='{SECOND}']")).click()
    shows(page, "Today, 1 February")
    typed = "".join(answers(SECOND, "ladder"))
    page.keyboard.type(typed[:2])
    wake_on(page, THIRD)
    shows(page, "A new day has begun.")
    expect(page.locator(".site-game-top")).not_to_contain_text("Today")
    page.keyboard.type(typed[2:])
    shows(page, "on par")
    page.get_by_role("link", name="Play today’s puzzles").click()
    shows(page, "Tuesday 2 February")
    expect(card(page, "ladder").locator(".site-status")).to_have_text("Play")


def test_days_without_puzzles_say_so_and_offer_what_there_is(page):
    set_day(page, BEFORE)
    page.goto("#/archive")
    shows(page, "The archive is empty")
    page.goto("#/")
    shows(page, "The first puzzles come on Sunday 31 January 2027.")
    expect(page.locator(".site-card")).to_have_count(0)
    wake_on(page, GAP)
    shows(page, "no new puzzles today. The next puzzles come on Saturday 6 February 2027.")
    expect(card(page, "mini")).to_have_attribute("href", f"#/{THIRD}/mini")
    wake_on(page, AFTER)
    shows(page, "No more have been published yet.")
    expect(page.locator(".site-card")).to_have_attribute("href", f"#/{LAST}/ladder")


def test_an_address_with_nothing_to_play_says_why_and_loads_no_puzzle(page):
    loaded = []
    page.on("request", lambda sent: loaded.append(sent.url))
    for address, text in {
        f"{THIRD}/ladder": "has not come yet",
        "2027-02-30/ladder": "nothing at this address",
        THIRD: "has not come yet",
        f"{SECOND}/constructor": "nothing at this address",
        f"{BEFORE}/mini": "Nothing was set on 20 January 2027.",
        "archive/2027-03": "That month has no puzzles",
    }.items():
        page.goto(f"#/{address}")
        shows(page, text)
    set_day(page, AFTER)
    page.goto(f"#/{LAST}/mini")
    shows(page, "That game was not set on 6 February 2027.")
    assert [url for url in loaded if "/days/" in url] == []


def test_a_cache_that_keeps_site_json_hides_no_new_day(page, folder):
    latest = json.loads((folder / "club" / "site.json").read_text(encoding="utf-8"))
    published, cache = {**latest, "games": {"ladder": [[FIRST, SECOND]]}}, {}
    page.route(
        "**/site.json*",
        lambda route: route.fulfill(json=cache.setdefault(route.request.url, published)),
    )
    page.goto("")
    expect(page.locator(".site-card")).to_have_count(1)
    published = latest
    wake_on(page, THIRD)
    expect(card(page, "mini")).to_have_attribute("href", f"#/{THIRD}/mini")


def test_a_file_that_cannot_be_fetched_is_explained_and_can_be_tried_again(page):
    page.goto(f"#/{SECOND}/mini")
    for pattern, fault, text in [
        ("**/main.js", lambda route: route.abort(), "The games could not be started."),
        ("**/site.json*", lambda route: route.abort(), "The site could not be reached."),
        ("**/mini/player.js", lambda route: route.abort(), "Part of the site did not load."),
        ("**/days/*", lambda route: route.fulfill(body="<html>"), "mini.json is damaged."),
        ("**/days/*", lambda route: route.fulfill(status=404), "mini.json is missing"),
    ]:
        page.route(pattern, fault)
        page.reload()
        shows(page, text)
        page.unroute(pattern)
    page.get_by_role("button", name="Try again").click()
    shows(page, "Across")


def test_the_page_says_what_is_wrong_as_a_file_and_without_javascript(page, browser, folder, host):
    page.goto((folder / "club" / "index.html").as_uri())
    shows(page, "This page was opened as a file")
    with browser.new_context(java_script_enabled=False) as context:
        plain = context.new_page()
        plain.goto(f"{host}/club/")
        assert "These games need JavaScript." in plain.inner_text("main")


def test_days_that_were_published_in_the_first_format_are_still_played(
    page, folder, english, answers
):
    english.site(shutil.copytree(FIXTURES / "site", folder / "old"))
    for game, title in GAMES.items():
        page.goto(f"../old/#/{FIRST}/{game}")
        expect(page).to_have_title(re.compile(f"^{title}, "))
        page.keyboard.type("".join(answers(FIRST, game, "old")))
    page.goto(f"../old/#/{FIRST}")
    expect(page.locator(".site-card", has_text="Finished")).to_have_count(len(GAMES))


def test_a_site_of_release_0_3_0_loses_its_old_code_and_keeps_its_days_and_results(
    page, folder, english, answers
):
    old = FIXTURES / "site_0.3.0"
    site = shutil.copytree(old, folder / "older")
    english.site(site, days=2)
    assert files(old, "days/*").items() < files(site, "days/*").items()
    assert {path.name for path in (site / "puzzles").iterdir()} == {contents(site)["code"]}

    name = f"site {contents(old)['id']}"
    result = {"won": True, "summary": "Solved with no help.", "share": "", "day": FIRST}
    begun = {"words": [], "finished": False, "began": 1}
    neighbours = {f"site other {FIRST} boggle": begun}
    saved = {
        f"ladderdb.outcome {name} {FIRST} mini": {"result": result, "isReplay": False},
        f"ladderdb.streak {name} mini": {"last": FIRST, "days": 1, "best": 1},
        "ladderdb.games": {f"{name} {FIRST} boggle": begun, **neighbours},
    }
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    page.goto("../school/")
    for key, value in saved.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    page.goto(f"../older/#/{FIRST}")
    expect(card(page, "mini")).to_contain_text("Solved with no help.")
    expect(card(page, "boggle")).to_contain_text("Continue")
    page.goto(f"../older/#/{SECOND}/mini")
    shows(page, "Across")
    page.keyboard.type("".join(answers(SECOND, "mini", "older")))
    shows(page, "Streak: 2 days")
    assert page.evaluate("window.askedToKeep")
    # Another site on the host may not have been upgraded yet.
    assert json.loads(page.evaluate("localStorage['ladderdb.games']")) == neighbours


def test_each_game_fits_a_small_phone(page):
    page.set_viewport_size(small_phone.SCREEN)
    for game in GAMES:
        open_game(page, SECOND, game)
        small_phone.fits(page, game)


def test_a_hosts_styles_outrank_the_pages_and_the_players(page, folder):
    styles = shutil.copytree(folder / "school", folder / "styled") / "custom.css"
    with next(styles.parent.glob("puzzles/*/kinds/ladders/player.css")).open("a") as players:
        players.write("main { color: rgb(9, 9, 9); }")
    styles.write_text(":root { --accent: #7a1f5c; } main { color: rgb(1, 2, 3); }")
    page.goto(f"../styled/#/{FIRST}/ladder")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    expect(page.locator("main")).to_have_css("color", "rgb(1, 2, 3)")
    expect(page.locator("main")).to_have_css("--accent", "#7a1f5c")


def ladder_site(english, path, **settings):
    """Make or change a site whose ladders are on the first two days."""
    english.site(path, first=date.fromisoformat(FIRST), days=2, games=["ladder"], **settings)


def test_a_replaced_puzzle_shows_after_a_reload_and_only_its_moves_are_lost(
    page, folder, english, answers
):
    site, days = folder / "old-redone", [date.fromisoformat(day) for day in (FIRST, SECOND)]
    ladder_site(
        english, site, pins=dict(zip(days, [("cat", "dog"), ("cold", "warm")], strict=True))
    )
    page.goto(f"../old-redone/#/{FIRST}/ladder")
    shows(page, "Hint")
    page.keyboard.type("cot\n")
    shows(page, "1 step taken")
    page.goto(f"../old-redone/#/{SECOND}/ladder")
    shows(page, "Today")
    page.keyboard.type("".join(answers(SECOND, "ladder", site.name)))
    shows(page, "Streak: 1 day.")

    ladder_site(english, site, redo=days)
    page.reload()
    shows(page, "This puzzle has replaced the one that you played.")
    page.get_by_label("Back to the day’s games").click()
    expect(card(page, "ladder")).to_contain_text("Finished1-day streak")
    for day in (FIRST, SECOND):
        page.goto(f"../old-redone/#/{day}/ladder")
        shows(page, "This puzzle has replaced")
        page.keyboard.type("".join(answers(day, "ladder", site.name)))
        shows(page, "on par")
    shows(page, "Streak: 1 day.")


def test_a_new_clue_shows_after_a_reload_and_the_moves_stay(page, folder, english):
    site, day = folder / "old-clued", date.today()
    english.site(site, days=1, games=["mini"])
    set_day(page, day)
    page.goto(f"../old-clued/#/{day}/mini")
    shows(page, "Across")
    page.keyboard.type("qz")
    squares = page.locator("main").get_by_text(re.compile("^[qz]$", re.IGNORECASE))
    count = squares.locator("visible=true").count()
    word = game_file(site, day, "mini")["puzzle"]["entries"][0]["word"]
    english.site(site, clues={word: "The <host’s> own"})
    page.reload()
    shows(page, "The <host’s> own")
    assert squares.locator("visible=true").count() == count >= 2


@pytest.mark.parametrize("way", ["open tab", "cached page", "page cached without its code"])
def test_a_page_from_before_an_upgrade_gives_way_to_the_new_one(
    page, folder, english, monkeypatch, way
):
    site = folder / f"old-{way.replace(' ', '-')}"
    ladder_site(english, site)
    old_code = contents(site)["code"]
    if way == "page cached without its code":
        old_page = (site / "index.html").read_text()
        page.route(
            f"**/{site.name}/", lambda route: route.fulfill(body=old_page, content_type=HTML)
        )
    else:
        page.goto(f"../{site.name}/")
        shows(page, "Today’s puzzles")
    upgraded = building.code_files()
    upgraded["kinds/ladders/player.css"] += b"main { color: rgb(4, 5, 6); }"
    monkeypatch.setattr(building, "code_files", lambda: upgraded)
    english.site(site)
    assert not (site / "puzzles" / old_code).exists()
    if way == "open tab":
        card(page, "ladder").click()
    else:
        page.goto("../school/")
        page.goto(f"../{site.name}/#/{SECOND}/ladder", wait_until="commit")
    expect(page.locator("main")).to_have_css("color", "rgb(4, 5, 6)")
    shows(page, "Today, 1 February")


def test_a_page_that_stays_outdated_is_left_only_once(page, folder):
    newer, visits = contents(folder / "club") | {"code": "0123456789ab"}, []
    page.route("**/site.json*", lambda route: route.fulfill(json=newer))
    page.on("request", lambda sent: sent.is_navigation_request() and visits.append(sent.url))
    page.goto("", wait_until="commit")
    page.wait_for_url("**/?code=0123456789ab")
    card(page, "mini").click()
    shows(page, "Across")
    assert len(visits) == 2


def test_a_proof_is_accessible_and_fits_a_phone(page, folder, english, axe):
    english.site(folder / "proofed", days=1, title=TITLE, proof=folder / "proof.html")
    page.set_viewport_size({"width": 420, "height": 740})
    page.goto((folder / "proof.html").as_uri())
    expect(page.locator("h1")).to_have_text(f"Proof: {TITLE}")
    audit(page, axe)
