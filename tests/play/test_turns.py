"""The rules of a turn, with no app around them."""

from dataclasses import replace

import pytest

from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.play import turns
from minesweeper.play.commands import Command, Verb, carry_out
from minesweeper.play.slots import Slot
from minesweeper.play.turns import StalePageError, TurnContext
from minesweeper.rules.cells import each
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, neighbours
from tests.games import after, opened, safe_cells, wall

CONTEXT = TurnContext(Slot.GAME, time_ms=1000)
FLAGGED = SavedGame(wall().play(Action.FLAG, 15), revision=3)
NUMBER, COVERED = 10, 18


@pytest.mark.parametrize(
    ("verb", "cell", "actions"),
    [
        (Verb.OPEN, COVERED, [Action.REVEAL]),
        (Verb.OPEN, NUMBER, [Action.CHORD]),
        (Verb.FLAG_OR_CHORD, COVERED, [Action.FLAG]),
        (Verb.FLAG_OR_CHORD, NUMBER, [Action.CHORD]),
        (Verb.START_OR_FLAG, COVERED, [Action.FLAG]),
        (Verb.START_OR_FLAG, NUMBER, [Action.CHORD]),
        (Verb.REVEAL, NUMBER, []),
        (Verb.FLAG, NUMBER, []),
        (Verb.CHORD, COVERED, []),
    ],
)
def test_a_command_is_read_against_the_position_at_its_turn(verb, cell, actions):
    _flag, *moves = turns.apply(FLAGGED, Command(verb, cell), CONTEXT).game.moves
    assert [move.action for move in moves] == actions


def test_only_a_change_makes_a_revision():
    played = turns.apply(FLAGGED, Command(Verb.OPEN, COVERED), CONTEXT)
    assert (played.id, played.revision) == (FLAGGED.id, 4)
    assert turns.apply(FLAGGED, Command(Verb.CHORD, COVERED), CONTEXT) == FLAGGED


def test_a_post_that_names_another_revision_is_refused():
    shown = turns.revision_tag(FLAGGED)
    played = turns.apply(FLAGGED, Command(Verb.OPEN, COVERED), CONTEXT)
    turns.refuse_stale(FLAGGED, shown)
    turns.refuse_stale(played, "")
    with pytest.raises(StalePageError) as raised:
        turns.refuse_stale(played, shown)
    assert raised.value.saved == played


def test_the_dailys_slot_takes_no_other_board():
    context = TurnContext(Slot.DAILY)
    for put_in in (
        lambda: turns.take_back(FLAGGED, False, context),
        lambda: turns.practice_from(wall().play(Action.REVEAL, 15), 0, context),
    ):
        with pytest.raises(InvalidInputError, match="not a daily"):
            put_in()


def test_a_move_that_changes_nothing_keeps_a_hint_but_not_a_complaint():
    for before, kept in (Notice.HINT, Notice.HINT), (Notice.NO_UNDO, Notice.NONE):
        saved = replace(FLAGGED, notice=before)
        assert turns.apply(saved, Command(Verb.CHORD, COVERED), CONTEXT).notice is kept


def test_a_first_click_in_flag_mode_opens_unless_it_is_on_a_flag():
    blank = Game.new(Setup.named("expert"))
    assert carry_out(Command(Verb.START_OR_FLAG, 7), blank, 0).start == 7
    assert carry_out(Command(Verb.FLAG_OR_CHORD, 7), blank, 0).start is None
    unflagged = carry_out(Command(Verb.START_OR_FLAG, 7), blank.play(Action.FLAG, 7), 0)
    assert unflagged.position == blank.position


@pytest.mark.parametrize("shape", SHAPES)
def test_auto_flag_flags_a_numbers_neighbours_only_if_all_must_be_mines(shape):
    game = opened(Setup.named("expert", *shape), 200)
    game = after(game, Action.REVEAL, *safe_cells(game)[:150])
    shown, mines = set(each(game.position.opened)), set(each(game.layout.mines))
    flag_counts = set()
    for cell in range(game.setup.grid.size):
        covered = neighbours(game.setup.grid, cell) - shown
        played = carry_out(Command(Verb.CHORD, cell, auto_flag=True), game, 0)
        flags = set(each(played.position.flags))
        assert flags == (covered if cell in shown and covered <= mines else set())
        assert not played.assisted
        flag_counts.add(len(flags))
    assert flag_counts > {0, 1}
