import json
from datetime import date, timedelta

import pytest

from minesweeper.dealing.daily import daily_game
from minesweeper.rules.cells import each
from minesweeper.rules.game import Status
from tests.brute_force import is_cleared_by_numbers_alone
from tests.frozen import SAMPLES

FROZEN = json.loads((SAMPLES / "daily-boards.json").read_text())


@pytest.mark.parametrize("day", FROZEN)
def test_a_dates_board_never_changes(day):
    game = daily_game(date.fromisoformat(day), practice=False)
    assert list(each(game.layout.mines)) == FROZEN[day]
    assert game.start == 136


def test_every_daily_is_opened_and_needs_no_guess():
    for days in range(40):
        game = daily_game(date(2027, 1, 1) + timedelta(days), practice=False)
        assert (game.status, game.setup.preset) == (Status.PLAYING, "intermediate")
        assert is_cleared_by_numbers_alone(game.layout, game.start)
