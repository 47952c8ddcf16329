"""What a player can ask of a game, and what each command means in the position at its turn."""

from dataclasses import dataclass
from enum import Enum
from random import Random

from minesweeper.dealing.deal import deal
from minesweeper.rules.cells import has
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action


class Verb(Enum):
    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"
    OPEN = "open"  # a click: it reveals a covered cell, and chords a number
    FLAG_OR_CHORD = "flag-or-chord"  # a click in Flag mode
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"

    @property
    def needs_cell(self) -> bool:
        return self not in (Verb.UNDO, Verb.HINT, Verb.ODDS)


@dataclass(frozen=True)
class Command:
    verb: Verb
    cell: int = 0
    question_marks: bool = False


def carry_out(command: Command, game: Game, elapsed_ms: int) -> Game:
    """The game after the command. One that changes nothing gives this same game."""
    if command.verb is Verb.UNDO:
        return game.undo(elapsed_ms)
    if command.verb in (Verb.HINT, Verb.ODDS):
        return game.assist(elapsed_ms)
    action = _action(command, game)
    if action is Action.REVEAL and game.needs_deal(command.cell):
        game = game.with_deal(*deal(game.setup, command.cell, Random()))
    return game.play(action, command.cell, elapsed_ms)


def _action(command: Command, game: Game) -> Action:
    # The page cannot decide this. A quick player clicks a cell that still looks covered, and by
    # the time that click has its turn, the one before it has made the cell a number.
    chords_numbers = command.verb in (Verb.OPEN, Verb.FLAG_OR_CHORD)
    if command.verb is Verb.CHORD or (chords_numbers and has(game.position.opened, command.cell)):
        return Action.CHORD
    if command.verb in (Verb.REVEAL, Verb.OPEN):
        return Action.REVEAL
    return Action.CYCLE if command.question_marks else Action.FLAG
