import shutil
from pathlib import Path

import pytest

from tests.clock import BROWSER_ZONE
from tests.server import Server
from tests.tours import browsers
from tests.tours.window import Window

# WebKit's driver shows no console, and runs no script before a page's own. So the tours play a
# copy of the game whose first script begins with this.
_NOTE_ERRORS = """{
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
  console.error = note;
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}
"""


@pytest.fixture(
    params=[
        pytest.param(start, marks=pytest.mark.xdist_group(start.__name__))
        for start in (browsers.webkit, browsers.firefox, browsers.oldest_firefox)
    ],
)
def browser(request):
    """One for each test, so that a browser that crashes fails no other."""
    with (
        browsers.virtual_screen() as environment,
        request.param(environment | {"TZ": BROWSER_ZONE}) as driver,
    ):
        yield Window(driver, environment)


@pytest.fixture(scope="session")
def watched_copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("game")
    for folder in "minesweeper", "templates", "static":
        shutil.copytree(Path(__file__).parents[2] / folder, copy / folder)
    early = copy / "static/js/early.js"
    early.write_text(_NOTE_ERRORS + early.read_text())
    (copy / "static/blank.html").write_text("<!doctype html>")
    return copy


@pytest.fixture
def server(watched_copy):
    running = Server(watched_copy, PYTHONPATH=str(watched_copy))
    yield running
    running.stop()


@pytest.fixture
def window(browser, server):
    """Any error in the page fails the test."""
    browser.url = server.url
    browser.resize(1280, 800)
    yield browser
    assert browser.run("return sessionStorage.errors") is None
