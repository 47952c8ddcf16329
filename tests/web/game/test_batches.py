"""Several gestures in one post."""

import re

import pytest

from minesweeper.play.turns import MAX_BATCH
from minesweeper.rules.moves import Action, Move
from minesweeper.web.lib import paths
from tests.games import SAFE, wall


def test_each_gesture_is_read_at_its_turn_and_has_its_own_time(player):
    gestures = ["flag 15", "open 20", "open 20"]
    page = player.hold(wall()).post("/gesture", gesture=gestures, time=[1000, 1200, 1700])
    assert list(player.game().moves) == [
        Move(Action.FLAG, 15, 1000),
        Move(Action.REVEAL, 20, 200),
        Move(Action.CHORD, 20, 500),
    ]
    assert page.cells() == {15: "flag", 16: "open", 20: "open", 21: "open"}


@pytest.mark.parametrize(("cells", "status"), [([16, 15], "lost"), (SAFE, "won")])
def test_gestures_after_the_end_are_dropped(player, cells, status):
    gestures = [f"open {cell}" for cell in [*cells, 17, 18]]
    times = [1000 * count for count in range(1, len(gestures) + 1)]
    fields = {"gesture": gestures, "time": times}
    answer = player.hold(wall()).post("/gesture", **fields)
    game = player.game()
    assert (game.status.value, game.elapsed_ms) == (status, 1000 * len(cells))
    assert answer.status["gestures"].split() == ["played"] * len(cells)
    assert player.post("/gesture", gesture="open 20").status["gestures"] == ""


@pytest.mark.parametrize(("then", "is_told"), [("open 16", True), ("flag 15", False)])
def test_a_refused_flag_is_explained_for_as_long_as_none_is_left(player, then, is_told):
    gestures = ["flag 15", "flag 17", "flag 19", "flag 20", then]
    page = player.hold(wall()).post("/gesture", gesture=gestures)
    assert ("No flags are left" in page.message) == is_told


def test_an_answer_says_which_gestures_changed_nothing(player):
    answer = player.hold(wall()).post("/gesture", gesture=["open 0", "open 16", "chord 16"])
    assert answer.status["gestures"] == "idle played idle"
    assert "gestures" not in player.post("/flag", cell=15).status


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"gesture": ["flag 15"] * (MAX_BATCH + 1)}, "at most 50 gestures"),
        ({"gesture": ["flag 15", "flag 16"], "time": [5]}, "one time for each"),
        ({"gesture": ["flag 15", "flag 16"], "time": [5, "soon"]}, "field time"),
        ({"gesture": ["flag 15", "flag 25"]}, "field cell"),
    ],
)
def test_a_bad_batch_is_refused_whole(player, fields, cause):
    assert cause in player.hold(wall()).post("/gesture", 400, **fields).message
    assert player.game() == wall()


def test_the_pages_largest_batch_is_accepted(player):
    script = (paths.STATIC / "js/sync/queue.js").read_text()
    limit = int(re.search(r"MAX_BATCH = (\d+)", script)[1])
    player.hold(wall()).post("/gesture", gesture=["flag 15"] * limit)
    assert len(player.game().moves) == limit
