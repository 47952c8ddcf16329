"""Rotating, mirroring and cropping a puzzle."""

from minesweeper.learning.puzzle import Puzzle
from minesweeper.rules.cells import Cells, cells_of, has
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
from minesweeper.rules.layout import Layout


def other_orientations(puzzle: Puzzle) -> list[Puzzle]:
    """The puzzle rotated and mirrored, in each way that its grid allows."""
    grid = puzzle.grid
    upright = [list(range(start, start + grid.width)) for start in range(0, grid.size, grid.width)]
    mirrored = [row[::-1] for row in upright]
    if grid.hexagonal:
        # Every other row is offset, so only one other orientation has the same outline.
        others = [upright[::-1] if grid.height % 2 else mirrored[::-1]]
    else:
        others = [mirrored, upright[::-1], mirrored[::-1]]
        if grid.width in HEIGHTS and grid.height in WIDTHS:  # 50 × 40 cannot stand on its side
            others += [[*map(list, zip(*rows, strict=True))] for rows in [*others, upright]]
    return [_rearranged(puzzle, rows, grid.wrap) for rows in others]


def cropped(puzzle: Puzzle, centre: int, radius: int) -> Puzzle:
    """A square of it as a board of its own. Only the numbers on its rim can change."""
    grid = puzzle.grid
    row, column = divmod(centre, grid.width)
    rows = _span(row, radius, grid.height, grid.wrap)
    columns = _span(column, radius, grid.width, grid.wrap)
    if grid.hexagonal and rows[0] % 2:  # odd rows are offset, so they must stay odd
        rows = [rows[0] - 1, *rows][: grid.height]
    square = [[row * grid.width + column for column in columns] for row in rows]
    return _rearranged(puzzle, square, wrap=False)


def _span(middle: int, radius: int, length: int, wraps: bool) -> list[int]:
    size = min(2 * radius + 1, length)
    start = middle - size // 2 if wraps else max(0, min(middle - radius, length - size))
    return [(start + offset) % length for offset in range(size)]


def _rearranged(puzzle: Puzzle, rows: list[list[int]], wrap: bool) -> Puzzle:
    """`rows` lay out the new board. Each entry is the cell of `puzzle` that goes there."""
    grid = Grid(len(rows[0]), len(rows), puzzle.grid.hexagonal, wrap)
    sources = [source for row in rows for source in row]

    def moved(cells: Cells) -> Cells:
        return cells_of(cell for cell, source in enumerate(sources) if has(cells, source))

    layout = Layout(grid, moved(puzzle.layout.mines))
    return Puzzle(layout, moved(puzzle.opened), moved(puzzle.flags), moved(puzzle.goal))
