from collections import Counter
from random import Random

import pytest

from minesweeper.dealing.clearing import has_coin_toss
from minesweeper.dealing.deal import deal
from minesweeper.rules.cells import cells_of, each, has
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Mode, Setup
from tests.boards import SHAPES
from tests.brute_force import is_cleared_by_numbers_alone


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("size", [(9, 9, 10), (9, 9, 35), (9, 18, 36), (30, 16, 99), (30, 16, 170)])
def test_reasoning_clears_a_no_guess_board_from_any_first_click(size, shape):
    setup = Setup(Grid.at_least(*size[:2], *shape), size[2], mode=Mode.NO_GUESS)
    random = Random(3)
    for start in [0, setup.grid.size - 1, *random.sample(range(setup.grid.size), 4)]:
        layout, proven = deal(setup, start, random, time_limit_s=60)
        assert proven
        assert layout.mines.bit_count() == setup.mine_count
        assert has(layout.zeros, start)
        assert is_cleared_by_numbers_alone(layout, start)


def test_the_largest_board_is_dealt_without_guesses():
    layout, proven = deal(
        Setup(Grid(50, 40), 500, mode=Mode.NO_GUESS), 777, Random(1), time_limit_s=60
    )
    assert proven
    assert is_cleared_by_numbers_alone(layout, 777)


def test_the_checker_fails_ordinary_dense_boards():
    layout, _ = deal(Setup(Grid(30, 16), 170), 0, Random(1))
    assert not is_cleared_by_numbers_alone(layout, 0)


def test_a_deal_that_runs_out_of_time_is_ordinary_and_says_so():
    layout, proven = deal(
        Setup(Grid(9, 9), 78, mode=Mode.NO_GUESS), 40, Random(1), time_limit_s=0.01
    )
    assert not proven
    assert layout.mines.bit_count() == 78
    assert has(layout.safe, 40)


def test_mines_fall_uniformly_away_from_the_first_click():
    setup = Setup(Grid(5, 5), 6)
    random = Random(1)
    deals = 8000
    hits = Counter(cell for _ in range(deals) for cell in each(deal(setup, 0, random).layout.mines))
    assert set(hits) == set(range(25)) - {0, 1, 5, 6}
    expected = deals * 6 / 21
    chi_squared = sum((count - expected) ** 2 / expected for count in hits.values())
    assert chi_squared < 45  # the 99.9th percentile, with 20 degrees of freedom


@pytest.mark.parametrize(("mine_count", "opens_a_patch"), [(16, True), (17, False), (24, False)])
def test_the_first_click_is_safe_and_opens_a_patch_when_there_is_room(mine_count, opens_a_patch):
    layout, _ = deal(Setup(Grid(5, 5), mine_count), 12, Random(1))
    assert has(layout.safe, 12)
    assert has(layout.zeros, 12) == opens_a_patch


@pytest.mark.parametrize("shape", SHAPES)
def test_spotting_a_coin_toss_rejects_no_layout_that_could_be_cleared(shape):
    setup = Setup(Grid(6, 6, *shape), 12)
    random = Random(1)
    layouts = [deal(setup, 14, random).layout for _ in range(600)]
    rejected = [layout for layout in layouts if has_coin_toss(setup.grid, layout.mines)]
    assert rejected
    assert not any(is_cleared_by_numbers_alone(layout, 14) for layout in rejected)


def test_a_dense_board_is_about_as_dense_far_from_the_first_click_as_near_it():
    setup, random = Setup(Grid(30, 16), 170, mode=Mode.NO_GUESS), Random(1)
    by_distance = sorted(range(480), key=lambda cell: (cell // 30 - 8) ** 2 + (cell % 30 - 5) ** 2)
    nearest, farthest = cells_of(by_distance[:120]), cells_of(by_distance[-120:])
    boards = [deal(setup, 245, random, time_limit_s=60).layout.mines for _ in range(20)]
    surplus = sum(
        (mines & farthest).bit_count() - (mines & nearest).bit_count() for mines in boards
    )
    # The first opening alone makes it 3 points.
    assert abs(surplus) / (120 * len(boards)) < 0.07
