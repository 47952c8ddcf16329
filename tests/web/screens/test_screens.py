"""What every screen has in common."""

import re
from collections import Counter
from time import time
from urllib.parse import urljoin

import pytest

from minesweeper.web.lib import paths
from tests.games import encoded, wall, wasteful
from tests.web.player import HTMX, parse

WHOLE = HTMX | {"HX-Request-Type": "full"}
# The address, the title, and the navigation's current entry.
SCREENS = [
    ("/", "", "Game"),
    ("/daily/", "Daily", "Daily"),
    ("/review", "Review", "Game"),
    ("/daily/review", "Review", "Daily"),
    ("/learn/", "Learn", "Learn"),
    ("/learn/?lesson=flags", "Flags", "Learn"),
    ("/learn/?pattern=1-2", "1-2", "Learn"),
    ("/learn/?drill=1-2", "Drill: 1-2", "Learn"),
    ("/learn/my-mistakes", "My mistakes", "Learn"),
    ("/learn/guessing", "Guessing well", "Learn"),
    ("/statistics", "Statistics", "Statistics"),
    ("/statistics?board=expert%2Bhex", "Statistics: Expert, hex", "Statistics"),
    ("/players", "Players", "Players"),
    ("/load", "Load a board", "Load a board"),
    ("/settings", "Settings", "Settings"),
    ("/help", "Help", "Help"),
    ("/help/keys", "Keys", "Help"),
    ("/result", "Daily", "Daily"),
]
ADDRESSES = [address for address, _title, _section in SCREENS]


@pytest.mark.parametrize(("address", "title", "section"), SCREENS)
def test_a_screen_has_its_own_title_and_is_marked_in_the_navigation(
    player, address, title, section
):
    page = player.hold(wasteful()).page(address)
    assert page.title.text == " – ".join(filter(None, [title, "Minesweeper"]))
    assert [link.text for link in page.select("#menu nav [aria-current=page]")] == [section]
    assert len(page.select("#menu nav a")) == 8


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_screen_has_one_heading_one_message_and_no_id_twice(player, address):
    page = player.hold(wasteful()).page(address)
    assert [len(page.select(part)) for part in ("h1", "main", "#message")] == [1, 1, 1]
    ids = Counter(tag["id"] for tag in page.find_all(id=True))
    assert [name for name, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("address", ADDRESSES[2:])
def test_the_way_back_comes_first_and_only_questions_and_share_are_dialogs(player, address):
    page = player.page(address)
    way_back = page.select_one(".masthead > :first-child")
    assert way_back["href"] == ("/daily/" if address.startswith("/daily/") else "/")
    questions = {"import-offer", "destinations", "clear", "removal"}
    assert {dialog["id"] for dialog in page.select("dialog")} <= questions | {"share"}


def test_htmx_gets_the_same_screen_without_what_the_page_has_already(player):
    page, answer = player.page("/help"), parse(player.client.get("/help", headers=WHOLE))
    assert (answer.find(id="screen"), answer.title) == (page.find(id="screen"), page.title)
    assert page.select("script, link, symbol")
    assert not answer.select("script, link, symbol")


def test_a_game_comes_as_a_whole_screen_only_when_that_is_asked_for(player):
    fields = {"saved": encoded(wall())}
    whole, parts = (
        parse(player.client.post("/resume", data=fields, headers=headers))
        for headers in (WHOLE, HTMX)
    )
    assert (whole.find(id="screen")["data-address"], parts.find(id="screen")) == ("/", None)
    assert whole.cells() == parts.cells()
    assert not whole.select("[hx-swap-oob]")


def test_the_servers_clock_stops_once_a_page_has_taken_the_game_over(player, time_machine):
    player.submit("/reveal", cell=40)
    fields = player.page().fields
    time_machine.move_to(time() + 61)
    assert int(player.page().status["ms"]) >= 60_000
    assert int(player.post("/resume", **fields).status["ms"]) < 60_000


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/help?", "/help"),
        ("/learn/?drill=1-2&grid=hex", "/learn/?drill=1-2&grid=hex"),
        ("//example.org?", "/"),
        ("/\\example.org?", "/"),
        ("https://example.org/?", "/"),
    ],
)
def test_a_change_of_language_without_scripts_stays_on_the_screen(player, asked, reached):
    assert player.client.post("/language", data={"next": asked}).location == reached


def test_the_one_style_sheet_has_every_file_and_finds_its_font(player):
    address = player.page().find("link", rel="stylesheet")["href"]
    joined = player.client.get(address).text
    for file in paths.files(paths.STATIC / "css"):
        assert file.read_text(encoding="utf-8") in joined, file.name
    (font,) = re.findall(r'url\("(\.[^"]+)"\)', joined)
    assert player.client.get(urljoin(address, font)).status_code == 200
