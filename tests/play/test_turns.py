"""The rules of a turn, with no app around them."""

from dataclasses import replace

import pytest

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.play import slots, turns
from minesweeper.play.commands import Command, Verb
from minesweeper.play.slots import Copies, Slot, UnreadableGameError
from minesweeper.play.turns import NotPlayedError, StalePageError, Sync
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.moves import Action
from tests.games import encoded, wall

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
    turns.check_in_step(FLAGGED, sync)
    played = turns.apply(FLAGGED, Command(Verb.OPEN, COVERED), sync)
    for request, error in (7, NotPlayedError), (8, StalePageError):
        with pytest.raises(NotPlayedError) as raised:
            turns.check_in_step(played, replace(sync, request=request))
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
        lambda: turns.practise_from(wall().play(Action.REVEAL, 15), 0, sync),
    ):
        with pytest.raises(InvalidInputError, match="not a daily"):
            put_in()


def test_a_move_that_changes_nothing_keeps_a_hint_but_not_a_complaint():
    for before, after in (Notice.HINT, Notice.HINT), (Notice.NO_UNDO, Notice.NONE):
        saved = replace(FLAGGED, notice=before)
        assert turns.apply(saved, Command(Verb.CHORD, COVERED), SYNC).notice is after


@pytest.mark.parametrize(
    ("changes", "device_wins"),
    [({"revision": 4}, True), ({"revision": 3}, False), ({"revision": 4, "id": bytes(8)}, False)],
)
def test_a_later_revision_on_the_device_wins_over_its_own_cookie(changes, device_wins):
    later = replace(FLAGGED, game=wall(), **changes)
    copies = Copies(FLAGGED, device=saved_game.encode(later), device_is_fallback=True)
    assert slots.current(Slot.GAME, copies) == (later if device_wins else FLAGGED)
