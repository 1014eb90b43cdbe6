"""The command that `site` prints for trying a site."""

import os
import re
import shlex
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from ladderdb.commands import site as site_command
from tests.support import FIXTURES, LADDERDB, ROOT

POISONED = """
import mimetypes, runpy
for suffix in (".js", ".css", ".svg", ".html", ".json"):
    mimetypes.add_type("text/plain", suffix)
runpy.run_module("ladderdb", run_name="__main__")
"""


def printed_for(cli, folder):
    made = cli(["site", "--days", "1", "--games", "boggle", "--", folder])
    return made.lines[-1].removeprefix("To see it: ladderdb ")


def test_the_printed_command_plays_a_site_whatever_the_system_calls_a_script(cli, browser):
    arguments = printed_for(cli, "Jo's club site")
    assert arguments == 'preview "Jo\'s club site"'
    command = [sys.executable, "-c", POISONED, *shlex.split(arguments), "--port", "0"]
    settings = {"env": os.environ | {"PYTHONPATH": str(ROOT)}, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **settings) as server, browser.new_page() as page:
        try:
            address = server.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", address)
            page.goto(address)
            expect(page.locator(".site-card use")).to_be_visible(timeout=30_000)
            page.locator(".site-card").click()
            expect(page.get_by_role("button", name="How to play")).to_be_visible(timeout=30_000)
        finally:
            server.terminate()


@pytest.mark.parametrize("folder", ["plain", "a $HOME `b`", 'say "hi"', "./-dash"])
def test_a_shell_reads_the_folder_as_it_was_given(cli, folder):
    echo = f"printf '%s\\n' {printed_for(cli, folder)}"
    assert subprocess.check_output(["sh", "-c", echo], text=True) == f"preview\n{folder}\n"


def test_windows_is_never_given_single_quotes(cli, monkeypatch):
    monkeypatch.setattr(site_command, "sys", SimpleNamespace(platform="win32"))
    assert printed_for(cli, r"My Sites\wow!") == r'preview "My Sites\wow!"'


def test_a_folder_with_no_site_and_a_port_in_use_are_named():
    def refusal(*arguments):
        return subprocess.run([*LADDERDB, "preview", *arguments], capture_output=True, text=True)

    assert "There is no site in" in refusal(FIXTURES).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Cannot listen on port {port}" in refusal(FIXTURES / "site", "--port", port).stderr
