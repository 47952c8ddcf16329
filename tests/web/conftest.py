import pytest

from tests.web.player import Player


@pytest.fixture
def player():
    return Player()
