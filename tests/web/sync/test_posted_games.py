"""An htmx post that brings a game is played on it, and any other on the cookie's."""

from dataclasses import replace

import pytest

from minesweeper.formats import saved_game
from minesweeper.rules.moves import Action
from tests.games import encoded, nearly_won, signed, wall
from tests.web.player import HTMX, Player

IMPOSSIBLE = encoded(replace(wall(), position=nearly_won().position))


def test_a_posted_game_is_played_whatever_the_cookie_holds(player):
    fields = player.hold(wall()).page().fields
    player.post("/flag", cell=17)
    assert player.post("/flag", cell=15, **fields).message == ""
    assert player.game().position == wall().play(Action.FLAG, 15).position


def test_a_plain_form_is_played_on_the_cookie_whatever_it_brings(player):
    page = player.hold(wall()).submit("/flag", cell=15, saved=encoded(nearly_won()))
    assert (page.cells()[15], page.cells()[16]) == ("flag", "hidden")


def test_a_page_holds_the_cookies_text(player):
    for page in player.post("/reveal", cell=40), player.post("/resume"), player.page():
        assert f"{page.field('saved')}.{page.field('signature')}" == player.cookie()
    assert player.page("/learn/?lesson=flags").field("signature") == ""


def test_a_signed_game_is_not_checked_again(player, monkeypatch):
    fields = player.hold(wall()).post("/resume").fields
    monkeypatch.setattr(saved_game, "is_playable", None)
    assert player.post("/flag", cell=15, **fields).cells() == {15: "flag"}


@pytest.mark.parametrize("route", ["/gesture", "/cookie", "/resume"])
@pytest.mark.parametrize(
    "signature",
    ["", "é.ü", signed(IMPOSSIBLE, "old key").split(".")[1]],
    ids=["none", "bad", "old"],
)
def test_any_other_is_checked_and_never_refused_for_its_signature(player, route, signature):
    fields = {"signature": signature, "gesture": "open 0"}
    assert "damaged" in player.post(route, 400, saved=IMPOSSIBLE, **fields).message
    player.post(route, saved=encoded(wall()), **fields)
    assert player.game() == wall()


def test_a_blank_is_the_slots_unstarted_game_and_keeps_the_id_on_show(player):
    shown = Player().page().field("revision")
    answer = player.hold(wall()).post("/flag", cell=80, saved="blank", revision=shown)
    assert answer.cells() == {80: "flag"}
    assert answer.field("revision") == shown.removesuffix("0") + "1"
    assert player.post("/daily/resume", saved="blank").select("#stage[data-covered]")


def test_a_move_that_names_another_revision_than_it_brings_is_not_played(player):
    answer = player.post("/flag", cell=15, saved=encoded(wall()), revision="other.1")
    assert "another tab" in answer.message
    assert player.game() == wall()


def test_the_dailys_slot_takes_no_other_board(player):
    assert "not a daily" in player.post("/daily/resume", 400, saved=encoded(wall())).message


def test_a_post_to_cookie_sets_it_or_deletes_it_and_draws_nothing(player):
    response = player.client.post("/cookie", data={"saved": encoded(wall())}, headers=HTMX)
    assert (response.status_code, response.text, player.game()) == (200, "", wall())
    player.post("/cookie", saved="blank")
    assert player.client.get_cookie("minesweeper_game") is None


def test_a_posted_game_is_shared_and_saved_without_a_cookie(player):
    lost = encoded(wall().play(Action.REVEAL, 15))
    assert player.post("/share", saved=lost).find(id="share-link")
    assert player.post("/board.mine", saved=lost).text.startswith("5x5x3")
    assert player.client.get_cookie("minesweeper_game") is None
