"""Playing under an odd name, in a dashboard's frame, behind a password and in an old browser."""

from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from minesweeper.formats import saved_game
from tests.chromium import UNDERSCORED_NAME
from tests.games import safe_cells, wall
from tests.proxy import in_front_of
from tests.server import Server

pytestmark = pytest.mark.slow


def test_a_game_is_played_at_a_name_with_an_underscore(open_tab, server):
    tab = open_tab(wall(), server.url.replace("127.0.0.1", UNDERSCORED_NAME))
    tab.win()
    tab.page.goto(f"{tab.url}daily")
    expect(tab.page).to_have_url(f"{tab.url}daily/")


@pytest.fixture
def dashboard(tmp_path):
    """The port of another server, which shows index.html."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        Thread(target=running.serve_forever, kwargs={"poll_interval": 0.02}).start()
        yield running.server_port
        running.shutdown()


@pytest.fixture
def framed(open_tab, tmp_path, dashboard):
    """Opens a dashboard at that host name. The game in its frame is at 127.0.0.1."""
    with ExitStack() as stack:

        def framed(host):
            server = Server(tmp_path, MINESWEEPER_FRAME_ANCESTORS=f"http://{host}:{dashboard}")
            stack.callback(server.stop)
            (tmp_path / "index.html").write_text(
                f'<link rel="icon" href="data:,"><iframe src="{server.url}" width=700 height=500>'
            )
            tab = open_tab(url=f"http://{host}:{dashboard}/")
            tab.tolerate("Blocked autofocusing")  # of the closed dialogs, as the frame loads
            return tab, tab.page.frame_locator("iframe")

        yield framed


def win_in(frame):
    frame.locator("#c40").click()
    expect(frame.locator("#c40")).to_have_attribute("data-state", "open")
    for cell in safe_cells(saved_game.decode(frame.locator("[name=saved]").input_value()).game):
        frame.locator(f"#c{cell}").dispatch_event("click")
    expect(frame.locator("#status")).to_have_attribute("data-status", "won")


def test_only_a_named_dashboard_can_frame_a_game(framed, dashboard):
    tab, frame = framed("127.0.0.1")
    win_in(frame)
    expect(frame.locator("#standing")).to_have_text("New best time!")
    expect(frame.locator("#framed")).to_be_hidden()
    tab.tolerate("frame-ancestors")
    with tab.page.expect_console_message(lambda entry: "frame-ancestors" in entry.text):
        tab.page.goto(f"http://localhost:{dashboard}/")


def test_another_sites_frame_warns_before_the_first_game_and_offers_a_tab(framed):
    """The whole of Debian's Chromium refuses it storage. The headless shell gives it its own."""
    tab, frame = framed("localhost")
    expect(frame.locator("#framed")).to_contain_text("may not keep", use_inner_text=True)
    expect(frame.locator("#framed")).to_be_in_viewport(ratio=1)
    win_in(frame)
    with tab.page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in its own tab").click()
    win_in(opened.value)
    expect(opened.value.locator("#standing")).to_have_text("New best time!")
    expect(opened.value.locator("#framed")).to_be_hidden()


def test_the_manifest_is_asked_for_with_the_browsers_credentials(open_tab, own_server):
    with in_front_of(own_server) as proxy:
        tab = open_tab(wall(), proxy.url)
        tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
        assert "minesweeper_game" in proxy.cookies["/manifest.webmanifest"]


def test_only_a_browser_that_is_too_old_is_told_so(open_tab):
    def as_an_old_browser_reads_it(route):
        sheet = route.fetch().text().replace("animation-composition", "not-yet-invented")
        route.fulfill(content_type="text/css", body=sheet)

    tab = open_tab()
    expect(tab["#old-browser"]).to_be_hidden()
    tab.route("**/all.css", as_an_old_browser_reads_it)
    tab.page.reload()
    expect(tab["#old-browser"]).to_be_in_viewport()
    expect(tab["#old-browser"]).to_contain_text("Safari 16.4, Firefox 115")
