import io
import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import ladderdb
from ladderdb.cli.app import run
from ladderdb.core import bundled
from ladderdb.store.location import data_folder
from tests.support import ROOT, Outcome, need

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Made-up names for loopback, which a browser does not count as secure origins.
NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1"
UNWANTED_FEATURES = [
    # With these, each new context starts three more processes, which double its cost.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Playwright turns these off, but Chromium heeds only the last list that it is given.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    "ThirdPartyStoragePartitioning",
]
LEAN = f"--disable-features={','.join(UNWANTED_FEATURES)}"


@pytest.fixture(scope="session")
def web2(copy_list):
    copy_list("web2")
    with ladderdb.open() as db:
        yield db


@pytest.fixture(scope="session")
def modern(copy_list):
    with ladderdb.open(copy_list("modern")) as db:
        yield db


@pytest.fixture(scope="session")
def english(copy_list):
    with ladderdb.open(copy_list("english")) as db:
        yield db


@pytest.fixture
def new_machine(tmp_path_factory, monkeypatch, copy_list):
    """A data folder in which nothing was ingested. Its bundled lists are ready, to save time."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    for name in bundled.LISTS:
        copy_list(name)
    yield data_folder()
    shutil.rmtree(home)


@pytest.fixture
def tiny_web2(tmp_path_factory, monkeypatch):
    """Makes a new ingest of web2 quick, for a test that does not look at its words."""
    path = tmp_path_factory.mktemp("web2") / "dictionary.txt"
    path.write_text("cat\ncot\ndog\n", encoding="utf-8")
    real = bundled.list_path
    monkeypatch.setattr(bundled, "list_path", lambda name: path if name == "web2" else real(name))


@pytest.fixture(scope="session")
def published():
    """The folder of other people's lists, which have published figures and are not shipped."""
    if not (folder := os.environ.get("LADDERDB_TEST_LISTS")):
        pytest.skip("LADDERDB_TEST_LISTS does not name the folder of published lists")
    return Path(folder)


@pytest.fixture(scope="session")
def published_list(published, built_list):
    return lambda name, **options: ladderdb.open(built_list(published / name, **options))


@pytest.fixture(scope="session")
def browser():
    """Playwright's event loop then holds the main thread, so `asyncio.run` needs another."""
    from playwright.sync_api import sync_playwright

    # The shell has no window or address bar to draw, so it is much the quickest.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        found = next(filter(None, map(shutil.which, [*names, own])), None)
        need(found, "there is no Chromium on PATH, and Playwright has not installed its own")
        yield playwright.chromium.launch(
            executable_path=found, args=[*QUIET, LEAN, NAMES, "--no-proxy-server"]
        )


@pytest.fixture(scope="session")
def axe():
    path = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    need(path.exists(), "axe-core is not installed; run npm install")
    return path.read_text(encoding="utf-8")


@pytest.fixture
def ingest(tmp_path):
    """Ingests texts, bytes or paths; gives {word: (score, proper)}, and keeps the report."""

    def as_source(given):
        data = given.encode() if isinstance(given, str) else given
        return io.BytesIO(data) if isinstance(data, bytes) else given

    def build(*sources, **options):
        build.report = ladderdb.ingest_list(
            *map(as_source, sources), db=tmp_path / "list.db", **options
        )
        with ladderdb.open(build.report.path) as db:
            rows = db.sql("SELECT word, score, proper FROM words ORDER BY word")
            return {word: (score, proper) for word, score, proper in rows}

    return build


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path, web2, modern, english):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def invoke(line, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = run(shlex.split(line) if isinstance(line, str) else list(map(str, line)))
        return Outcome(status, *capsys.readouterr())

    return invoke
