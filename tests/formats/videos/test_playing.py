import pytest

from minesweeper.formats.videos.video import Event, Mouse
from minesweeper.rules.cells import cells_of
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Status
from minesweeper.rules.moves import Action
from tests.boards import draw_layout
from tests.formats.videos.samples import LAYOUT, played, read
from tests.videos import clicks, evf

CHORDS = ["lc7 rc7 lr7 rr7", "lc7 rc7 rr7 lr7", "rc7 lc7 lr7 rr7", "rc7 lc7 rr7 lr7"]


def moves_of(recorded):
    return [(move.action, move.cell) for move in recorded.game.moves]


def test_the_left_button_opens_the_cell_on_which_it_comes_up():
    assert moves_of(played("L7 lc0 lr1")) == [(Action.REVEAL, 1)]


@pytest.mark.parametrize("half", ["lc1", "lr1"])
def test_half_of_a_left_click_is_no_click(half):
    recorded = played(f"L7 {half}")
    assert (moves_of(recorded), recorded.clicks) == ([], 1)


def test_the_right_button_flags_the_cell_on_which_it_goes_down():
    assert moves_of(played("L7 rc0 rr1")) == [(Action.FLAG, 0)]


@pytest.mark.parametrize("chord", [*CHORDS, "M7", "cc7 lr7 rr7", "l7 r7 l7 r7", "m7 m7"])
def test_a_chord_is_one_click_however_it_is_made(chord):
    recorded = played(f"L7 R0 {chord}")
    assert moves_of(recorded) == [(Action.FLAG, 0), (Action.CHORD, 7)]
    assert (recorded.clicks, recorded.idle_clicks) == (3, ())


def test_a_flag_and_a_chord_with_the_right_button_held_are_two_clicks():
    recorded = played("L7 rc0 lc7 lr7 rr7")
    assert (moves_of(recorded), recorded.clicks) == ([(Action.FLAG, 0), (Action.CHORD, 7)], 3)


def test_the_button_that_stays_down_after_a_chord_opens_nothing():
    recorded = played("L7 lc7 rc7 rr7 lr0")
    assert (recorded.game.status, recorded.clicks) == (Status.PLAYING, 2)


def test_one_button_can_chord_again_while_the_other_stays_down():
    assert played("L7 rc7 lc7 lr7 lc7 lr7 rr7").clicks == 3


def test_a_left_click_on_a_number_is_wasted_and_does_not_chord():
    recorded = played("L7 R0 L7 R7")
    assert (moves_of(recorded), recorded.clicks) == ([(Action.FLAG, 0)], 4)
    assert recorded.idle_clicks == ((1000, 7), (1500, 7))


@pytest.mark.parametrize(("gesture", "count"), [("L", 1), ("R", 1), ("D", 0), ("rc lc lr rr", 0)])
def test_beside_the_board_a_single_click_counts_and_a_chord_does_not(gesture, count):
    recorded = played(f"L7 {gesture}")
    assert (moves_of(recorded), recorded.idle_clicks, recorded.clicks) == ([], (), 1 + count)


@pytest.mark.parametrize(("x", "y"), [(96, 8), (-1, 24), (8, 80), (8, -1)])
def test_a_click_just_past_any_edge_opens_nothing(x, y):
    beside = [Event(500, Mouse.LEFT_DOWN, x, y), Event(500, Mouse.LEFT_UP, x, y)]
    recorded = read(evf(LAYOUT, clicks(LAYOUT, "L7") + beside, version=4), ".evf")
    assert (moves_of(recorded), recorded.clicks) == ([], 2)


@pytest.mark.parametrize("kind", [".avf", ".rmv", ".evf", ".rawvf"])
def test_early_flags_count_as_clicks_and_the_first_opening_spares_them(kind):
    recorded = played("R0 R5 L4", kind)
    assert (recorded.game.start, recorded.game.origin.flags) == (4, cells_of([0, 5]))
    assert (moves_of(recorded), recorded.clicks) == ([], 3)


@pytest.mark.parametrize("before", ["R0 R0", "D7", "M7", "R", "L"])
def test_clicks_that_leave_the_board_untouched_are_before_the_game(before):
    assert played(f"{before} L7").clicks == 1


def test_a_click_on_an_early_flag_does_not_start_the_game():
    recorded = played("R0 L0 L7")
    assert (recorded.game.start, recorded.clicks) == (7, 3)


def test_a_first_click_may_open_no_area():
    game = played("L7").game
    assert (game.start, game.position.opened) == (7, cells_of([7]))


def test_there_may_be_more_flags_than_mines():
    assert played("R0 R1 L7 R2 R3 R4").game.flags == cells_of(range(5))


@pytest.mark.parametrize("script", ["L0", "L7 L0", "L7 R1 D7"])
def test_opening_a_mine_loses_and_later_clicks_are_ignored(script):
    recorded = played(f"{script} R29 L24")
    assert (recorded.game.status, recorded.clicks) == (Status.LOST, len(script.split()))


def test_opening_every_safe_cell_wins_and_later_clicks_are_ignored():
    recorded = played("L4 L24 L0", ".rawvf")
    assert (recorded.game.status, recorded.clicks) == (Status.WON, 2)
    assert recorded.game.elapsed_ms == 500


def test_an_unfinished_game_lasts_until_its_last_event_and_can_be_reviewed():
    recorded = played("L4 R0 mv3 mv9", ".rawvf")
    assert (recorded.game.status, recorded.game.elapsed_ms) == (Status.PLAYING, 1500)
    assert recorded.can_be_reviewed


def test_an_opening_is_one_3bv_even_if_a_wrong_flag_split_it():
    layout = draw_layout("..... ..... ..... ..... ....*")
    game = played("R0 R2 L10 R0 R2 L0 L2", layout=layout).game
    assert (game.status, layout.three_bv(game.position.opened)) == (Status.WON, 1)


def test_moves_are_timed_from_the_first_opening():
    events = [event._replace(ms=event.ms + 3000) for event in clicks(LAYOUT, "L7 R0 D7")]
    game = read(evf(LAYOUT, events, time_ms=1000), ".evf").game
    assert [move.delay_ms for move in game.moves] == [500, 500]


def test_nothing_happens_after_the_time_that_the_file_states():
    recorded = played("L7 R0 R1 L7", time_ms=600)
    assert [move.delay_ms for move in recorded.game.moves] == [500, 100]
    assert recorded.idle_clicks == ((600, 7),)


def test_the_trail_follows_the_pointer_and_stays_where_it_left_the_board():
    trail = played("L0 mv29 mv", every_ms=20).trail
    assert trail == (20, bytes([21, 25, 234, 230, 234, 230]))


def test_a_recording_that_opens_nothing_is_refused():
    with pytest.raises(InvalidInputError, match="before any cell is opened"):
        played("R0 lc7")
