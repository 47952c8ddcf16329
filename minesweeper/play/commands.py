"""What a player can ask of a game, and what each command means in the position that it meets."""

from dataclasses import dataclass
from enum import Enum
from random import Random

from minesweeper.dealing.by_level import deal_by_level
from minesweeper.dealing.deal import deal
from minesweeper.dealing.fair import made_fair
from minesweeper.rules.cells import Cells, each, has
from minesweeper.rules.game import Game, Status
from minesweeper.rules.moves import Action, Move
from minesweeper.rules.setup import Mode


class Verb(Enum):
    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"
    OPEN = "open"  # a click: it reveals a covered cell, and chords a number
    FLAG_OR_CHORD = "flag-or-chord"  # a long press
    START_OR_FLAG = "start-or-flag"  # a click in Flag mode: the same, once the game has begun
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"
    HIDE_ODDS = "hide-odds"
    ANALYSE = "analyse"  # take the position to the analysis board

    @property
    def needs_cell(self) -> bool:
        return self not in (Verb.UNDO, Verb.HINT, Verb.ODDS, Verb.HIDE_ODDS, Verb.ANALYSE)


@dataclass(frozen=True)
class Command:
    verb: Verb
    cell: int = 0
    question_marks: bool = False
    auto_flag: bool = False  # a chord flags a number's neighbours if they must all be mines
    gentle: bool = False  # a hint comes in stages


def carry_out(command: Command, game: Game, elapsed_ms: int) -> Game:
    """The game after the command. One that changes nothing gives this same game."""
    if command.verb is Verb.UNDO:
        return game.undo(elapsed_ms)
    if command.verb in (Verb.HINT, Verb.ODDS, Verb.ANALYSE):
        return game.assist(elapsed_ms)
    if command.verb is Verb.HIDE_ODDS:
        return game
    action = _action(command, game)
    if action is Action.CHORD and command.auto_flag:
        for cell in each(_unflagged_mines_around(command.cell, game)):
            game = game.play(Action.FLAG, cell, elapsed_ms)
    if action is Action.REVEAL and game.needs_deal(command.cell):
        game = _dealt(game, command.cell)
    elif action.opens and game.setup.mode is Mode.FAIR and game.status is Status.PLAYING:
        game = made_fair(game, Move(action, command.cell), Random())
    return game.play(action, command.cell, elapsed_ms)


def _dealt(game: Game, start: int) -> Game:
    if not game.setup.level:
        return game.with_deal(*deal(game.setup, start, Random()))
    board = deal_by_level(game.setup, start, Random())
    return game.with_deal(board.layout, proven=board.level is not None, level=board.level)


def _action(command: Command, game: Game) -> Action:
    # The page cannot decide this. A quick player clicks a cell that still looks covered, and by
    # the time that click is played, the one before it has made the cell a number.
    chords_numbers = command.verb in (Verb.OPEN, Verb.FLAG_OR_CHORD, Verb.START_OR_FLAG)
    if command.verb is Verb.CHORD or (chords_numbers and has(game.position.opened, command.cell)):
        return Action.CHORD
    if command.verb in (Verb.REVEAL, Verb.OPEN) or _starts_in_flag_mode(command, game):
        return Action.REVEAL
    return Action.CYCLE if command.question_marks else Action.FLAG


def _starts_in_flag_mode(command: Command, game: Game) -> bool:
    is_blank = game.status is Status.READY and not has(game.position.flags, command.cell)
    return command.verb is Verb.START_OR_FLAG and is_blank


def _unflagged_mines_around(cell: int, game: Game) -> Cells:
    """None, unless the cell shows a number with just that many covered neighbours."""
    opened, flags, _questions = game.position
    covered = game.grid.neighbours(cell) & ~opened
    is_full = has(opened, cell) and covered.bit_count() == game.layout.number(cell)
    return covered & ~flags if is_full else 0
