import pytest

from minesweeper.analysis import clicks
from minesweeper.formats.recording import IdleClick, Recording
from minesweeper.rules.cells import cells_of, each, has
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, started
from tests.games import after, opened, safe_cells, wall, wasteful


def test_a_flag_is_used_only_by_a_chord_beside_it():
    game = after(wall(), Action.FLAG, 15, 19).play(Action.CHORD, 10)
    assert clicks.unused_flags(game) == [1]


def test_a_flag_that_was_taken_off_before_the_chord_was_never_used():
    game = after(wall(), Action.FLAG, 15, 15, 15).play(Action.CHORD, 10)
    assert clicks.unused_flags(game) == [0]


def test_effective_clicks_are_openings_and_the_first_flag_on_each_mine():
    game = after(wall(), Action.FLAG, 15, 15, 15, 22).play(Action.CHORD, 10)
    assert clicks.effective_clicks(game) == 3
    assert clicks.effective_clicks(game.play(Action.REVEAL, 17)) == 3


def test_an_idle_click_belongs_to_the_step_that_was_on_show():
    idle = tuple(IdleClick(ms, 0) for ms in (0, 2999, 3100, 5000))
    assert clicks.idle_steps(Recording(wasteful(), idle)) == [0, 0, 1, 7]


def test_a_missed_chord_saves_its_reveals_less_itself_and_its_flags():
    game = after(wall(), Action.REVEAL, 16, 20, 21, 22)
    assert not list(clicks.missed_chords(game))  # two flags and a chord, for three reveals
    game = after(after(wall(), Action.FLAG, 15, 17), Action.REVEAL, 16, 20, 21, 22)
    (chord,) = clicks.missed_chords(game)
    assert (chord.step, chord.number, chord.saving) == (3, 16, 2)
    assert chord.revealed == cells_of([20, 21, 22])


def test_no_chord_is_advised_where_a_wrong_flag_would_spoil_it():
    game = after(after(wall(), Action.FLAG, 15, 17, 22), Action.REVEAL, 16, 20, 21)
    assert not list(clicks.missed_chords(game))


def test_no_chord_is_advised_on_a_mine_that_the_player_could_not_know():
    lone_one = started("*.... ..... ..... ..... .....", 6)
    assert not list(clicks.missed_chords(after(lone_one, Action.REVEAL, 1, 5, 12)))


def test_a_chord_is_advised_only_if_the_numbers_that_prove_its_flags_are_near():
    near = started("......... ......*.. .......*. ......... ....*....", 0)
    assert list(clicks.missed_chords(after(near, Action.REVEAL, 24, 33, 41, 42)))
    far = started("......... ......*.. ......... ......... ..*..*...", 0)
    assert not list(clicks.missed_chords(after(far, Action.REVEAL, 24, 33, 40, 42)))


@pytest.mark.parametrize(("hexagonal", "wrap"), SHAPES)
def test_each_advised_chord_can_be_played_and_opens_what_it_promises(hexagonal, wrap):
    game = opened(Setup.named("expert", hexagonal, wrap))
    while not game.over:
        game = game.play(Action.REVEAL, safe_cells(game)[0])
    chords = list(clicks.missed_chords(game))
    assert chords
    replaced = 0
    for chord in chords:
        before = game.rewind(chord.step)
        assert has(before.position.opened, chord.number)
        played = after(before, Action.FLAG, *each(chord.flags)).play(Action.CHORD, chord.number)
        assert not played.position.opened & game.layout.mines
        assert not chord.revealed & ~(played.position.opened & ~before.position.opened)
        assert not chord.revealed & replaced
        replaced |= chord.revealed


def test_a_click_on_the_rim_of_an_opening_solves_no_3bv():
    game = after(started("..... ..... ..... ***** .....", 22), Action.REVEAL, 10, 20, 0)
    assert clicks.fruitless_steps(game) == [0]


@pytest.mark.parametrize(("hexagonal", "wrap"), SHAPES)
def test_the_fruitless_reveals_are_those_that_leave_the_3bv_as_it_was(hexagonal, wrap):
    game = opened(Setup.named("intermediate", hexagonal, wrap))
    while not game.over:
        game = game.play(Action.REVEAL, safe_cells(game)[0])
    solved = [game.layout.three_bv(one.opened) for one in game.positions(game.moves)]
    unchanged = [step for step in range(len(game.moves)) if solved[step] == solved[step + 1]]
    assert unchanged
    assert clicks.fruitless_steps(game) == unchanged
