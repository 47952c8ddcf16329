from itertools import count
from random import Random

import pytest

from minesweeper.dealing import by_level
from minesweeper.dealing.by_level import deal_by_level
from minesweeper.dealing.deal import deal
from minesweeper.dealing.levels import RatedLayout, rate
from minesweeper.rules.cells import has
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import PRESETS, Level, Mode, Setup
from tests import brute_force
from tests.boards import SHAPES
from tests.games import wall

SETUPS = [
    *(Setup.named(name, hexagonal) for name in PRESETS for hexagonal in (False, True)),
    *(Setup.named("expert", hexagonal, wrap=True) for hexagonal in (False, True)),
    *(Setup(Grid(10, 10, hexagonal, wrap=True), 21) for hexagonal in (False, True)),
    Setup(Grid(30, 20), 130),
]


def asking_for(level, setup):
    return Setup(setup.grid, setup.mine_count, mode=Mode.NO_GUESS, level=level)


@pytest.mark.slow
def test_a_level_is_what_a_player_who_sees_only_numbers_needs():
    random, seen = Random(1), set()
    for shape in SHAPES * 300:
        layout = deal(Setup(Grid(6, 6, *shape), 8), 14, random).layout
        level = rate(layout, 14).level
        assert (level and level.value) == brute_force.level(layout, 14)
        seen.add(level)
    assert seen == {*Level, None}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("setup", SETUPS)
def test_each_level_is_dealt(setup, level):
    random = Random(1)
    for start in 0, random.randrange(setup.grid.size):
        board = deal_by_level(asking_for(level, setup), start, random, time_limit_s=600)
        assert board.level is level
        assert board.layout.mines.bit_count() == setup.mine_count
        assert has(board.layout.zeros, start)
        assert brute_force.level(board.layout, start) == level.value


def test_hard_boards_mostly_stall_early_and_often_twice():
    setup, random = asking_for(Level.HARD, Setup.named("expert")), Random(1)
    boards = [deal_by_level(setup, 93, random, time_limit_s=600) for _ in range(30)]
    # Of all hard layouts, some 40 % stall early and 8 % twice.
    assert sum(board.stalls[0].safe.bit_count() > 8 for board in boards) >= 22
    assert sum(len(board.stalls) > 1 for board in boards) >= 10


@pytest.mark.parametrize(
    ("setup", "nearest"),
    [(Setup(Grid(5, 5, wrap=True), 1), Level.EASY), (Setup(Grid(30, 16), 150), Level.MEDIUM)],
)
def test_when_time_runs_out_the_nearest_level_is_dealt(setup, nearest, monkeypatch):
    seconds = count(step=1000)
    monkeypatch.setattr(by_level, "monotonic", lambda: next(seconds))
    board = deal_by_level(asking_for(Level.HARD, setup), 0, Random(1), time_limit_s=600)
    assert board.level is nearest
    assert brute_force.level(board.layout, 0) == nearest.value


@pytest.mark.parametrize(
    ("level", "nearest"),
    [(Level.EASY, Level.MEDIUM), (Level.MEDIUM, Level.EASY), (Level.HARD, Level.MEDIUM)],
)
def test_of_the_other_levels_that_turn_up_the_nearest_is_chosen(level, nearest, monkeypatch):
    others = [RatedLayout(wall().layout, other) for other in (None, *Level) if other is not level]
    monkeypatch.setattr(by_level._Search, "candidates", lambda *_: reversed(others))
    monkeypatch.setattr(by_level, "rate", lambda *_: others[0])
    assert deal_by_level(asking_for(level, wall().setup), 0, Random(1)).level is nearest


def test_with_no_time_for_any_level_the_board_is_ordinary():
    board = deal_by_level(
        asking_for(Level.EASY, Setup.named("expert")), 0, Random(1), time_limit_s=0
    )
    assert (board.level, board.layout.mines.bit_count()) == (None, 99)
