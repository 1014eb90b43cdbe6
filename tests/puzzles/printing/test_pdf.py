"""PDFs from the real browser, and from stand-ins that fail, hang or record their start."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

import ladderdb
from ladderdb.core import limits
from ladderdb.puzzles.printing.pdf import browsers
from tests.support import need

POINTS = {"a4": (595, 842), "letter": (612, 792)}
SCRAMBLE = "worksheet scramble --seed 1 --output"
CROSSWORD = "grid export cat/ore/wed --output"

RECORDS = """
import json, os, subprocess, sys, time
def record(**more):
    with open(sys.argv[0] + ".draft", "w") as file:
        json.dump({"words": sys.argv[1:], "folder": os.getcwd(), "pid": os.getpid(), **more}, file)
    os.rename(sys.argv[0] + ".draft", sys.argv[0] + ".json")
[target] = [word.partition("=")[2] for word in sys.argv if word.startswith("--print-to-pdf=")]
"""
PRINTS = r"""
record()
with open(target, "w") as file:
    file.write("%PDF-1.4\ntrailer\n<<>>\nstartxref\n9\n%%EOF\n")
"""
HANGS = """
record(child=subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"]).pid)
time.sleep(100)
"""
FAILS = """
with open(target, "w") as file:
    file.write("%PDF-1.4 and no more")
sys.exit("No room")
"""


@pytest.fixture
def real_browser():
    need(any(map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), "no Chromium")
    need(shutil.which("pdftotext"), "pdftotext is not installed")


@pytest.fixture
def temporary(tmp_path_factory, monkeypatch):
    """The system's temporary folder. Its name is too long for a socket's."""
    folder = tmp_path_factory.mktemp("temporary") / ("long name é " * 8).strip()
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def install(tmp_path_factory, monkeypatch, temporary):
    """Hides the real browsers, and installs a stand-in that runs some Python."""
    folder = tmp_path_factory.mktemp("programs")
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(browsers, "usual_places", lambda platform: [])

    def installed(code=PRINTS, name="chromium"):
        program = folder / name
        program.write_text(f"#!{sys.executable}\n{RECORDS}{code}")
        program.chmod(0o755)
        return program

    return installed


def record_of(program):
    return json.loads(Path(f"{program}.json").read_text())


def eventually(is_so):
    for _ in range(600):
        if is_so():
            return True
        time.sleep(0.05)
    return False


def has_ended(pid):
    state = subprocess.run(["/bin/ps", "-o", "stat=", "-p", str(pid)], capture_output=True)
    return state.stdout.strip()[:1] in (b"", b"Z")


def size_and_pages(pdf):
    """The paper's size in points, and the text of each page. Poppler must find no fault."""
    info, text = (
        subprocess.run(command, input=pdf, capture_output=True, check=True)
        for command in (["pdfinfo", "-"], ["pdftotext", "-", "-"])
    )
    assert info.stderr + text.stderr == b""
    sides = re.search(rb"Page size: +([\d.]+) x ([\d.]+)", info.stdout).groups()
    return tuple(round(float(side)) for side in sides), text.stdout.decode().split("\f")[:-1]


@pytest.mark.parametrize("paper", POINTS)
def test_a_worksheet_has_its_pages_and_no_more(cli, real_browser, temporary, paper):
    Path("words.txt").write_text("cake, bike, home, café")
    run = cli(f"{SCRAMBLE} week.PDF --words words.txt --title Año --paper {paper.title()}")
    size, (puzzle, key) = size_and_pages(Path("week.PDF").read_bytes())
    assert (run.status, size) == (0, POINTS[paper])
    assert "Wrote week.PDF.\n" in run.err
    assert puzzle.startswith("Año")
    assert all(word in key for word in ("Answer key", "cake", "café"))
    assert not re.search(r"file:|page\.html|\d/\d", puzzle + key)
    assert list(temporary.iterdir()) == []


@pytest.mark.parametrize("paper", POINTS)
def test_a_crossword_has_its_clues_and_then_its_solution(cli, real_browser, paper):
    Path("clues.csv").write_text("cat,My pet")
    assert cli(f"{CROSSWORD} out.pdf --clues clues.csv --paper {paper}").status == 0
    size, (puzzle, solution) = size_and_pages(Path("out.pdf").read_bytes())
    assert (size, "My pet" in puzzle, "Solution" in solution) == (POINTS[paper], True, True)


@pytest.mark.parametrize(
    ("locale", "of_page", "chosen", "paper"),
    [
        ("en_US.UTF-8", None, None, "letter"),
        ("en_GB.UTF-8", None, None, "a4"),
        ("en_US.UTF-8", "a4", "letter", "letter"),
    ],
)
def test_the_paper_is_the_chosen_one_or_the_countrys(
    real_browser, monkeypatch, locale, of_page, chosen, paper
):
    monkeypatch.setenv("LC_ALL", locale)
    page = ladderdb.crossword_sheet(ladderdb.Grid(["cat", "ore", "wed"]), paper=of_page)
    assert size_and_pages(ladderdb.pdf(page, paper=chosen))[0] == POINTS[paper]


@pytest.mark.parametrize("line", [SCRAMBLE, CROSSWORD])
def test_paper_sets_the_size_of_html_too(cli, line):
    cli(f"{line} out.html")
    assert "@page { size" not in Path("out.html").read_text()
    cli(f"{line} out.html --paper a4")
    assert "@page { size: A4; }" in Path("out.html").read_text()


def test_paper_that_is_unknown_or_of_no_use_is_named(cli):
    assert "--paper must be a4 or letter" in cli(f"{SCRAMBLE} out.html --paper a3").error
    assert "--paper is ignored" in cli("worksheet scramble --paper a4").err
    assert "--paper is ignored" in cli(f"{CROSSWORD} out.puz --paper a4").err


def test_a_page_runs_no_script_and_fetches_nothing(real_browser, tmp_path):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            asked.append(self.client_address)

    (tmp_path / "private.html").write_text("Private")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        try:
            pdf = ladderdb.pdf(
                f'<link rel="preconnect" href="{address}"><p>Plain</p><img src="{address}">'
                f'<iframe src="{(tmp_path / "private.html").as_uri()}"></iframe>'
                "<script>document.write('Ran')</script>"
            )
        finally:
            server.shutdown()
    [text] = size_and_pages(pdf)[1]
    assert (asked, "Plain" in text, "Ran" in text, "Private" in text) == ([], True, False, False)


@pytest.mark.parametrize("line", [SCRAMBLE, CROSSWORD])
def test_with_no_browser_the_error_says_how_to_print_the_html(cli, install, line):
    error = cli(f"{line} out.pdf").error
    assert all(part in error for part in ("Chrome, Edge or Chromium", ".html", "Save as PDF"))
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(("user", "has_sandbox"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox(install, monkeypatch, temporary, user, has_sandbox):
    program = install()
    monkeypatch.setattr(os, "geteuid", lambda: user)
    ladderdb.pdf("<p>A page")
    started = record_of(program)
    assert ("--no-sandbox" not in started["words"]) == has_sandbox
    assert f"--user-data-dir={started['folder']}/profile" in started["words"]
    assert Path(started["folder"]).parent == temporary


def test_a_failure_is_explained_and_the_earlier_file_stays(cli, install, temporary):
    install(FAILS)
    Path("out.pdf").write_text("Earlier")
    assert "chromium did not print the PDF: No room." in cli(f"{SCRAMBLE} out.pdf --force").error
    assert [one.read_text() for one in Path().iterdir()] == ["Earlier"]
    assert list(temporary.iterdir()) == []


def test_after_one_browser_fails_the_next_is_tried(install):
    install(FAILS, "google-chrome")
    install(PRINTS, "microsoft-edge")
    assert ladderdb.pdf("<p>A page").startswith(b"%PDF")


def test_a_browser_that_lingers_after_printing_is_ended(install):
    program = install(PRINTS + "time.sleep(100)")
    assert ladderdb.pdf("<p>A page").startswith(b"%PDF")
    assert has_ended(record_of(program)["pid"])


def test_a_browser_that_hangs_is_given_up(cli, install, temporary, monkeypatch):
    install(HANGS)
    monkeypatch.setattr(limits, "PDF_SECONDS", 0.3)
    assert "within 0.3 seconds" in cli(f"{CROSSWORD} out.pdf").error
    assert [*Path().iterdir(), *temporary.iterdir()] == []


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_run_leaves_no_process_or_folder(
    english, install, temporary, tmp_path, name
):
    program = install(HANGS)
    command = [sys.executable, "-m", "ladderdb", *CROSSWORD.split(), "out.pdf"]

    def heed_signals():
        signal.signal(signal.Signals[name], signal.SIG_DFL)

    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=heed_signals) as run:
        assert eventually(Path(f"{program}.json").exists)
        run.send_signal(signal.Signals[name])
    started = record_of(program)
    assert run.returncode == (130 if name == "SIGINT" else -signal.Signals[name])
    assert eventually(lambda: has_ended(started["pid"]) and has_ended(started["child"]))
    assert [*tmp_path.iterdir(), *temporary.iterdir()] == []


@pytest.mark.parametrize("is_link", [True, False])
def test_a_snap_works_in_its_own_folder(install, monkeypatch, tmp_path, is_link):
    monkeypatch.setenv("HOME", str(tmp_path))
    if is_link:
        snap = install(name="snap")
        program = snap.with_name("chromium")
        program.symlink_to(snap)
    else:
        program = install(PRINTS + "# exec /snap/bin/chromium", "chromium-browser")
    ladderdb.pdf("<p>A page")
    folder = Path(record_of(program)["folder"])
    assert (folder.parent, folder.exists()) == (tmp_path / "snap/chromium/common", False)


def test_a_flatpak_is_given_its_folder_and_no_network(install, monkeypatch):
    flatpak, exported = install(name="flatpak"), install(FAILS, "org.chromium.Chromium")
    monkeypatch.setattr(browsers, "usual_places", lambda platform: [str(exported)])
    ladderdb.pdf("<p>A page")
    started = record_of(flatpak)
    before_app = started["words"][: started["words"].index("org.chromium.Chromium")]
    assert {"run", f"--filesystem={started['folder']}", "--unshare=network"} <= set(before_app)


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("win32", "Microsoft/Edge/Application/msedge.exe"),
        ("darwin", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
        ("linux", ".local/share/flatpak/exports/bin/com.google.Chrome"),
    ],
)
def test_each_system_has_its_usual_places(monkeypatch, platform, place):
    for variable in ("HOME", "PROGRAMFILES(X86)"):
        monkeypatch.setenv(variable, "/mine")
    assert f"/mine/{place}" in browsers.usual_places(platform)


@pytest.mark.parametrize("name", ["out.html", "out.pdf", "out"])
def test_a_worksheet_replaces_a_worksheet_and_other_files_only_by_force(cli, install, name):
    install()
    Path(name).touch()
    assert cli(f"{SCRAMBLE} {name}").status == 0
    first = Path(name).read_bytes()
    assert cli(f"worksheet ladders --count 1 --output {name}").status == 0
    assert Path(name).read_bytes() != first
    for mine in b"<!doctype html>\n<p>My site", b"%PDF-1.4\nstartxref\n9\n%%EOF\n", b"\xff\0":
        Path(name).write_bytes(mine)
        assert "add --force" in cli(f"{SCRAMBLE} {name}").error
        assert Path(name).read_bytes() == mine
    assert cli(f"{SCRAMBLE} {name} --force").status == 0
    assert Path(name).read_bytes() == first


def test_a_worksheet_from_the_first_release_is_replaced(cli):
    Path("out.html").write_text(
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Ladders</title>\n'
        '<header><h1>Ladders</h1><div class="name">Name:</div></header>\n'
        '<div class="key"><h1>Answer key: Ladders</h1>\n</div>\n</html>\n'
    )
    assert cli(f"{SCRAMBLE} out.html").status == 0


@pytest.mark.parametrize("line", [SCRAMBLE, CROSSWORD])
def test_a_pdf_that_was_marked_up_is_the_users(cli, install, line):
    install()
    cli(f"{line} out.pdf")
    with Path("out.pdf").open("ab") as file:
        file.write(b"9 0 obj\n<</Type /Annot>>\nendobj\nstartxref\n99\n%%EOF\n")
    assert "add --force" in cli(f"{line} out.pdf").error


@pytest.mark.parametrize("name", ["out.html", "out.pdf"])
def test_a_crossword_is_replaced_only_by_the_same_puzzle(cli, install, name):
    install()
    cli(f"{CROSSWORD} {name}")
    assert cli(f"{CROSSWORD} {name} --title Tuesday").status == 0
    assert "different puzzle" in cli(f"grid export bat/ore/wed --output {name}").error
    assert "add --force" in cli(f"{SCRAMBLE} {name}").error
    assert cli(f"{SCRAMBLE} {name} --force").status == 0
    assert "add --force" in cli(f"{CROSSWORD} {name}").error


@pytest.mark.parametrize("force", ["", "--force"])
def test_nothing_replaces_an_input_or_a_database(cli, force):
    Path("words").write_text("cake, bike")
    assert "this command uses" in cli(f"{SCRAMBLE} words --words words {force}").error
    cli("ingest - --db ./mine.db", "cat")
    Path("mine.db").rename("mine.html")
    assert "is a database" in cli(f"{SCRAMBLE} mine.html {force}").error
