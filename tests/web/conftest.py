import pytest

from minesweeper.web.lib import forms
from tests.web.player import TODAY, Player


@pytest.fixture
def player():
    return Player()


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    """The server's date stands still at TODAY, unless a test calls this with another."""

    def set_to(day):
        monkeypatch.setattr(forms, "utc_today", lambda: day)

    set_to(TODAY)
    return set_to
