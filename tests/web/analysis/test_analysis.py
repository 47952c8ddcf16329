"""The analysis board's screen, and the ways to it."""

import pytest

from minesweeper.formats import mine_text
from minesweeper.logic.diagrams import diagram_of
from minesweeper.rules.cells import each
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.moves import Action
from tests.boards import SHAPES, tangle
from tests.brute_force import small_positions
from tests.games import after, coin_toss, encoded, tricky_endgame, wall, wasteful
from tests.web.player import parse

WALL = mine_text.write(diagram_of(wall()))


def analysed(player, position, status=200, **question):
    query = {"position": position.replace(" ", "\n"), **question}
    return parse(player.client.get("/analysis", query_string=query), status)


def led_to(player, answer):
    return player.page(answer.find(id="analysis-link")["href"])


def test_every_covered_cell_without_a_flag_has_its_odds_whatever_is_asked(player):
    for question in {}, {"cell": 5}, {"cell": 24}, {"rank": "on"}:
        page = analysed(player, "5x5x4 2FHHH HHHHH HHHHH HHHHH HHHHH", **question)
        odds = page.cells("data-odds")
        assert set(odds) == set(range(2, 25))
        assert (float(odds[5]), float(odds[24])) == pytest.approx((1 / 2, 2 / 21), abs=1e-4)
    assert (page.status["flags"], page.find(id="board")["data-mines"]) == ("1", "4")


def test_it_says_what_is_certain_and_never_sets_a_cookie(player):
    assert analysed(player, WALL).message == "7 cells are safe. 3 cells are mines."
    assert not player.client.get_cookie("minesweeper_game")


def test_with_no_count_there_are_proofs_but_no_figures(player):
    page = analysed(player, WALL.replace("5x5x3", "5x5"))
    assert page.cells("data-odds") == dict(zip(range(15, 20), "10101", strict=True))
    assert "Give the number of mines" in page.message
    assert not page.select("[data-figure], #rank, #play-from-here")


def test_a_decided_cell_gives_its_proof_and_its_pattern(player):
    page = analysed(player, WALL, cell=16)
    assert page.select_one("#coach .pattern").get_text() == "1-2-1"
    assert page.cells("data-hint") == {16: "safe"}
    assert "mines" in analysed(player, WALL, cell=22, page=99).message


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("is_counted", [True, False])
def test_every_decided_cell_has_a_proof_that_ends_on_it(player, shape, is_counted):
    proofs = 0
    for layout, opened in small_positions(shape, 2):
        digits = {cell: layout.number(cell) for cell in each(opened)}
        count = layout.mines.bit_count() if is_counted else None
        text = mine_text.write(Diagram(layout.grid, count, digits, layout.mines & -layout.mines))
        for cell, odds in player.post("/analysis", position=text).cells("data-odds").items():
            if odds in ("0", "1"):
                proofs += 1
                last = player.post("/analysis", position=text, cell=cell, page=99)
                assert last.cells("data-sign")[cell] == ("mine" if odds == "1" else "safe")
    assert proofs


@pytest.mark.parametrize(
    ("position", "lit", "cause"),
    [
        ("5x5x3 4HHHH HHHHH HHHHH HHHHH HHHH1", [0], "too few covered cells"),
        ("5x5x3 0FHHH HHHHH HHHHH HHHHH HHHH1", [0], "too many flags"),
        ("5x5x3 03HHH HHHHH HHHHH HHHHH HHHH1", [0, 1], "cannot all be right"),
        ("5x5x1 1HHHH HHHHH HHHHH HHHHH HHHH1", [0, 24], "total of mines"),
        ("5x5x1 FFHHH HHHHH HHHHH HHHHH HHHHH", [], "more flags than mines"),
    ],
)
def test_an_impossible_position_lights_what_clashes_and_has_no_odds(player, position, lit, cause):
    page = analysed(player, position)
    assert cause in page.message
    assert page.cells("data-sign") == dict.fromkeys(lit, "clash")
    assert not page.select("[data-odds], #play-from-here")


def test_a_position_that_is_too_hard_says_so(player):
    layout, opened = tangle()
    drawn = Diagram(layout.grid, 700, {cell: layout.number(cell) for cell in each(opened)})
    assert "too tangled" in player.post("/analysis", position=mine_text.write(drawn)).message


def test_the_ranking_letters_its_guesses_and_puts_the_likeliest_to_win_first(player):
    page = analysed(player, mine_text.write(diagram_of(tricky_endgame())), rank="on")
    best = page.select_one("#guesses details")
    assert page.select_one(f"#c{best['data-guess']}").get_text() == "A"
    assert best.select("summary > span")[-1].get_text() == "Win 40\u00a0%"
    assert best.select("table td")


def test_a_guess_of_the_players_own_joins_the_ranking(player):
    page = analysed(player, "5x5x4 1HHHH" + " HHHHH" * 4, rank="on", cell=12)
    rows = [(row["data-letter"], row.has_attr("open")) for row in page.select("#guesses details")]
    assert rows == [*((letter, False) for letter in "ABCDE"), ("", True)]
    assert page.select("#guesses details")[-1]["data-guess"] == "12"


def test_it_says_how_many_of_a_games_flags_it_left_out(player):
    answer = player.hold(after(wall(), Action.FLAG, 15, 16, 20)).post("/analyse")
    assert "2 flags were left out" in led_to(player, answer).message


def test_a_coin_toss_is_marked_and_explained_with_no_press(player):
    page = analysed(player, mine_text.write(diagram_of(coin_toss())))
    assert [cell for cell, sign in page.cells("data-sign").items() if sign == "toss"] == [15, 20]
    assert "coin toss" in page.find(id="findings").get_text()


def test_text_that_is_no_position_comes_back_with_the_cause(player):
    page = analysed(player, WALL.replace("12121", "1<b>1"), 400)
    assert "Row 3 has '<'" in page.message
    assert "1<b>1" in page.find(id="position").get_text()


def test_play_from_here_starts_practice_at_that_position(player):
    page = player.submit("/analysis/play", position=WALL)
    assert (page.status["practice"], player.game().position) == ("true", wall().position)


def test_analysing_an_unfinished_game_makes_it_assisted(player):
    assert led_to(player, player.hold(wall()).post("/analyse")).cells("data-odds")[16] == "0"
    assert player.game().assisted
    assert player.hold(wall()).submit("/analyse").find(id="analysis")
    assert player.game().assisted


def test_analysing_a_lost_game_shows_the_position_before_the_loss_and_changes_nothing(player):
    lost = wall().play(Action.REVEAL, 17)
    page = led_to(player, player.hold(lost).post("/analyse"))
    assert (page.cells("data-odds")[17], bool(page.select("#coach .pattern"))) == ("1", True)
    assert player.game() == lost


def test_any_step_of_a_review_can_be_analysed_but_no_game_that_is_under_way(player):
    answer = player.post("/review/analyse", reviewed=encoded(wasteful()), step=1)
    cells = led_to(player, answer).cells()
    assert (cells[16], cells[18]) == ("open", "hidden")
    player.post("/review/analyse", 409, reviewed=encoded(wall()), step=0)


def test_analysing_a_drill_counts_as_a_miss(player):
    drill = player.page("/learn/?drill=1-2")
    answer = player.post("/learn/analyse", saved=drill.field("saved"))
    assert answer.find(id="lesson")["data-verdict"] == "missed"
    assert led_to(player, answer).cells("data-count") == drill.cells("data-count")
