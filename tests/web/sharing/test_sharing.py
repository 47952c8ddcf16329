from datetime import timedelta
from io import BytesIO

import pytest

from minesweeper.dealing.daily import daily_game
from minesweeper.formats import board_files, share_code
from minesweeper.rules.cells import first
from minesweeper.rules.moves import Action
from tests.games import nearly_won, wall
from tests.web.player import HTMX, TODAY, Player, parse


def day(offset=0):
    return str(TODAY + timedelta(offset))


@pytest.mark.parametrize("kind", ["mbf", "mine"])
def test_a_finished_board_is_exported_and_imported(player, kind):
    assert "over" in player.hold(wall()).page(f"/board.{kind}", 409).message
    player.post("/reveal", cell=15)
    data = player.client.get(f"/board.{kind}").data
    assert board_files.read(data) == wall().layout
    assert data == getattr(board_files, f"write_{kind}")(wall().layout)
    answer = player.post("/import", board=(BytesIO(data), f"x.{kind}"))
    assert (answer.status["status"], answer.status["practice"]) == ("ready", "true")
    assert "first click may be a mine" in answer.message
    assert "first click" in player.post("/reveal", cell=15).message
    assert player.post("/replay").status["status"] == "ready"


def test_a_shared_link_waits_for_the_player_to_start_it(player):
    won = nearly_won().play(Action.REVEAL, 24, 8000)
    link = Player().hold(won).post("/share").find(id="share-link")["value"]
    player.post("/reveal", cell=40)
    under_way = player.game()
    assert "8.00 s" in player.page(link).find(id="offer").get_text()
    assert "damaged" in player.page(link[:-2], 400).message
    assert player.game() == under_way
    player.post("/shared", code=f" {link[:30]}\n{link[30:]}")
    assert (player.game().position, player.game().practice) == (wall().position, True)


def test_a_link_to_todays_daily_says_so(player):
    player.post("/daily/new", date=day())
    player.post("/daily/reveal", cell=first(player.game("daily").layout.mines))
    offer = (
        Player().page(player.post("/daily/share").find(id="share-link")["value"]).find(id="offer")
    )
    assert f"Daily {day()}" in offer.get_text()
    assert offer.find("a", href="/daily/")


@pytest.mark.parametrize("text", ["{}.", "Try http://elsewhere.example/?board={}!", "<{}>"])
def test_a_shared_board_may_be_pasted_with_its_punctuation(player, text):
    player.post("/shared", code=text.format(share_code.encode(wall())))
    assert player.game().layout == wall().layout


def test_a_pasted_daily_is_offered_and_not_started(player):
    code = share_code.encode(daily_game(TODAY, practice=False))
    assert player.hold(wall()).post("/load", code=code).find(id="offer")
    plain = parse(player.client.post("/load", data={"code": code}))
    assert plain.select_one("#offer .primary:not([hidden])").get_text() == "Start it as the daily"
    assert player.game() == wall()
    player.post("/shared", code=code)
    assert player.game().day == TODAY


def test_a_link_is_known_for_a_daily_if_that_is_recent_or_unfinished(player):
    for days_ago, fields, is_known in (
        (2, {}, True),
        (3, {}, False),
        (9, {"unfinished_day": day(-9)}, True),
    ):
        board = daily_game(TODAY - timedelta(days_ago), practice=False)
        player.post("/shared", code=share_code.encode(board), **fields)
        assert player.game().day == (board.day if is_known else None)


def test_a_shared_link_has_the_address_that_the_browser_is_at(player):
    headers = HTMX | {"HX-Current-URL": "https://mines.example:8443/daily/?x=1"}
    answer = parse(
        player.hold(wall().play(Action.REVEAL, 15)).client.post("/share", headers=headers)
    )
    assert answer.find(id="share-link")["value"].startswith("https://mines.example:8443/?board=")
