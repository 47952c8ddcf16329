"""A position as people type it, or as other programs print it: rows of signs, with no header."""

import re
from collections import Counter
from unicodedata import normalize

from minesweeper.formats import mine_text
from minesweeper.rules.cells import each
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
from minesweeper.rules.layout import Layout
from minesweeper.translations import _

_COVERED = "H?#XU■□▢█⬛🟦"
_MINES = "F*M!P⚑⚐🚩💣"
# An empty cell where something else stands for a covered one, and otherwise a covered cell.
_BLANKS = ".-_·⬜"
# Each becomes the first of its kind. What makes a digit an emoji is dropped.
_PLAIN = str.maketrans(
    {sign: kind[0] for kind in (_COVERED, _MINES, _BLANKS) for sign in kind}
    | dict.fromkeys("\ufe0f\u20e3|,;[]'\"", "")
)
_NOT_A_CELL = re.compile(r"[^0-8HF.]")
_MINE_COUNT = re.compile(r"MINES\W{0,3}([0-9]{1,4})|([0-9]{1,4}) MINES")
_FEWEST_ROWS = 2


def read(text: str) -> Layout | Diagram | None:
    """A layout if it shows where every mine is. None if it is no grid."""
    if not (found := _read(text)):
        return None
    diagram, signs = found
    layout = Layout(diagram.grid, diagram.flags)
    return layout if "H" not in signs and layout.mines and _is_solution(layout, signs) else diagram


def read_diagram(text: str) -> Diagram | None:
    found = _read(text)
    return found[0] if found else None


def _read(text: str) -> tuple[Diagram, str] | None:
    """With its cells as they were written."""
    text = normalize("NFKC", text).upper()
    lines = [line.translate(_PLAIN) for line in text.splitlines() if not _is_rule(line)]
    if not (rows := _rows(lines)):
        return None
    width = Counter(map(len, rows)).most_common(1)[0][0]
    mine_text.check_rows(rows, width, _NOT_A_CELL)
    if width < WIDTHS[0] or len(rows) < HEIGHTS[0]:
        message = _("A position needs at least 5 × 5 cells. Add rows and columns around this one.")
        raise InvalidInputError(message)
    grid, signs = Grid(width, len(rows)), "".join(rows)
    stated = _MINE_COUNT.search(text)
    mine_count = int(stated[1] or stated[2]) if stated else None
    blank = "0" if "H" in signs else "H"
    return mine_text.diagram_from(grid, mine_count, signs.replace(".", blank)), signs


def _is_rule(line: str) -> bool:
    """Between the rows of a table, such as `+-+-+` or `|---|---|`."""
    return set(line) <= set("+-|: \t") and ("+" in line or "|---" in line.replace(" ", ""))


def _rows(lines: list[str]) -> list[str]:
    """From the first line that is nearly all cells to the last, without a title or a caption."""
    packed = ["".join(line.split()) for line in lines]
    whole = [
        index for index, row in enumerate(packed) if len(_NOT_A_CELL.findall(row)) < len(row) / 4
    ]
    if len(whole) < _FEWEST_ROWS:
        return []
    span = slice(whole[0], whole[-1] + 1)
    rows = [row for row in packed[span] if row]
    spaced = [line.rstrip() for line in lines[span]]
    width = max(map(len, spaced))
    # Spaces set the cells apart, unless some cells touch and the rows differ without them.
    do_cells_touch = any(re.search(r"\S\S", line) for line in spaced)
    if len(set(map(len, rows))) == 1 or not do_cells_touch or " " not in "".join(spaced):
        return rows
    return [line.ljust(width).replace(" ", "0") for line in spaced]


def _is_solution(layout: Layout, signs: str) -> bool:
    """It shows nothing but the mines, or else all the numbers that they make."""
    shown = {cell: int(signs[cell].replace(".", "0")) for cell in each(layout.safe)}
    return not any(shown.values()) or all(shown[cell] == layout.number(cell) for cell in shown)
