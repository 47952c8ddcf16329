"""What the end of a game says, and what the odds show."""

import pytest

from minesweeper.rules.cells import each
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, neighbours, started
from tests.games import after, coin_toss, fair, nearly_won, opened, tricky_endgame, wall

# One of the three cells beside the start is a mine. Any other cell is far safer.
CORNERED = started(".***. ..... ..... ..... .....", 0)


def figures(page):
    return {int(odds.parent["data-cell"]): odds.text for odds in page.select("[data-odds] .odds")}


def ending(player, game, route, cell):
    answer = player.hold(game).post(route, cell=cell)
    assert answer.status["status"] == "lost"
    return answer.find(id="outcome")["data-cause"], "faultless" in answer.message


def test_faultless_play_that_lost_a_coin_toss_is_told_so(player):
    assert ending(player, coin_toss(), "/reveal", 20) == ("luck", True)


def test_a_forced_guess_far_from_the_safest_is_not_bad_luck(player):
    assert ending(player, CORNERED, "/reveal", 1) == ("mistake", False)


def test_play_is_not_called_faultless_after_a_needless_or_risky_guess_or_help(player):
    needless = after(coin_toss().rewind(0), Action.REVEAL, 21, 16)
    for game in needless, coin_toss().assist(), coin_toss().fold(1):
        assert ending(player, game, "/reveal", 20) == ("luck", False)
    risky = started(".**.. ..... ....* ..... .....", 0).play(Action.REVEAL, 6)
    assert ending(player, risky, "/reveal", 14) == ("luck", False)


def test_a_chord_on_a_wrong_flag_is_bad_luck_only_if_the_flag_had_to_be_a_guess(player):
    assert ending(player, wall().play(Action.FLAG, 16), "/chord", 10)[0] == "mistake"
    tossed = after(coin_toss(), Action.FLAG, 15, 17, 22)
    assert ending(player, tossed, "/chord", 21)[0] == "luck"


def test_a_loss_says_how_much_was_cleared_and_never_all(player):
    assert "68 % cleared" in player.hold(wall()).post("/reveal", cell=15).text
    assert "95 % cleared" in player.hold(nearly_won()).post("/reveal", cell=15).text


def test_clearing_the_board_after_an_undone_mine_is_praised_and_counts_as_lost(player):
    answer = player.hold(nearly_won().play(Action.REVEAL, 15).undo()).post("/reveal", cell=24)
    assert "after all" in answer.message
    assert answer.find(id="outcome")["data-result"] == "lost"


@pytest.mark.parametrize("shape", SHAPES)
def test_the_interior_gets_one_figure_and_every_covered_cell_its_odds(player, shape):
    game = opened(Setup.named("expert", *shape), 200)
    player.hold(game).post("/odds")
    page = player.page()
    shown = set(each(game.position.opened))
    covered = set(range(game.setup.grid.size)) - shown
    frontier = {cell for cell in covered if neighbours(game.setup.grid, cell) & shown}
    assert set(page.cells("data-odds")) == covered
    assert frontier < set(figures(page))
    (inside,) = set(figures(page)) - frontier
    assert not neighbours(game.setup.grid, inside) & frontier
    assert "Away from the numbers" in page.message


def test_a_flag_hides_its_figure_only_on_a_certain_mine(player):
    answer = player.hold(after(coin_toss(), Action.FLAG, 10, 15)).post("/odds")
    assert figures(answer) == {11: "100", 17: "100", 22: "100", 15: "50", 20: "50"}


def test_after_a_chords_loss_neither_a_number_nor_the_wrong_flag_is_overprinted(player):
    lost = after(wall(), Action.FLAG, 18).play(Action.CHORD, 12)
    answer = player.hold(lost).post("/odds")
    page = player.page()
    assert (page.cells()[16], page.cells()[17], page.cells()[18]) == (
        "open",
        "exploded",
        "wrong-flag",
    )
    assert not {16, 17, 18} & set(figures(answer))
    assert figures(answer)[15] == "100"


def test_odds_outlast_a_move_only_on_request_and_never_the_game(player):
    player.hold(wall()).post("/odds")
    assert player.post("/reveal", cell=16, keep_odds="on").cells("data-odds")
    assert player.post("/undo", keep_odds="on").cells("data-odds")
    assert not player.post("/reveal", cell=16).cells("data-odds")
    assert not player.post("/reveal", cell=18, keep_odds="on").cells("data-odds")
    player.post("/odds")
    assert "gave that mine away" in player.post("/reveal", cell=15, keep_odds="on").message


def test_odds_asked_for_before_the_start_give_no_free_help(player):
    player.post("/new", preset="expert")
    player.post("/odds")
    assert not player.post("/reveal", cell=0, keep_odds="on").cells("data-odds")


def test_where_no_cell_is_safe_the_odds_mark_the_guess_that_a_hint_would_give(player):
    odds = player.hold(tricky_endgame()).post("/odds")
    assert odds.cells("data-sign") == player.post("/hint").cells("data-sign") == {3: "guess"}
    assert (figures(odds)[3], odds.cells("data-hint")) == ("40", {})
    for game in wall(), fair(tricky_endgame()):
        assert not player.hold(game).post("/odds").cells("data-sign")


def test_a_notice_stands_beside_the_verdict(player):
    player.hold(wall()).post("/reveal", cell=15)
    verdict = player.page().message
    stale = player.submit("/reveal", cell=16, revision="0.0")
    assert stale.message.endswith(verdict)
    assert "another tab" in stale.find(id="notice").text


def test_the_odds_of_a_lost_game_offer_no_guess(player):
    game = after(started("..*.. ....* ...** ....* ..*.*", 0), Action.FLAG, 8, 13)
    odds = player.hold(game.play(Action.CHORD, 7)).post("/odds")
    assert (odds.status["status"], odds.cells("data-sign")) == ("lost", {})
