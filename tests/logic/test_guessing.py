from random import Random

import pytest

from minesweeper.dealing.clearing import clear_from
from minesweeper.dealing.deal import deal
from minesweeper.dealing.levels import clear_completely
from minesweeper.logic import guessing
from minesweeper.logic.budget import Budget
from minesweeper.logic.guessing import Reason, better_guess
from minesweeper.logic.hints import find_hint
from minesweeper.logic.lookahead import Lookahead
from minesweeper.logic.odds import find_odds
from minesweeper.logic.pockets import sealed_pockets
from minesweeper.rules.cells import each, has, only
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, cells_drawn, draw_layout
from tests.brute_guessing import late_positions


def solved(drawing):
    """The grid, clues and odds when the cells drawn as `o` are open."""
    layout = draw_layout(drawing)
    clues = layout.clues(cells_drawn(drawing, "o"))
    return layout.grid, clues, find_odds(clues, Budget())


def hint_for(drawing, flags=0):
    grid, clues, _ = solved(drawing)
    return find_hint(clues, flags, grid)


@pytest.mark.slow
def test_an_endgame_is_played_perfectly_and_its_chance_of_winning_is_given():
    riskier_than_the_safest = 0
    for shape in SHAPES:
        for known in late_positions(shape, 25, stalled=True):
            wins = known.chances_of_winning()
            best = [cell for cell in wins if wins[cell] == max(wins.values())]
            hint = find_hint(known.clues, 0, known.layout.grid)
            assert hint.cell == min(best, key=lambda cell: (known.risk(cell), cell))
            assert (hint.wins, hint.risk) == (float(wins[hint.cell]), float(known.risk(hint.cell)))
            assert hint.rival_risk == float(min(map(known.risk, wins)))
            riskier_than_the_safest += hint.risk > hint.rival_risk
    assert riskier_than_the_safest


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_in_an_endgame_every_guess_but_the_best_has_a_better_one(shape):
    for known in late_positions(shape, 10, stalled=True):
        wins = known.chances_of_winning()
        odds = find_odds(known.clues, Budget())
        for cell in wins:
            better = better_guess(known.layout.grid, known.clues, odds, cell, Budget())
            assert (better is None) == (wins[cell] == max(wins.values()))
            if better:
                assert wins[better.cell] == max(wins.values())
                assert better.rival_wins == float(wins[cell])


def test_200_layouts_are_searched_whatever_it_takes(monkeypatch):
    monkeypatch.setattr(guessing, "_SEARCH_WORK", 0)
    at_the_limit, past_it = (Layout(Grid(width, 10), only(0)) for width in (20, 21))
    assert find_hint(at_the_limit.clues(0), 0, at_the_limit.grid).wins == 199 / 200
    assert find_hint(past_it.clues(0), 0, past_it.grid).wins is None


@pytest.mark.slow
def test_sealed_pockets_are_those_of_the_definition():
    beside_a_safe_cell = 0
    for shape in SHAPES:
        for known in late_positions(shape, 60):
            odds = find_odds(known.clues, Budget())
            pockets = sealed_pockets(known.layout.grid, known.clues, odds, Budget())
            found = {cell for pocket in pockets for cell in each(pocket.covered)}
            assert found == known.sealed()
            beside_a_safe_cell += bool(found and known.safe)
    assert beside_a_safe_cell


# The top left cell and the one under it are a coin toss. The right is wide open.
POCKET = """
    *o*o*.....
    .o*o*..*..
    ***o*.....
    oooo*..*.*
    oooo*.*...
"""


def test_a_sealed_pocket_is_guessed_at_once():
    hint = hint_for(POCKET)
    assert (hint.cell, hint.reason, hint.risk) == (0, Reason.POCKET, 0.5)
    assert hint.rival_risk < 0.5


def test_of_two_equal_guesses_the_unflagged_one_is_given():
    assert hint_for(POCKET, flags=only(0)).cell == 10


def test_a_guess_is_not_faulted_for_being_in_a_pocket_or_outside_one():
    grid, clues, odds = solved(POCKET)
    assert better_guess(grid, clues, odds, 10, Budget()) is None
    assert better_guess(grid, clues, odds, 9, Budget()) is None
    assert better_guess(grid, clues, odds, 27, Budget()).cell not in (0, 10)


def test_a_cell_that_is_a_mine_only_in_a_coin_toss_is_guessed_at_once():
    # Only cells 20 and 21 could tell a mine in cell 0 from one in cell 10, and they are mines.
    hint = hint_for("*o......*. ....*..... ***...*... oo*.....*. oo*.......")
    assert (hint.reason, hint.cell in (0, 10)) == (Reason.COIN_TOSS, True)


def test_a_coin_toss_comes_before_a_cell_that_scores_higher():
    layout = deal(Setup.named("expert"), 93, Random(64)).layout
    grid, mines = layout.grid, layout.mines
    unsolved = clear_completely(grid, mines, clear_from(grid, mines, 93))
    clues = layout.clues(layout.safe ^ unsolved.safe)
    hint = find_hint(clues, 0, grid)
    ahead = Lookahead(grid, clues, find_odds(clues, Budget()), Budget())
    assert (hint.reason, hint.risk) == (Reason.COIN_TOSS, 0.5)
    assert ahead.score(146) > ahead.score(hint.cell)


def test_looking_ahead_prefers_a_corner_to_an_equally_safe_middle():
    layout = deal(Setup.named("expert"), 0, Random(1)).layout
    lone_number = next(
        cell for cell in range(200, 230) if layout.number(cell) == 3 and layout.safe >> cell & 1
    )
    clues = layout.clues(only(lone_number))
    odds = find_odds(clues, Budget())
    assert find_hint(clues, 0, layout.grid).cell in (0, 29, 450, 479)
    assert better_guess(layout.grid, clues, odds, 100, Budget()).cell in (0, 29, 450, 479)
    assert better_guess(layout.grid, clues, odds, 479, Budget()) is None


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_a_score_is_nothing_for_a_dead_cell_and_otherwise_near_or_under_its_safety(shape):
    for known in late_positions(shape, 15, stalled=True):
        ahead = Lookahead(
            known.layout.grid, known.clues, find_odds(known.clues, Budget()), Budget()
        )
        for cell in known.undecided:
            shown = {
                len(known.around[cell] & mines) for mines in known.layouts if cell not in mines
            }
            assert (ahead.score(cell) == 0) == (len(shown) == 1)
            assert ahead.score(cell) <= 1.06 * ahead.safety(cell) <= 1.06 + 1e-9


def test_with_no_budget_to_look_ahead_the_safest_cell_serves(monkeypatch):
    monkeypatch.setattr(guessing, "_LOOKAHEAD_WORK", 0)
    grid, clues, odds = solved("o*........ .......... .......... ....*...*. .......*..")
    hint = find_hint(clues, 0, grid)
    assert hint.risk == hint.rival_risk == min(odds.chances.values())
    assert better_guess(grid, clues, odds, 10, Budget()).cell == hint.cell
    assert better_guess(grid, clues, odds, 49, Budget()) is None


@pytest.mark.slow
def test_the_review_never_faults_the_hint():
    reasons = set()
    for seed in range(60, 100):
        layout = deal(Setup.named("expert"), 93, Random(seed)).layout
        grid, mines = layout.grid, layout.mines
        unsolved = clear_from(grid, mines, 93)
        while (unsolved := clear_completely(grid, mines, unsolved)).safe:
            clues = layout.clues(layout.safe ^ unsolved.safe)
            hint, odds = find_hint(clues, 0, grid), find_odds(clues, Budget())
            assert better_guess(grid, clues, odds, hint.cell, Budget()) is None
            reasons.add(hint.reason)
            if has(mines, hint.cell):
                break
            unsolved = unsolved._replace(safe=unsolved.safe ^ only(hint.cell))
    assert reasons == set(Reason)


def test_a_cell_gives_way_to_a_safer_one_that_is_safe_whenever_it_is():
    given_way = 0
    for known in late_positions(SHAPES[0], 60, stalled=True):
        odds = find_odds(known.clues, Budget())
        ahead = Lookahead(known.layout.grid, known.clues, odds, Budget())
        for cell in known.undecided:
            if (other := ahead.best([cell]).cell) != cell:
                assert known.risk(other) < known.risk(cell)
                assert all(cell in mines for mines in known.layouts if other in mines)
                given_way += 1
    assert given_way
