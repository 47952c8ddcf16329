from datetime import timedelta

import pytest

from minesweeper.rules.cells import first
from tests.games import wall
from tests.web.player import TODAY


def day(offset=0):
    return str(TODAY + timedelta(offset))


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


def test_an_earlier_day_is_an_attempt_only_when_asked_for_as_late(player):
    assert player.post("/daily/new", date=day(-400), late="on").status["practice"] == "false"
    assert "not come" in player.post("/daily/new", 400, date=day(2), late="on").message
    assert player.post("/new", preset="daily", date=day(-9), late="on").status["practice"] == "true"


def test_the_two_games_leave_each_other_alone(player):
    player.hold(wall()).post("/daily/new", date=day())
    daily = player.game("daily")
    assert player.game() == wall()
    assert player.post("/new", preset="daily", date="2024-02-29").status["practice"] == "true"
    assert player.game("daily") == daily


def test_only_the_daily_that_was_rehearsed_becomes_assisted(player):
    player.post("/daily/new", date=day())
    assert player.post("/daily/resume", rehearsed_day=day(-1)).status["assisted"] == "false"
    answer = player.post(
        "/daily/flag", cell=first(player.game("daily").layout.mines), rehearsed_day=day()
    )
    assert "Assisted" in answer.find(id="tags").get_text()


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
