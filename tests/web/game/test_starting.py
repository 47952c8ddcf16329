from datetime import timedelta

import pytest

from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Mode, Setup
from tests.games import wall
from tests.web.player import TODAY, parse

CUSTOM = {"preset": "custom", "width": 9, "height": 9, "mines": 10}


def day(offset=0):
    return str(TODAY + timedelta(offset))


def test_every_option_combines_and_new_game_repeats_it(player):
    player.post("/new", **CUSTOM | {"width": " 12 "}, grid="hex", wrap="on", no_guess="on")
    assert player.post("/reveal", cell=0).status["no-guess"] == "true"
    board = player.post("/new").find(id="board")
    assert (board["data-grid"], board["data-wrap"], board["data-height"]) == ("hex", "true", "10")
    assert player.game().setup == Setup(Grid(12, 10, True, True), 10, mode=Mode.NO_GUESS)


@pytest.mark.parametrize("size", [(5, 5, 24), (50, 40, 1)])
def test_the_extreme_boards_are_won_at_once(player, size):
    player.post("/new", preset="custom", width=size[0], height=size[1], mines=size[2], wrap="on")
    assert player.post("/reveal", cell=12).status["status"] == "won"


@pytest.mark.parametrize(
    ("path", "fields", "cause"),
    [
        ("/new", CUSTOM | {"width": 51}, "width"),
        ("/new", CUSTOM | {"height": "tall"}, "height"),
        ("/new", CUSTOM | {"mines": 81}, "mines must be a whole number from 1 to 80"),
        ("/new", {"preset": "<b>"}, "preset"),
        ("/new", {"preset": "expert", "grid": "triangle"}, "grid"),
        ("/new", {"preset": "daily", "date": "2026-02-30"}, "date"),
        ("/new", {"preset": "daily", "date": "9999-01-01"}, "not come yet"),
        ("/reveal", {"cell": 25}, "cell"),
        ("/flag", {"cell": "-1"}, "cell"),
        ("/chord", {}, "cell"),
        ("/reveal", {"cell": 16, "time": "soon"}, "time"),
        ("/take-back", {"earlier": "AQID"}, "saved game"),
        ("/shared", {"code": "AQID"}, "code"),
        ("/import", {}, "file"),
    ],
)
def test_a_bad_field_is_named_and_the_game_stays(player, path, fields, cause):
    assert cause in player.hold(wall()).post(path, 400, **fields).message
    page = parse(player.client.post(path, data=fields), 400)
    assert cause in page.message
    assert page.select("#load") if path in ("/shared", "/import") else len(page.cells()) == 25
    assert player.game() == wall()


def test_forget_deletes_both_cookies(player):
    player.hold(wall()).post("/daily/new", date=day())
    player.submit("/forget")
    assert not any(player.client.get_cookie(f"minesweeper_{slot}") for slot in ("game", "daily"))
