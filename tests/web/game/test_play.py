from dataclasses import replace
from functools import partial

import pytest

from minesweeper.dealing.deal import deal
from minesweeper.play import clock, commands
from minesweeper.rules.cells import each, first
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from tests.boards import started
from tests.games import MINES, SAFE, after, encoded, nearly_won, safe_cells, wall
from tests.web.player import HTMX, parse


def test_the_first_page_is_an_unstarted_beginner_board_and_sets_no_cookie(player):
    response = player.client.get("/")
    page = parse(response)
    assert page.cells() == dict.fromkeys(range(81), "hidden")
    assert (page.status["status"], page.message) == ("ready", "")
    assert "Set-Cookie" not in response.headers
    assert page.find(id="board")["data-mines"] == "10"


def test_a_whole_game_through_plain_forms(player):
    player.submit("/reveal", cell=40)
    while cells := safe_cells(player.game()):
        page = player.submit("/reveal", cell=cells[0])
    assert (page.status["status"], page.status["flags"]) == ("won", "10")
    assert list(page.cells().values()).count("flag") == 10
    assert int(page.status["3bv"]) > 0
    layout = player.game().layout
    assert int(page.status["3bv"]) == layout.three_bv(layout.grid.cells)


def test_a_loss_shows_the_mines_and_the_wrong_flags(player):
    player.hold(after(wall(), Action.FLAG, 16, 19))
    answer = player.post("/chord", cell=10)
    assert set(answer.cells().items()) >= {(15, "exploded"), (16, "wrong-flag"), (17, "mine")}
    assert "which the numbers showed to be wrong" in answer.message
    assert player.page().cells()[19] == "flag"
    assert 24 not in player.post("/reveal", cell=24).cells()


@pytest.mark.parametrize("route", ["/reveal", "/flag"])
def test_a_one_cell_move_answers_with_that_cell_in_under_1_kb(player, route):
    player.post("/new", preset="custom", width=50, height=40, mines=600)
    player.post("/reveal", cell=0)
    game = player.game()
    cell = max(each(game.layout.safe & ~game.layout.zeros & ~game.position.opened))
    response = player.client.post(route, data={"cell": cell}, headers=HTMX)
    answer = parse(response)
    assert list(answer.cells()) == [cell]
    assert len(response.data) - len(answer.field("saved")) <= 1000


def test_the_page_does_not_give_the_mines_away(player):
    def all_that_is_shown(last_row):
        player.hold(started(f"..... ..... ..... *.*.* {last_row}", 0))
        answers = [player.page(), player.post("/flag", cell=21, time=0), player.post("/resume")]
        for answer in answers:
            assert answer.status["status"] == "playing"
            for saved in answer.select("#saved, meta[name=cookies]"):
                saved.decompose()  # The formats' tests show that these are masked.
        return [str(answer) for answer in answers]

    assert all_that_is_shown(".*...") == all_that_is_shown("...*.")


def test_running_out_of_flags_is_said_until_the_next_move(player):
    player.hold(after(wall(), Action.FLAG, *MINES))
    assert "No flags are left" in player.submit("/flag", cell=20).message
    assert "No flags are left" in player.page().message
    assert player.submit("/reveal", cell=20).message == ""


def test_marks_cycle_through_a_question_mark(player):
    states = [player.post("/flag", cell=3, marks="on").cells()[3] for _ in range(3)]
    assert states == ["flag", "question", "hidden"]


def test_a_retry_is_the_same_move_again_and_not_a_second(player):
    fields = player.hold(wall()).page().fields
    first_try, retry = (player.post("/flag", cell=15, time=500, **fields) for _ in range(2))
    assert (retry.cells(), retry.message) == ({15: "flag"}, "")
    assert retry.fields == first_try.fields


def test_a_stale_tab_is_brought_up_to_date_and_its_move_dropped(player):
    revision = player.hold(wall()).page().field("revision")
    player.post("/flag", cell=15)
    player.post("/undo")
    for send in player.post, player.submit:
        answer = send("/reveal", cell=17, revision=revision)
        assert "another tab" in answer.message
        assert (len(answer.cells()), answer.status["status"]) == (25, "playing")


def test_the_page_keeps_the_time_when_it_sends_one(player):
    player.hold(wall())
    for cell in SAFE:
        answer = player.post("/reveal", cell=cell, time=cell * 1001)
    assert "24.02 s" in answer.find(id="headline").text


@pytest.mark.parametrize("days", [50, 4000])
def test_a_game_that_is_left_running_for_months_plays_on_with_its_clock_stopped(player, days):
    time = days * 24 * 60 * 60 * 1000
    player.hold(wall()).post("/hint", time=time)
    won = player.post("/gesture", gesture=[f"open {cell}" for cell in SAFE], time=[time] * 7)
    assert (won.status["status"], won.status["ms"]) == ("won", str(2**32 - 1))
    player.post("/share")
    assert player.post("/new", time=time).status["status"] == "ready"


def test_the_servers_clock_stops_at_the_same_time(player, monkeypatch):
    monkeypatch.setattr(clock, "time", lambda: 1000)
    player.hold(wall()).submit("/flag", cell=15)
    monkeypatch.setattr(clock, "time", lambda: 10**9)
    assert player.page().status["ms"] == str(2**32 - 1)


def test_otherwise_the_server_keeps_it(player, monkeypatch):
    player.post("/new", preset="expert")
    monkeypatch.setattr(clock, "time", lambda: 1000)
    player.submit("/reveal", cell=0)
    monkeypatch.setattr(clock, "time", lambda: 1020)
    player.submit("/flag", cell=max(each(player.game().layout.mines)))
    monkeypatch.setattr(clock, "time", lambda: 1042.5)
    assert player.page().find(id="timer").get_text() == "42"
    player.submit("/reveal", cell=first(player.game().layout.mines))
    monkeypatch.setattr(clock, "time", lambda: 2000)
    assert "42.50 s" in player.page().find(id="outcome").get_text()


def test_undo_takes_back_the_fatal_mine_and_marks_the_game(player):
    player.hold(wall()).post("/reveal", cell=15)
    answer = player.post("/undo")
    assert answer.cells() == dict.fromkeys(MINES, "hidden")
    assert (answer.status["status"], answer.status["assisted"]) == ("playing", "true")
    assert "Assisted" in answer.find(id="tags").get_text()
    assert "no move to undo" in player.post("/undo").message


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (Game.new(wall().setup), "no move to undo"),
        (wall(), "first opening is final"),
        (nearly_won().fold(6), "only its latest moves"),
        (nearly_won().fold(6).play(Action.REVEAL, 24), "win is final"),
    ],
)
def test_undo_gives_the_true_reason_for_doing_nothing(player, game, reason):
    assert reason in player.hold(game).post("/undo").message


def test_replay_is_the_same_opening_as_practice(player):
    answer = player.hold(wall().play(Action.REVEAL, 15)).post("/replay")
    assert answer.status["practice"] == "true"
    assert player.game() == replace(wall(), practice=True)


def test_a_failed_no_guess_deal_is_admitted_for_the_rest_of_the_game(player, monkeypatch):
    monkeypatch.setattr(commands, "deal", partial(deal, time_limit_s=0))
    player.post("/new", preset="expert", no_guess="on")
    assert "may need a guess" in player.post("/reveal", cell=0).message
    answer = player.post("/flag", cell=first(player.game().layout.mines))
    assert "may need a guess" in answer.message
    assert answer.status["no-guess"] == "false"


def test_a_stale_tab_cannot_replay_a_game_that_it_does_not_show(player):
    assert "another tab" in player.hold(wall()).post("/replay", revision="other.1").message
    assert player.game() == wall()


def test_one_button_shows_the_odds_and_hides_them(player):
    button = player.hold(wall()).page().find(id="odds")
    assert button["formaction"] == button["hx-post"] == "/toggle-odds"
    for send in player.post, player.submit:
        assert [bool(send("/toggle-odds").cells("data-odds")) for _ in range(2)] == [True, False]


@pytest.mark.parametrize("route", ["/take-back", "/undo"])
@pytest.mark.parametrize("rehearsed", ["off", "on"])
def test_a_replaced_game_is_taken_back_however_often_that_is_retried(player, route, rehearsed):
    fields = player.hold(wall()).post("/new").fields | {"earlier": encoded(wall())}
    assert [player.post(route, rehearsed=rehearsed, **fields).message for _ in range(2)] == ["", ""]
    assert player.game() == (wall().assist() if rehearsed == "on" else wall())


def test_a_plain_form_returns_to_a_cell_only_if_it_names_one(player):
    assert player.client.post("/hint", data={"mode": "open", "cell": "x" * 9000}).location == "/"
    for mode, location in ("open", "/#c3"), ("flag", "/?mode=flag#c3"):
        assert player.client.post("/chord", data={"mode": mode, "cell": 3}).location == location


def test_without_scripts_a_hint_and_flag_mode_keep_the_play_in_view(player):
    player.hold(wall().play(Action.FLAG, 15))
    assert player.page().find(id="mode")["action"] == "/#c15"
    assert player.client.post("/hint", data={"mode": "open"}).location == "/#c16"
    assert player.client.post("/hint", data={"mode": "flag"}).location == "/?mode=flag#c16"
