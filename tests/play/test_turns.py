"""The rules of a turn, with no app around them."""

from dataclasses import replace

import pytest

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.play import slots, turns
from minesweeper.play.commands import Command, Verb, carry_out
from minesweeper.play.slots import Copies, Slot, UnreadableGameError
from minesweeper.play.turns import NotPlayedError, StalePageError, Sync
from minesweeper.rules.cells import each
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests.boards import SHAPES, neighbours
from tests.games import after, encoded, opened, safe_cells, wall

SYNC = Sync(Slot.GAME, request=7, time_ms=1000)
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
    _flag, *moves = turns.apply(FLAGGED, Command(verb, cell), SYNC).game.moves
    assert [move.action for move in moves] == actions


def test_only_a_change_makes_a_revision():
    played = turns.apply(FLAGGED, Command(Verb.OPEN, COVERED), SYNC)
    assert (played.id, played.revision, played.request) == (FLAGGED.id, 4, 7)
    assert turns.apply(FLAGGED, Command(Verb.CHORD, COVERED), SYNC) == FLAGGED


def test_a_retry_is_told_from_a_stale_page():
    sync = replace(SYNC, revision=turns.revision_tag(FLAGGED))
    turns.refuse_retry_or_stale(FLAGGED, sync)
    played = turns.apply(FLAGGED, Command(Verb.OPEN, COVERED), sync)
    for request, error in (7, NotPlayedError), (8, StalePageError):
        with pytest.raises(NotPlayedError) as raised:
            turns.refuse_retry_or_stale(played, replace(sync, request=request))
        assert (raised.type, raised.value.saved) == (error, played)


def test_an_unreadable_cookie_gives_way_only_to_a_device_that_is_ahead():
    copies = Copies(cookie_is_unreadable=True, device=encoded(wall()))
    with pytest.raises(UnreadableGameError):
        slots.current(Slot.GAME, copies)
    assert slots.current(Slot.GAME, replace(copies, device_is_ahead=True)).game == wall()


def test_the_dailys_slot_takes_no_other_board():
    sync = Sync(Slot.DAILY)
    for put_in in (
        lambda: slots.current(Slot.DAILY, Copies(device=encoded(wall()))),
        lambda: turns.take_back(FLAGGED, False, sync),
        lambda: turns.practice_from(wall().play(Action.REVEAL, 15), 0, sync),
    ):
        with pytest.raises(InvalidInputError, match="not a daily"):
            put_in()


def test_a_move_that_changes_nothing_keeps_a_hint_but_not_a_complaint():
    for before, kept in (Notice.HINT, Notice.HINT), (Notice.NO_UNDO, Notice.NONE):
        saved = replace(FLAGGED, notice=before)
        assert turns.apply(saved, Command(Verb.CHORD, COVERED), SYNC).notice is kept


@pytest.mark.parametrize(
    ("changes", "device_wins"),
    [({"revision": 4}, True), ({"revision": 3}, False), ({"revision": 4, "id": bytes(8)}, False)],
)
def test_a_later_revision_on_the_device_wins_over_its_own_cookie(changes, device_wins):
    later = replace(FLAGGED, game=wall(), **changes)
    copies = Copies(FLAGGED, device=saved_game.encode(later), device_is_fallback=True)
    assert slots.current(Slot.GAME, copies) == (later if device_wins else FLAGGED)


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
