import pytest

from minesweeper.dealing.levels import RatedLayout
from minesweeper.play import categories, commands
from minesweeper.rules.setup import Level
from tests import brute_force
from tests.games import wall


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_is_dealt_named_and_repeated(player, level):
    assert player.post("/new", preset="intermediate", level=level).status["level"] == ""
    for _ in range(2):
        page = player.submit("/reveal", cell=0)
        assert (page.status["level"], page.status["no-guess"]) == (level, "true")
        assert f"Intermediate, no guessing ({level})" in page.get_text()
        assert categories.category(player.game()) == f"intermediate+no-guess+{level}"
        assert brute_force.level(player.game().layout, 0) == level
        player.post("/new")


def test_no_guessing_alone_has_no_level_and_keeps_its_records(player):
    player.post("/new", preset="intermediate", no_guess="on")
    status = player.post("/reveal", cell=0).status
    assert (status["level"], status["no-guess"], status["fair"]) == ("", "true", "false")
    assert categories.category(player.game()) == "intermediate+no-guess"


def test_a_level_that_is_not_found_gives_way_to_the_nearest(player, monkeypatch):
    easy = RatedLayout(wall().layout, Level.EASY)
    monkeypatch.setattr(commands, "deal_by_level", lambda *_: easy)
    player.post("/new", preset="custom", width=5, height=5, mines=3, level="hard")
    page = player.post("/reveal", cell=0)
    assert page.status["level"] == "easy"
    assert "this board is an easy one" in page.message
    assert categories.category(player.game()) == "custom-5x5-3+no-guess+easy"
    player.post("/new")
    assert player.game().setup.level is Level.HARD


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"guessing": "classic", "level": ""}, "expert"),
        ({"guessing": "fair", "level": ""}, "expert+fair"),
        ({"guessing": "no-guess", "level": "hard"}, "expert+no-guess+hard"),
        ({"guessing": "no-guess", "level": ""}, "expert+no-guess"),
        ({"no_guess": "on", "level": "easy"}, "expert+no-guess+easy"),
    ],
)
def test_the_form_keeps_the_mode_and_the_level(player, fields, key):
    player.post("/new", preset="expert", **fields)
    assert categories.setup_key(player.game().setup) == key


def test_each_press_in_the_picker_changes_one_thing_of_the_setup(player):
    player.post("/new", preset="beginner", grid="hex", wrap="on")
    for change, key in [
        ("fair", "beginner+hex+wrap+fair"),
        ("no-wrap", "beginner+hex+fair"),  # the row that it grew in order to wrap goes too
        ("hard", "beginner+hex+no-guess+hard"),
        ("expert", "expert+hex+no-guess+hard"),
        ("no-hex", "expert+no-guess+hard"),
        ("no-guess", "expert+no-guess+hard"),
        ("any", "expert+no-guess"),
        ("classic", "expert"),
    ]:
        player.post("/new", change=change)
        assert categories.setup_key(player.game().setup) == key
    assert "field change" in player.post("/new", 400, change="brutal").message


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"level": "brutal"}, "field level"),
        ({"guessing": "maybe"}, "field guessing"),
        ({"fair": "on", "no_guess": "on"}, "fair"),
        ({"fair": "on", "level": "easy"}, "fair"),
    ],
)
def test_a_bad_choice_is_refused(player, fields, cause):
    assert cause in player.post("/new", 400, preset="expert", **fields).message
