"""3BV and ZiNi of boards from real games, beside ms_toollib's.

The boards are not in the repository, so this is skipped without them. Each file is named for its
3BV by ms_toollib, as in expert-127.mbf.
"""

from pathlib import Path

from benchmarks.report import figure
from benchmarks.reviewing import toollib_zini
from minesweeper.analysis.zini import zini
from minesweeper.formats import board_files
from minesweeper.rules.layout import Layout

FOLDER = Path(__file__).parents[2] / "shared/boards"


def run() -> None:
    boards = {path.stem: board_files.read(path.read_bytes()) for path in FOLDER.glob("*.mbf")}
    layouts = {name: board for name, board in boards.items() if isinstance(board, Layout)}
    if not layouts:
        print(f"  Skipped: there are no boards from real games in {FOLDER}.")
        return
    differing = sum(
        layout.three_bv(layout.grid.cells) != int(name.rpartition("-")[2])
        for name, layout in layouts.items()
    )
    figure(f"3BV unlike ms_toollib's, of {len(layouts)} real boards", differing, "", most=0)
    differing = sum(zini(layout) != toollib_zini(layout) for layout in layouts.values())
    figure(f"ZiNi unlike ms_toollib's, of {len(layouts)} real boards", differing, "", most=0)
