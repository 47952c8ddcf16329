from dataclasses import replace

import pytest

from minesweeper.formats import packing
from tests.frozen import SAMPLES, sample
from tests.games import encoded, nearly_won, signed, wall
from tests.web.player import HTMX, parse


def test_the_cookie_is_private_and_lasts_400_days(player):
    header = player.client.post("/new").headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax", "Max-Age=34560000"} <= set(header.split("; "))
    assert "Secure" not in header
    assert "; Secure" in player.client.post("https://localhost/new").headers["Set-Cookie"]


def test_the_frozen_version_1_opens_whole(player):
    player.client.set_cookie("minesweeper_game", (SAMPLES / "cookie-v1.txt").read_text().strip())
    player.post("/resume")
    assert player.game() == sample().game


@pytest.mark.parametrize(
    "value",
    [
        "rubbish",
        "é.ü",
        signed(encoded(wall()))[:-3],
        signed(encoded(wall()), key="somebody else's key"),
        signed(packing.to_text(b"\x05" + bytes(80))),
    ],
    ids=["rubbish", "not ascii", "cut", "foreign", "newer"],
)
def test_an_unreadable_cookie_gives_a_fresh_board_and_says_why(player, value):
    for ask in player.page, lambda: player.post("/flag", cell=0), lambda: player.submit("/undo"):
        player.client.set_cookie("minesweeper_game", value)
        page = ask()
        assert page.cells() == dict.fromkeys(range(81), "hidden")
        assert "could not be read" in page.message


def test_looking_leaves_an_unreadable_cookie_alone_and_the_next_click_counts(player):
    player.client.set_cookie("minesweeper_game", "rubbish")
    page = player.page()
    assert player.client.get_cookie("minesweeper_game").value == "rubbish"
    fields = {name: page.field(name) for name in ("saved", "revision")}
    assert player.post("/flag", cell=0, **fields).cells() == {0: "flag"}


def test_a_pages_own_copy_stands_in_for_an_unreadable_cookie_once_it_is_checked(player):
    player.client.set_cookie("minesweeper_game", "rubbish")
    impossible = encoded(replace(wall(), position=nearly_won().position))
    assert "damaged" in player.post("/resume", 400, saved=impossible, fallback="on").message
    player.post("/flag", cell=15, saved=encoded(wall()), fallback="on")
    assert player.game().position.opened == wall().position.opened


@pytest.mark.parametrize(
    ("origin", "fallback", "mines"),
    [
        ("http://localhost:8000", "on", "99"),
        ("http://localhost:8001", "on", "3"),
        ("http://localhost:8001", "off", "99"),  # a program's cookie works on any port
    ],
)
def test_a_cookie_from_another_port_gives_way_to_a_pages_own_copy(player, origin, fallback, mines):
    player.post("http://localhost:8000/new", preset="expert")
    fields = {"saved": encoded(wall()), "fallback": fallback}
    # The proxy in front has dropped the port from Host.
    headers = HTMX | {"Origin": origin, "Sec-Fetch-Site": "same-origin"}
    answer = parse(player.client.post("/resume", data=fields, headers=headers))
    assert answer.find(id="board")["data-mines"] == mines
