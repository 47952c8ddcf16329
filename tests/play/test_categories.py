from dataclasses import replace
from datetime import date
from itertools import product

import pytest

from minesweeper.play import categories
from minesweeper.play.categories import Result
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import PRESETS, Level, Mode, Setup
from tests.boards import SHAPES
from tests.games import nearly_won


@pytest.mark.parametrize(
    ("setup", "key"),
    [
        (Setup.named("expert"), "expert"),
        (Setup.named("beginner", True, True, Mode.NO_GUESS), "beginner+hex+wrap+no-guess"),
        (Setup(Grid(12, 7, wrap=True), 9), "custom-12x7-9+wrap"),
        (Setup(Grid(9, 9), 10, mode=Mode.NO_GUESS, level=Level.HARD), "beginner+no-guess+hard"),
        (Setup(Grid(9, 9, hexagonal=True), 10, mode=Mode.FAIR), "beginner+hex+fair"),
    ],
)
def test_released_keys_never_change(setup, key):
    assert categories.setup_key(setup) == key


def test_every_setup_comes_back_from_its_key():
    modes = [{"mode": mode} for mode in Mode]
    modes += [{"mode": Mode.NO_GUESS, "level": level} for level in Level]
    for shape, mode in product(SHAPES, modes):
        custom = Setup(Grid(50, 40, *shape), 1999)
        for classic in custom, *(Setup.named(name, *shape) for name in PRESETS):
            setup = replace(classic, **mode)
            assert categories.setup_of(categories.setup_key(setup)) == setup


@pytest.mark.parametrize(
    "key", ["", "expert+unheard-of", "custom-1x1-0", "huge", "expert+hard", "expert+no-guess+fair"]
)
def test_an_unknown_key_is_not_taken_for_another_setup(key):
    assert categories.setup_of(key) is None


def test_a_game_counts_as_what_was_dealt():
    asked = Game.new(Setup.named("expert", mode=Mode.NO_GUESS))
    assert categories.category(asked) == "expert"
    assert categories.category(replace(asked, proven=True)) == "expert+no-guess"
    assert categories.category(replace(asked, day=date(2027, 1, 1))) == "daily"


def test_help_or_an_undone_loss_changes_what_a_win_counts_as():
    def result_of(game):
        return categories.result(game.play(Action.REVEAL, 24))

    assert result_of(nearly_won()) is Result.WON
    assert result_of(nearly_won().assist()) is Result.ASSISTED
    assert result_of(nearly_won().play(Action.REVEAL, 15).undo()) is Result.LOST
