import pytest

from minesweeper.rules.cells import cells_of, has, only
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import NoFlagLeftError, Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import dealt, draw_layout, started
from tests.games import SAFE, WALL, after, wall


def test_the_first_opening_clears_the_flags_that_it_reaches():
    game = after(dealt(draw_layout(WALL)), Action.FLAG, 3, 20).play(Action.REVEAL, 0)
    assert game.position.flags == only(20)
    assert has(game.position.opened, 3)


def test_flags_cannot_outnumber_mines_and_never_win():
    game = after(wall(), Action.FLAG, 15, 17, 19)
    assert game.status is Status.PLAYING
    with pytest.raises(NoFlagLeftError):
        game.play(Action.FLAG, 20)


def test_a_chord_needs_exactly_its_number_of_flags():
    game = wall()
    assert game.play(Action.CHORD, 10) is game
    crowded = after(game, Action.FLAG, 15, 16)
    assert crowded.play(Action.CHORD, 10) is crowded
    assert has(game.play(Action.FLAG, 15).play(Action.CHORD, 10).position.opened, 16)


@pytest.mark.parametrize("flagged", [[], [16, 17]], ids=["too few", "too many"])
def test_a_chord_with_another_number_of_flags_leaves_a_covered_neighbour_alone(flagged):
    game = after(wall(), Action.FLAG, *flagged)
    assert game.play(Action.CHORD, 12) is game  # a 1, above 16, 17 and 18


def test_a_chord_beside_a_wrong_flag_loses():
    game = wall().play(Action.FLAG, 16).play(Action.CHORD, 10)
    assert game.status is Status.LOST


def test_a_win_is_final():
    won = after(wall(), Action.REVEAL, *SAFE)
    assert won.status is Status.WON
    assert won.undo() is won
    assert won.play(Action.REVEAL, 15) is won


def test_undoing_an_opening_is_assistance_and_undoing_a_flag_is_not():
    game = wall()
    assert not game.play(Action.FLAG, 15).undo().assisted
    assert game.play(Action.REVEAL, 16).undo().assisted
    assert game.assist().play(Action.FLAG, 15).undo().assisted


def test_undoing_the_fatal_mine_remembers_the_loss():
    game = wall().play(Action.REVEAL, 15).undo()
    assert (game.status, game.lost_once) == (Status.PLAYING, True)
    assert game.play(Action.REVEAL, 16).undo().lost_once
    assert not wall().play(Action.REVEAL, 16).undo().lost_once


def test_the_clock_runs_only_in_play_and_never_backwards():
    game = dealt(draw_layout(WALL)).play(Action.FLAG, 15, 900).play(Action.REVEAL, 0, 2000)
    assert game.elapsed_ms == 0
    game = game.play(Action.REVEAL, 16, 3000).play(Action.REVEAL, 17, 1000)
    assert game.elapsed_ms == game.undo(60_000).elapsed_ms == 3000


def test_replay_is_practice_from_the_same_opening():
    game = wall()
    again = game.play(Action.REVEAL, 15).replay()
    assert (again.layout, again.position, again.practice) == (game.layout, game.position, True)
    behind_the_wall = started(WALL, 22)
    assert behind_the_wall.play(Action.REVEAL, 15).replay().position == behind_the_wall.position


def test_folding_keeps_the_position_and_the_later_moves():
    game = after(wall(), Action.FLAG, 15, 17, 19).fold(2)
    assert game.position.flags == cells_of([15, 17, 19])
    assert game.undo().undo().position.flags == cells_of([15, 17])


def test_a_wrapped_hex_preset_grows_a_row_and_keeps_its_name():
    setup = Setup.named("beginner", hexagonal=True, wrap=True)
    assert (setup.grid.height, setup.preset) == (10, "beginner")


@pytest.mark.parametrize(
    "size", [(4, 5, 1), (5, 4, 1), (51, 5, 1), (5, 41, 1), (5, 5, 0), (5, 5, 25)]
)
def test_impossible_setups_are_refused(size):
    with pytest.raises(InvalidInputError):
        Setup(Grid(*size[:2]), size[2])


@pytest.mark.parametrize("pause_ms", [40_940, 40_960, 55_000, 86_400_000])
def test_a_long_pause_is_kept(pause_ms):
    game = wall().play(Action.FLAG, 15, 2000).play(Action.REVEAL, 16, 2000 + pause_ms)
    lost = game.play(Action.REVEAL, 17, 2000 + 2 * pause_ms)
    assert [move.delay_ms for move in lost.moves] == [2000, pause_ms, pause_ms]
    clocks = [lost.practice_from(count).elapsed_ms for count in range(3)]
    assert clocks == [0, 2000, 2000 + pause_ms]
    assert (len(lost.moves), lost.undo().position) == (3, game.position)


def test_time_spent_around_a_hint_or_an_undo_belongs_to_the_next_move():
    game = wall().play(Action.FLAG, 15, 1000).assist(9000).play(Action.REVEAL, 16, 12_000)
    game = game.play(Action.REVEAL, 17, 15_000).undo().assist(18_000)
    game = game.play(Action.REVEAL, 18, 20_000).assist(30_000)
    assert [move.delay_ms for move in game.moves] == [1000, 11_000, 8000]
    assert [game.rewind(count).elapsed_ms for count in range(4)] == [0, 1000, 12_000, 30_000]


def test_rounded_delays_add_up_to_the_clock():
    game = wall()
    for move in range(1, 101):
        game = game.play(Action.FLAG, 15, 109 * move)
    assert sum(move.delay_ms for move in game.moves) == game.elapsed_ms
