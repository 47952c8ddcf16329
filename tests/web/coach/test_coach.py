from dataclasses import replace

import pytest

from minesweeper.logic.guessing import BestGuess, Reason
from minesweeper.rules.cells import cells_of, each
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from minesweeper.web.coach import best_guess
from minesweeper.web.lib import formatting
from tests.boards import started
from tests.games import after, coin_toss, encoded, nearly_won, pocket, tricky_endgame, wall


@pytest.mark.parametrize("route", ["/hint", "/odds"])
def test_before_the_first_reveal_any_cell_is_safe(player, route):
    page = player.submit(route)
    assert "Any cell is safe" in page.message
    assert page.status["assisted"] == "false"
    assert not page.cells("data-hint") | page.cells("data-odds")


def test_a_hint_lasts_until_the_next_move_and_assistance_for_good(player):
    assert player.hold(wall()).post("/hint").cells("data-hint") == {16: "safe"}
    assert player.post("/chord", cell=10).cells("data-hint") == {16: "safe"}
    assert player.page().cells("data-proof")
    page = player.submit("/reveal", cell=16)
    assert (page.cells("data-hint"), page.status["assisted"]) == ({}, "true")


def test_a_hint_points_out_a_wrong_flag_first(player):
    answer = player.hold(wall().play(Action.FLAG, 22)).post("/hint")
    assert answer.cells("data-hint") == {22: "wrong-flag"}


def test_a_guess_is_called_one_and_given_its_chance(player):
    answer = player.hold(coin_toss()).post("/hint")
    assert list(answer.cells("data-hint").values()) == ["guess"]
    assert "guess" in answer.message
    assert "50\N{NO-BREAK SPACE}%" in answer.message


def test_a_guess_that_is_not_the_safest_says_why_and_gives_the_chance_of_winning(player):
    answer = player.hold(tricky_endgame()).post("/hint")
    assert answer.cells("data-hint") == {3: "guess"}
    assert answer.words.endswith("this cell [guess] is the best guess, with a 40 % risk.")
    assert player.why()[0].words == (
        "With best play, your chance of winning is 40 %. "
        "The safest cell tells less, and wins only 20 % of the time."
    )


def test_the_verdict_and_the_review_show_a_better_guess(player):
    verdict = player.hold(tricky_endgame()).post("/reveal", cell=14)
    lost = player.game()
    step = player.post("/review/comment", reviewed=encoded(lost), step=9, odds="on", page=2)
    assert verdict.words == "You had to guess, but this cell [guess] gave better chances."
    assert verdict.cells("data-hint") == {3: "guess"}
    for answer in *player.why(), step:
        assert answer.cells("data-hint") == {3: "guess"}
        said = " ".join(answer.get_text().split())
        assert "would win 40 % of the time, and yours only 20 %" in said
    review = player.post("/review", reviewed=encoded(lost))
    assert "had a better alternative" in review.get_text()


@pytest.mark.parametrize(
    ("reason", "why", "why_better"),
    [
        (Reason.POCKET, "sealed off", "likelier to clear"),
        (Reason.COIN_TOSS, "coin toss later", "risked a coin toss"),
        (Reason.NEXT_MOVE, "lead to a safe move", "lead to a safe move"),
    ],
)
def test_before_the_endgame_too_a_riskier_guess_has_its_reason(reason, why, why_better):
    guess = BestGuess(0, reason, risk=0.3, rival_risk=0.2)
    assert why in best_guess.as_hint(guess, wall()).page(2).advice.text
    assert why_better in best_guess.as_alternative(guess, wall()).text
    assert not best_guess.as_hint(guess._replace(risk=0.2), wall()).later
    assert "with a risk of 10" in best_guess.as_alternative(guess._replace(risk=0.1), wall()).text


def test_a_chord_whose_cells_cannot_all_be_safe_is_not_said_to_open_a_provable_mine(player):
    game = after(started("..*..* ...... .**... ....*. ..*.*. .*....", 0), Action.FLAG, 2, 8, 14)
    lost = encoded(game.play(Action.CHORD, 7))
    comment = player.post("/review/comment", reviewed=lost, step=3, page=2)
    assert "could not all be safe" in comment.get_text()
    assert "certain to hit a mine" in player.post("/review", reviewed=lost).get_text()


def test_a_better_guess_that_was_a_mine_is_owned_up_to(player):
    game = started(".*... ..... ..... ..... ....*", 0)
    game = replace(game, layout=replace(game.layout, mines=cells_of([1, 8])))
    answer = player.hold(game).post("/reveal", cell=1)
    assert answer.cells("data-hint") == {8: "guess"}
    assert player.why()[0].message.endswith("As it happens, it was a mine.")


def test_a_guess_in_a_sealed_pocket_is_forced_though_another_cell_is_safe(player):
    page = player.hold(pocket()).submit("/reveal", cell=0)
    assert page.message.startswith("Bad luck")
    assert "sealed off" in player.why()[0].message
    review = player.post("/review", reviewed=encoded(player.game()))
    assert review.select("#timeline .guess")[-1]["data-marker"] == "2"


def test_odds_cover_every_covered_cell_flagged_or_not(player):
    odds = player.hold(coin_toss().play(Action.FLAG, 15)).post("/odds").cells("data-odds")
    assert odds == {10: "1", 11: "1", 17: "1", 22: "1", 15: "0.50000", 20: "0.50000"}


@pytest.mark.parametrize("chance", [1e-9, 0.0004, 0.004, 0.996, 0.9996, 1 - 1e-9])
def test_a_risk_is_never_rounded_to_certainty(chance):
    assert formatting.whole_percent(chance) == ("<1" if chance < 0.5 else ">99")
    assert formatting.percent(chance).split()[0] not in ("0", "100")
    assert 0 < float(formatting.odds_figure(chance)) < 1


def test_the_verdict_shows_the_safe_cell_that_was_available(player):
    answer = player.hold(wall()).post("/reveal", cell=17)
    assert answer.words.endswith("the numbers gave that mine away, and this cell [safe] was safe.")
    assert answer.cells("data-hint") == {16: "safe"}


def test_the_verdict_on_an_unavoidable_guess_gives_the_odds(player):
    player.hold(coin_toss()).post("/reveal", cell=20)
    assert "unavoidable: your risk was 50 %, the lowest on offer" in player.why()[0].words
    player.hold(started(".*... ..... ..... ..... ....*", 0)).post("/reveal", cell=1)
    assert "4.8 % was the lowest" in player.why()[0].words


def test_a_provable_mine_is_a_mistake_in_the_verdict_and_the_review(player):
    lost = started("*.... ..... *.... *.... .....", 24).play(Action.REVEAL, 10)
    page = player.hold(lost).page()
    assert page.find(id="outcome")["data-cause"] == "mistake"
    assert page.words.endswith("gave that mine away, and this cell [guess] was the best guess.")
    review = player.post("/review", reviewed=encoded(lost))
    said = " ".join(review.get_text().split())
    assert "0 proven moves. The last move was a mistake" in said
    assert [marker["class"] for marker in review.select("g[data-marker]")] == [["mistake"]]


def test_try_from_here_goes_on_as_practice(player):
    lost = after(wall(), Action.REVEAL, 16, 18, 15)
    answer = player.post("/try", reviewed=encoded(lost), step=1)
    assert (answer.cells()[16], answer.cells()[18]) == ("open", "hidden")
    assert (answer.status["status"], answer.status["practice"]) == ("playing", "true")


@pytest.mark.parametrize("route", ["/hint", "/odds"])
def test_layouts_that_look_the_same_get_the_same_advice(player, route):
    one = coin_toss()
    other = replace(one, layout=replace(one.layout, mines=one.layout.mines ^ cells_of([15, 20])))
    advice = [
        player.hold(game).post(route).select("[data-cell], #message") for game in (one, other)
    ]
    assert advice[0] == advice[1]


def test_a_hint_says_so_when_every_mine_is_accounted_for(player):
    game = started("..... ..... ..... ...** ...*.", 0)
    player.hold(game).post("/hint")
    assert "Every mine on the board is found" in player.why()[-1].message


@pytest.mark.parametrize("route", ["/hint", "/odds", "/reveal"])
def test_a_position_that_cannot_be_counted_in_time_is_admitted(player, route):
    # Every other cell of every other row shows 2, so no number or pair of numbers decides a cell.
    grid = Grid(50, 40, wrap=True)
    lattice = cells_of(row * 50 + column for row in range(1, 40, 2) for column in range(1, 50, 2))
    game = after(Game.practice_on(Layout(grid, lattice >> 1)), Action.REVEAL, *each(lattice))
    assert "too tangled" in player.hold(game).post(route, cell=50).message


@pytest.mark.parametrize(("ms", "verdict"), [(4000, "beats"), (5000, "does not beat")])
def test_a_win_on_a_shared_board_is_set_against_the_time_to_beat(player, ms, verdict):
    player.hold(replace(nearly_won(), to_beat_ms=5000))
    assert f"your time {verdict} 5.00 s" in player.post("/reveal", cell=24, time=ms).message


def test_an_assisted_win_beats_nobody_and_is_not_passed_on(player):
    player.hold(replace(nearly_won().assist(), to_beat_ms=5000))
    assert "not set against 5.00 s" in player.post("/reveal", cell=24, time=4000).message
    dialog = player.post("/share").get_text()
    assert "Your time is left out" in dialog
    assert "4.00 s" not in dialog
