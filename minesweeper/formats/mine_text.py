"""`.mine` text: a header such as `30x16x99`, and a line for each row.

A header of ours may leave the mines out, or begin with `hex` or `wrap`. Other programs then refuse
the text, and so cannot take it for a plain board.
"""

import re

from minesweeper.rules.cells import Cells, cells_of, has
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup
from minesweeper.translations import _, ngettext

_HEADER = re.compile(r"(HEX)?(WRAP)?([0-9]{1,6})[X×]([0-9]{1,6})(?:[X×]([0-9]{1,9}))?")
_HIDDEN_MINES = "M?"
_NOT_A_CELL = re.compile(r"[^0-8HFM?]")


def write(diagram: Diagram, hidden_mines: Cells = 0) -> str:
    grid = diagram.grid
    signs = "".join(_sign(diagram, cell, hidden_mines) for cell in range(grid.size))
    rows = [signs[start : start + grid.width] for start in range(0, grid.size, grid.width)]
    count = "" if diagram.mine_count is None else f"x{diagram.mine_count}"
    header = "hex " * grid.hexagonal + "wrap " * grid.wrap + f"{grid.width}x{grid.height}{count}"
    return "\n".join([header, *rows, ""])


def read(text: str) -> Layout | Diagram | None:
    """A layout if it marks every mine. None if it has no header."""
    if not (found := _read(text)):
        return None
    diagram, mines = found
    if diagram.mine_count is None:
        return diagram
    stated = Setup(diagram.grid, diagram.mine_count).mine_count
    if mines.bit_count() > stated:
        raise InvalidInputError(
            ngettext(
                "The file has too many mines: it marks %(num)s mine, "
                "and its header says %(stated)s.",
                "The file has too many mines: it marks %(num)s mines, "
                "and its header says %(stated)s.",
                mines.bit_count(),
                stated=stated,
            )
        )
    return Layout(diagram.grid, mines) if mines.bit_count() == stated else diagram


def read_diagram(text: str) -> Diagram | None:
    """What a player would see of it, however many mines it marks."""
    found = _read(text)
    return found[0] if found else None


def has_header(text: str) -> bool:
    return any(map(_HEADER.fullmatch, _lines(text)))


def diagram_from(grid: Grid, mine_count: int | None, signs: str) -> Diagram:
    digits = {cell: int(sign) for cell, sign in enumerate(signs) if sign.isdigit()}
    return Diagram(grid, mine_count, digits, cells_with("F", signs))


def cells_with(wanted: str, signs: str) -> Cells:
    return cells_of(cell for cell, sign in enumerate(signs) if sign in wanted)


def _sign(diagram: Diagram, cell: int, hidden_mines: Cells) -> str:
    if cell in diagram.digits:
        return str(diagram.digits[cell])
    if has(diagram.flags, cell):
        return "F"
    return "M" if has(hidden_mines, cell) else "H"


def _read(text: str) -> tuple[Diagram, Cells] | None:
    """With all the mines that it marks."""
    lines = _lines(text)
    # The last header counts, since a title above it may give the size too.
    for index in reversed(range(len(lines))):
        if header := _HEADER.fullmatch(lines[index]):
            hexagonal, wrap, width, height, mines = header.groups()
            grid = Grid(int(width), int(height), bool(hexagonal), bool(wrap))
            signs = _signs(grid, lines[index + 1 :])
            diagram = diagram_from(grid, int(mines) if mines else None, signs)
            return diagram, diagram.flags | cells_with(_HIDDEN_MINES, signs)
    return None


def _lines(text: str) -> list[str]:
    return [line for raw in text.upper().splitlines() if (line := "".join(raw.split()))]


def _signs(grid: Grid, lines: list[str]) -> str:
    height = grid.height
    rows, rest = lines[:height], lines[height:]
    if len(rows) < height:
        raise InvalidInputError(
            ngettext(
                "The file is cut short: it has %(found)s of its %(num)s row.",
                "The file is cut short: it has %(found)s of its %(num)s rows.",
                height,
                found=len(rows),
            )
        )
    if rest and not _NOT_A_CELL.search(rest[0]):
        raise InvalidInputError(
            _("The file has more rows than the %(height)s in its header.", height=height)
        )
    check_rows(rows, grid.width)
    return "".join(rows)


def check_rows(rows: list[str], width: int, not_a_cell: re.Pattern[str] = _NOT_A_CELL) -> None:
    for number, row in enumerate(rows, start=1):
        _check_row(row, number, width, not_a_cell)


def _check_row(row: str, number: int, width: int, not_a_cell: re.Pattern[str]) -> None:
    if stray := not_a_cell.search(row):
        raise InvalidInputError(
            _("Row %(row)s has %(symbol)s, which is not a cell.", row=number, symbol=repr(stray[0]))
        )
    if len(row) < width:
        raise InvalidInputError(
            ngettext(
                "Row %(row)s is cut short: it has %(num)s cell, not %(width)s.",
                "Row %(row)s is cut short: it has %(num)s cells, not %(width)s.",
                len(row),
                row=number,
                width=width,
            )
        )
    if len(row) > width:
        raise InvalidInputError(
            ngettext(
                "Row %(row)s is too long: it has %(num)s cell, not %(width)s.",
                "Row %(row)s is too long: it has %(num)s cells, not %(width)s.",
                len(row),
                row=number,
                width=width,
            )
        )
