import json
from dataclasses import replace

import pytest

from minesweeper.formats import recording, saved_game
from minesweeper.formats.recording import IdleClick
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.moves import Action, MoveList
from minesweeper.rules.position import Position
from tests.frozen import SAMPLES
from tests.games import after, encoded, longest, wasteful


def notes_on(game):
    return " ".join(recording.notes_to_keep(game))


def test_a_game_that_fits_its_cookie_needs_no_notes():
    assert notes_on(wasteful()) == ""


def test_the_notes_restore_every_move_of_a_folded_game():
    assert saved_game.decode(encoded(longest())).game.folded > 1000
    assert recording.decode(encoded(longest()), notes_on(longest())).game == longest()


def test_notes_gathered_move_by_move_survive_undos_and_lost_answers():
    game, notes = longest().rewind(0), {}
    for index, move in enumerate(longest().moves):
        if index % 100 == 99:
            game = game.play(Action.FLAG, move.cell).undo()
        game = saved_game.decode_signed(encoded(game.play(move.action, move.cell))).game
        if index % 30 == 0:  # the other 29 answers never arrive
            notes |= {note.partition(".")[0]: note for note in recording.notes_to_keep(game)}
    whole = recording.decode(encoded(game), " ".join(notes.values())).game
    assert [move[:2] for move in whole.moves] == [move[:2] for move in longest().moves]


def test_marks_made_before_the_first_click_are_restored():
    whole = longest()
    *_, flagged, queried = (move.cell for move in whole.moves if move.action is Action.FLAG)
    blank = replace(whole, start=None, origin=Position(), position=Position(), moves=MoveList())
    game = after(blank.play(Action.FLAG, flagged), Action.CYCLE, queried, queried)
    game = game.play(Action.REVEAL, whole.start)
    for move in list(whole.moves)[:400]:
        game = game.play(move.action, move.cell)
    assert game.origin.flags
    assert game.origin.questions
    assert recording.decode(encoded(game), notes_on(game)).game == game


@pytest.mark.parametrize("fault", ["one is missing", "two are swapped"])
def test_notes_that_do_not_lead_to_the_game_leave_it_folded(fault):
    first, second, *rest = recording.notes_to_keep(longest())
    swapped = [second.replace("m32.", "m0."), first.replace("m0.", "m32.").replace("A", "B")]
    notes = [first, *rest] if fault == "one is missing" else [*swapped, *rest]
    folded = saved_game.decode(encoded(longest())).game
    assert recording.decode(encoded(longest()), " ".join(notes)).game == folded


def test_idle_clicks_come_in_the_order_of_the_clock():
    decoded = recording.decode(encoded(wasteful()), "i900.3 i40.24")
    assert decoded.idle_clicks == (IdleClick(40, 24), IdleClick(900, 3))


@pytest.mark.parametrize("notes", ["x", "m0.", "m0.abc", "i5.25", "i-1.0", "i٣.0"])
def test_a_damaged_note_is_refused(notes):
    with pytest.raises(InvalidInputError, match="recording is damaged"):
        recording.decode(encoded(wasteful()), notes)


def test_the_frozen_replay_opens_whole():
    stored = json.loads((SAMPLES / "records-v2.json").read_text())["reviews"]["data"]["long"]
    game, idle_clicks, *_ = recording.decode(stored["saved"], stored["notes"])
    assert (game.folded, len(game.moves), game.elapsed_ms) == (0, 301, 60_200)
    assert idle_clicks == (IdleClick(150, 1025),)
