from datetime import timedelta
from io import BytesIO

import pytest

from minesweeper.dealing.daily import daily_game
from minesweeper.formats import board_files, share_code
from minesweeper.rules.cells import first
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.games import nearly_won, wall
from tests.web.player import TODAY, Player, parse

CUSTOM = {"preset": "custom", "width": 9, "height": 9, "mines": 10}


def day(offset=0):
    return str(TODAY + timedelta(offset))


def test_every_option_combines_and_new_game_repeats_it(player):
    player.post("/new", **CUSTOM | {"width": " 12 "}, grid="hex", wrap="on", no_guess="on")
    assert player.post("/reveal", cell=0).status["no-guess"] == "true"
    board = player.post("/new").find(id="board")
    assert (board["data-grid"], board["data-wrap"], board["data-height"]) == ("hex", "true", "10")
    assert player.game().setup == Setup(Grid(12, 10, True, True), 10, no_guess=True)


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
    assert len(page.cells()) == 25
    assert player.game() == wall()


def test_the_daily_is_covered_until_it_is_started(player):
    assert set(player.post("/daily/reveal", cell=0).cells().values()) == {"hidden"}
    assert set(player.page("/daily/").cells().values()) == {"hidden"}
    page = player.submit("/daily/new", date=day())
    assert (page.cells()[136], page.status["no-guess"]) == ("open", "true")


def test_the_same_date_resumes_the_daily_finished_or_not(player):
    player.post("/daily/new", date=day())
    player.post("/daily/flag", cell=first(player.game("daily").layout.mines))
    assert player.post("/daily/new", date=day()).status["flags"] == "1"
    player.post("/daily/undo")
    player.post("/daily/reveal", cell=first(player.game("daily").layout.mines))
    assert player.post("/daily/new", date=day()).status["status"] == "lost"
    answer = player.post("/daily/new", date=day(1), practice="on")
    assert (answer.status["status"], answer.status["practice"]) == ("playing", "true")


@pytest.mark.parametrize("offset", [-3, -2, 2, 3])
def test_the_daily_must_be_near_today(player, offset):
    assert "That date" in player.post("/daily/new", 400, date=day(offset)).message
    player.post("/daily/new", date=day(1 if offset > 0 else -1))


def test_the_two_games_leave_each_other_alone(player):
    player.hold(wall()).post("/daily/new", date=day())
    daily = player.game("daily")
    assert player.game() == wall()
    assert player.post("/new", preset="daily", date="2024-02-29").status["practice"] == "true"
    assert player.game("daily") == daily


def test_forget_deletes_both_cookies(player):
    player.hold(wall()).post("/daily/new", date=day())
    player.submit("/forget")
    assert not any(player.client.get_cookie(f"minesweeper_{slot}") for slot in ("game", "daily"))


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
    assert player.hold(wall()).post("/shared", code=code, ask="on").find(id="offer")
    plain = parse(player.client.post("/shared", data={"code": code, "ask": "on"}))
    assert plain.select_one("#offer .primary:not([hidden])").get_text() == "Start it as the daily"
    assert player.game() == wall()
    player.post("/shared", code=code)
    assert player.game().day == TODAY


def test_only_the_daily_that_was_rehearsed_becomes_assisted(player):
    player.post("/daily/new", date=day())
    assert player.post("/daily/resume", rehearsed_day=day(-1)).status["assisted"] == "false"
    answer = player.post(
        "/daily/flag", cell=first(player.game("daily").layout.mines), rehearsed_day=day()
    )
    assert "Assisted" in answer.find(id="tags").get_text()


def test_a_link_is_known_for_a_daily_if_that_is_recent_or_unfinished(player):
    for days_ago, fields, is_known in (
        (2, {}, True),
        (3, {}, False),
        (9, {"unfinished_day": day(-9)}, True),
    ):
        board = daily_game(TODAY - timedelta(days_ago), practice=False)
        player.post("/shared", code=share_code.encode(board), **fields)
        assert player.game().day == (board.day if is_known else None)


@pytest.mark.parametrize("days", [-9, -1, 1, 9])
def test_a_change_of_the_servers_date_spends_and_loses_nothing(player, set_today, days):
    player.submit("/daily/new", date=day())
    player.submit("/daily/flag", cell=first(player.game("daily").layout.mines))
    begun = player.game("daily")
    set_today(TODAY + timedelta(days))
    page = player.page("/daily/")
    assert page.select("#new-day:not([hidden])")
    assert page.select_one("#daily-start [name=date]")["value"] == day(days)
    assert player.post("/daily/new", date=day(), **page.fields).status["flags"] == "1"
    assert player.submit("/daily/new", date=day()).status["flags"] == "1"
    assert player.post("/daily/new", date=day(days), saved="blank").status["practice"] == "false"
    set_today(TODAY)
    player.post("/daily/new", date=day(), **page.fields)
    assert player.game("daily") == begun
    assert player.page("/daily/").select("#new-day[hidden]")
