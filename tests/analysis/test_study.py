"""A study must find what was planted in a scripted player, and nothing in one who has no fault."""

import json
from dataclasses import replace

import pytest

from minesweeper.analysis.study import Loss, has_flags, study, what_lost
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from minesweeper.web.statistics.studies import as_stored
from tests.boards import SHAPES, started
from tests.findings import findings_in
from tests.frozen import SAMPLES
from tests.games import after, coin_toss, fair, risky_guess, wall, wasteful
from tests.scripted import Player

EXPERT = Setup.named("expert")


def games_of(player, seeds=range(30), setup=EXPERT):
    return [player.play(setup, seed) for seed in seeds]


def costs_in(found):
    return {cost["key"]: cost for cost in found["costs"]}


def causes_in(found):
    return {cause["key"]: cause["games"] for cause in found["causes"]}


@pytest.mark.parametrize(
    ("game", "loss"),
    [
        (wall().play(Action.REVEAL, 17), Pattern.ONE_TWO_ONE),
        (wall().play(Action.FLAG, 16).play(Action.CHORD, 10), Pattern.ONE_TWO_ONE),
        (after(wall(), Action.REVEAL, 16, 15), Loss.SLIP),
        (started("..... ..... *.*.* ..... ....*", 0).play(Action.REVEAL, 24), Loss.NEEDLESS),
        (risky_guess(), Loss.RISKY),
        (coin_toss().play(Action.REVEAL, 20), Loss.FORCED),
    ],
)
def test_a_loss_is_put_down_to_its_pattern_or_its_kind_of_guess(game, loss):
    assert what_lost(game) is loss


def test_a_coin_toss_halves_the_chance_of_surviving_unless_the_game_is_fair():
    before = replace(coin_toss(), origin=coin_toss().position, moves=wall().moves)
    assert study(before.play(Action.REVEAL, 15)).survival == 0.5
    assert study(fair(before).play(Action.REVEAL, 15)).survival == 1


def test_a_flag_counts_though_it_was_taken_off():
    assert has_flags(after(wall(), Action.FLAG, 15, 15))
    assert not has_flags(after(wall(), Action.REVEAL, 16))


def test_an_assisted_game_has_no_summary():
    assert as_stored(replace(wasteful(), assisted=True)) == {"version": 1, "hasFlags": True}


def test_the_frozen_study_is_still_written():
    game = Player({"reduced-1-1": 900}).play(Setup.named("intermediate"), seed=7)
    assert json.loads(json.dumps(as_stored(game))) == json.loads(
        (SAMPLES / "study-v1.json").read_text()
    )


@pytest.mark.slow
@pytest.mark.parametrize("flags", [True, False])
def test_nothing_is_found_in_a_player_without_faults(flags):
    found = findings_in(games_of(Player(flags=flags), range(60)))
    assert (found["costs"], found["focus"], set(causes_in(found))) == ([], None, {"forced"})
    assert abs(found["luck"]) < 7


@pytest.mark.slow
@pytest.mark.parametrize("key", ["reduced-1-1", "reduced-1-2-1", "hole", "1-2", "guess"])
def test_planted_slowness_is_found_at_its_true_cost(key):
    slow, quick = games_of(Player({key: 900})), games_of(Player())
    found = findings_in(slow)
    planted_ms = sum(
        one.elapsed_ms - other.elapsed_ms for one, other in zip(slow, quick, strict=True)
    )
    whole_boards = sum(study(game).solved for game in slow)
    assert (list(costs_in(found)), found["focus"]) == ([key], key)
    assert costs_in(found)[key]["ms"] == pytest.approx(planted_ms / whole_boards, rel=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_it_is_found_on_every_grid_and_without_flags(shape):
    key = "guess" if shape[0] else "reduced-1-1"  # few hex games ever need a pair
    games = games_of(Player({key: 900}, flags=False), setup=Setup.named("expert", *shape))
    assert findings_in(games)["focus"] == key


@pytest.mark.slow
def test_a_pattern_that_was_trained_shows_its_change_and_another_shows_none():
    before, since = ({"reduced-1-2": ms, "hole": 700} for ms in (1500, 0))
    found = findings_in(
        games_of(Player(before), range(25)) + games_of(Player(since), range(25, 50))
    )
    trained, other = costs_in(found)["reduced-1-2"], costs_in(found)["hole"]
    assert (trained["ms"], other["changeMs"], found["focus"]) == (0, 0, "hole")
    assert trained["changeMs"] < -2000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "how_often"),
    [("reduced-1-2", 0.2), ("slip", 0.004), ("needless", 0.02), ("risky", 0.6)],
)
def test_a_planted_error_is_found(key, how_often):
    found = findings_in(games_of(Player(errs={key: how_often})))
    assert (found["focus"], found["costs"]) == (key, [])
    assert set(causes_in(found)) <= {key, "forced"}


@pytest.mark.slow
@pytest.mark.parametrize(("luck", "sign"), [("good", 1), ("bad", -1)])
def test_planted_luck_is_found_and_is_no_fault(luck, sign):
    found = findings_in(games_of(Player(luck=luck)))
    assert sign * found["luck"] > 4
    assert found["focus"] is None
