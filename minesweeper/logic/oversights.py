"""What a player could have known about a move that was not proven safe."""

from typing import NamedTuple

from minesweeper.logic.hints import find_provable
from minesweeper.rules.cells import Cells
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action, Move


class Oversight(NamedTuple):
    """Each is a cell that could be proven, the nearest to the move, or None."""

    wrong_flag: int | None  # that a chord trusted
    mine: int | None  # that the move opened
    safe: int | None  # that could have been opened instead


def find_oversight(game: Game, move: Move) -> Oversight:
    grid, position = game.grid, game.position
    safe, mines = find_provable(game.clues)

    def nearest(cells: Cells) -> int | None:
        return next(grid.by_distance(cells, move.cell), None)

    targets = position.targets(move, game.layout)
    return Oversight(
        wrong_flag=nearest(safe & trusted_flags(game, move)),
        mine=nearest(mines & targets),
        safe=nearest(safe & ~targets & ~position.flags or safe & ~targets),
    )


def trusted_flags(game: Game, move: Move) -> Cells:
    is_chord = move.action is Action.CHORD
    return game.grid.neighbours(move.cell) & game.position.flags if is_chord else 0
