import pytest

from minesweeper.logic import budget, review


@pytest.fixture(autouse=True)
def _time_stands_still(monkeypatch):
    """Only steps are counted, so that a busy machine gives the same results."""
    for module in budget, review:
        monkeypatch.setattr(module, "monotonic", lambda: 0)
