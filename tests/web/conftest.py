import pytest

from tests.web.serving import Server


@pytest.fixture(scope="session")
def server(english, web2, modern):
    with Server() as running:
        yield running


@pytest.fixture
def page(browser, server):
    """A page that fails its test on a script's error, or on a request that the policy forbids.

    Its `appModule` imports one of the app's modules.
    """
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    context = browser.new_context(base_url=server.url, has_touch=True)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.add_init_script(f"window.appModule = (path) => import(`{server.code}/${{path}}`)")
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    yield page
    context.close()
    assert faults == []
