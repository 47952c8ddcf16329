import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.tab import PATIENCE_MS, Tab
from tests.server import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, prefer=chromium.HEADLESS_SHELL)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    assert running.stop() == ""


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may stop."""
    running = Server(tmp_path)
    yield running
    running.stop()


@pytest.fixture
def open_tab(browser, server):
    """Opens the game in a fresh browser profile. Any console error fails the test."""
    tabs = []

    def open_tab(game=None, url=server.url, **options):
        tabs.append(Tab.in_new_profile(browser, url, game, **options))
        return tabs[-1]

    yield open_tab
    errors = [error for tab in tabs for error in tab.unexpected_errors()]
    for tab in tabs:
        # A game's end is followed by a request for its mistakes, which a route may still hold.
        for page in tab.page.context.pages:
            page.unroute_all(behavior="ignoreErrors")
        tab.page.context.close()
    assert errors == []
