"""The board as the templates draw it. Nothing here shows a mine before the game is over."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from minesweeper.rules.cells import Cells, each
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Grid
from minesweeper.translations import _

# Each has a grid, flags, clues, and the number of an open cell.
Drawable: TypeAlias = Game | Diagram


class Mark(NamedTuple):
    """What the coach draws on a cell, as opposed to the player's flags and question marks."""

    title: str
    sign: str = ""  # how it looks; with none, it is there only for programs
    hint: str = ""
    is_in_proof: bool = False
    odds: float | None = None
    shows_odds: bool = False  # as a figure on the cell
    letter: str = ""  # in the figure's place: which of the ranked guesses it is
    wins: float | None = None  # in the figure's place: the chance that opening it wins the game


class Cell(NamedTuple):
    id: int
    state: str
    number: int | None
    label: str
    mark: Mark | None


def labels() -> dict[str, str]:
    """What a screen reader says for each state of a cell, and for a number."""
    return {
        "number": _("Row %(row)s, column %(column)s: %(number)s"),
        "open": _("Row %(row)s, column %(column)s: empty"),
        "hidden": _("Row %(row)s, column %(column)s: covered"),
        "flag": _("Row %(row)s, column %(column)s: flag"),
        "question": _("Row %(row)s, column %(column)s: question mark"),
        "mine": _("Row %(row)s, column %(column)s: mine"),
        "exploded": _("Row %(row)s, column %(column)s: exploded mine"),
        "wrong-flag": _("Row %(row)s, column %(column)s: wrong flag"),
    }


def place(grid: Grid, cell: int) -> str:
    row, column = divmod(cell, grid.width)
    return place_label() % {"row": row + 1, "column": column + 1}


def place_label() -> str:
    return _("row %(row)s, column %(column)s")


def states(game: Game) -> dict[str, Cells]:
    """The cells in each `data-state`, except the plain hidden ones."""
    opened, flags, questions = game.position
    mines = game.layout.mines
    if game.status is Status.WON:
        return {"open": opened, "flag": mines}
    if game.status is Status.LOST:
        return {
            "open": opened & ~mines,
            "flag": flags & mines,
            "question": questions & ~mines,
            "mine": mines & ~opened & ~flags,
            "exploded": mines & opened,
            "wrong-flag": flags & ~mines,
        }
    return {"open": opened, "flag": flags, "question": questions}


def changed(before: Game, after: Game) -> Cells:
    old = states(before)
    new = states(after)
    cells = 0
    for state in old | new:
        cells |= old.get(state, 0) ^ new.get(state, 0)
    return cells


def cells(board: Drawable, wanted: Cells, marks: Mapping[int, Mark]) -> Iterator[Cell]:
    by_state = (
        states(board) if isinstance(board, Game) else {"open": board.opened, "flag": board.flags}
    )
    state_of = {
        cell: state for state, members in by_state.items() for cell in each(members & wanted)
    }
    spoken = labels()
    for cell in each(wanted):
        row, column = divmod(cell, board.grid.width)
        state = state_of.get(cell, "hidden")
        number = board.number(cell) if state == "open" else None
        values = {"row": row + 1, "column": column + 1, "number": number}
        label = spoken["number" if number else state] % values
        yield Cell(cell, state, number, label, marks.get(cell))


def rows(board: Drawable, marks: Mapping[int, Mark]) -> list[list[Cell]]:
    grid = board.grid
    every = list(cells(board, grid.cells, marks))
    return [every[start : start + grid.width] for start in range(0, grid.size, grid.width)]
