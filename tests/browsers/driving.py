"""Firefox and WebKitGTK behind one small interface.

Playwright drives only its own builds of them. Both of Debian's obey WebDriver's commands, but
Debian has no geckodriver, so Firefox gets them from Mozilla's Marionette, and not from Selenium.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.command import Command
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import need

PATIENCE = 60  # seconds, which only a failure uses up
WIDTH, HEIGHT = 1200, 1000
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for a reference to an element
# Marionette turns off updates and telemetry. With no look-ups, nothing else can call home.
OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0}
VISIBLE = """return [...document.querySelectorAll(arguments[0])]
    .filter((one) => one.getClientRects().length)"""
NAMED = f"""{VISIBLE}.find((one) => {{
    const name = one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent;
    return name.trim().startsWith(arguments[1]);
}})"""


class Browser:
    """What a person does. A subclass gives `go`, `run` and `act` in its driver's words."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_rect(width=WIDTH, height=HEIGHT)

    def open(self, address):
        # Otherwise a new fragment would leave the last game on show for a moment.
        self.go("about:blank")
        self.go(address)

    def reload(self):
        # A driver may return while the old page is still there.
        self.run("window.isOld = true")
        self.driver.refresh()
        self.until(lambda: self.run("return !window.isOld"), "a reload")

    def until(self, condition, wanted):
        try:
            return WebDriverWait(self, PATIENCE, poll_frequency=0.05).until(lambda _: condition())
        except TimeoutException:
            pytest.fail(f"The page never had {wanted}. It says:\n{self.text('body')}")

    def all(self, selector):
        return self.until(lambda: self.run(VISIBLE, selector), selector)

    def named(self, selector, name):
        return self.until(lambda: self.run(NAMED, selector, name), f"the {selector} {name}")

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def shows(self, text, within="main"):
        self.until(lambda: text in self.text(within), repr(text))

    def type(self, text):
        keys = text.replace("\n", Keys.RETURN)
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keyboard", "actions": strokes})

    def drag(self, elements):
        first, *others = (
            {"type": "pointerMove", "origin": {ELEMENT: one.id}, "x": 0, "y": 0} for one in elements
        )
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.act(mouse | {"actions": [first, down, *others, up]})


class Firefox(Browser):
    def go(self, address):
        self.driver.navigate(address)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def act(self, device):
        self.driver.actions.perform([device])


class WebKit(Browser):
    def go(self, address):
        self.driver.get(address)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def act(self, device):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [device]})


def program(name):
    return need(shutil.which(name), f"there is no {name} on PATH")


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=program("firefox-esr"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=OFFLINE,
        workspace=str(folder),
        gecko_log=str(folder),
    )
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def virtual_screen():
    """Gives the name of a free display, since WebKitGTK cannot run without one."""
    screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    # Given no path, Selenium would try to download a driver.
    path = program("WebKitWebDriver")
    with virtual_screen() as display:
        own_folders = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        # With no graphics card, compositing is slow.
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        settings = os.environ | own_folders | screen
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(path, env=settings)) as driver:
            yield WebKit(driver)
