"""Boards that are only looked at, in Help and in the contents of Learn."""

from typing import NamedTuple

from minesweeper.learning.puzzle import Puzzle
from minesweeper.rules.setup import Setup
from minesweeper.web.board import display
from minesweeper.web.coach import odds
from minesweeper.web.coach.drawing import marks


class Picture(NamedTuple):
    setup: Setup
    rows: list[list[display.Cell]]


def drawn(drawing: str, with_odds: bool = False) -> Picture:
    """For a template that draws its own, as `Puzzle.drawn` reads it."""
    puzzle = Puzzle.drawn(drawing)
    if not with_odds:
        return solved(puzzle)
    return Picture(puzzle.game.setup, display.rows(puzzle.game, odds.advice(puzzle.game).marks))


def solved(puzzle: Puzzle) -> Picture:
    layout = puzzle.layout
    answers = marks("safe", puzzle.goal & layout.safe) | marks("mine", puzzle.goal & layout.mines)
    return Picture(puzzle.game.setup, display.rows(puzzle.game, answers))
