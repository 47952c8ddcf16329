import pytest

from minesweeper.formats import packing, saved_game
from minesweeper.rules.moves import Action
from tests.frozen import SAMPLES, sample
from tests.games import after, encoded, signed, wall
from tests.web.player import TODAY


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
def test_an_unreadable_cookie_is_reported_only_to_a_post_that_needs_it(player, value):
    def spoilt():
        player.client.set_cookie("minesweeper_game", value)
        return player

    for page in spoilt().post("/flag", cell=0), spoilt().submit("/undo"):
        assert page.cells() == dict.fromkeys(range(81), "hidden")
        assert "could not be read" in page.message
    page = spoilt().page()
    assert (page.status["status"], page.message, page.cookies) == ("ready", "", {})
    assert player.cookie() == value or not value.isascii()
    assert spoilt().post("/flag", cell=15, saved=encoded(wall())).cells() == {15: "flag"}
    assert spoilt().submit("/new", preset="expert").message == ""
    assert spoilt().post("/resume").message == ""


def test_an_unreadable_cookie_does_not_stop_the_daily(player):
    player.client.set_cookie("minesweeper_daily", "rubbish")
    assert player.submit("/daily/new", date=TODAY).status["status"] == "playing"


@pytest.mark.parametrize("value", ["", "rubbish"])
def test_the_first_click_of_a_plain_form_counts_without_a_readable_cookie(player, value):
    player.client.set_cookie("minesweeper_game", value)
    page = player.submit("/flag", cell=0, **player.page().fields)
    assert (page.cells()[0], page.message) == ("flag", "")


def test_the_cookie_says_whether_a_post_without_a_game_set_it(player):
    fields = player.submit("/reveal", cell=40).fields
    assert player.page().cookies["game"]["isPlain"]
    player.post("/resume", **fields)
    assert not player.page().cookies["game"]["isPlain"]
    player.post("/resume")
    assert player.page().cookies["game"]["isPlain"]


@pytest.mark.parametrize(
    ("name", "line", "owner", "is_plain"),
    [
        ("cookie-of-a-player-v1", 0, "0badcafe", False),
        ("cookie-plain-v4", 0, "", True),
        ("cookie-plain-v4", 1, "0badcafe", True),
    ],
)
def test_a_frozen_cookie_keeps_its_player_and_its_mark(player, name, line, owner, is_plain):
    content = (SAMPLES / f"{name}.txt").read_text().split()[line]
    player.client.set_cookie("minesweeper_game", signed(content))
    page = player.page()
    listed = page.cookies["game"]
    assert (listed["player"], listed["isPlain"]) == (owner, is_plain)
    assert (listed["saved"], listed["signature"]) == (page.field("saved"), page.field("signature"))
    assert saved_game.decode(listed["saved"]) == saved_game.decode(content.split(".")[0])


@pytest.mark.parametrize("path", ["/", "/daily/", "/learn/"])
def test_a_page_lists_both_cookies(player, path):
    assert player.page(path).cookies == {}
    player.post("/new", preset="expert")
    daily = player.post("/daily/new", date=TODAY, practice="on", saved="blank").fields
    listed = player.page(path).cookies
    assert (listed["game"]["playing"], listed["game"]["day"]) == (False, "")
    assert listed["daily"] == {
        "id": daily["revision"].removesuffix(".1"),
        "revision": 1,
        "saved": daily["saved"],
        "signature": daily["signature"],
        "playing": True,
        "practice": True,
        "day": str(TODAY),
        "player": "",
        "isPlain": False,
    }


def test_the_shell_shows_no_game_and_lists_no_cookie(player):
    shell = player.hold(wall()).page("/offline")
    assert (shell.cookies, shell.cells()) == ({}, {})


def test_the_largest_cookie_fits_a_proxys_buffer(player):
    player.hold(after(wall(), Action.FLAG, *[15] * 656))
    player.client.set_cookie(
        "minesweeper_game", signed(f"{player.cookie().split('.')[0]}.0badcafe")
    )
    header = player.client.post("https://localhost/flag", data={"cell": 15}).headers["Set-Cookie"]
    assert ".0badcafe.plain." in header
    assert 2900 < len(f"Set-Cookie: {header}") < 3000
