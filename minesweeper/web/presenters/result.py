"""The panel at the end of a game. The browser files the game by what this says."""

from typing import NamedTuple

from minesweeper.play import records
from minesweeper.rules.game import Game, Status
from minesweeper.web.presenters.titles import category_title


class ResultPanel(NamedTuple):
    category: str
    category_title: str | None
    result: str
    cleared: int  # of the 3BV
    moves: int
    three_bv: str
    speed: str


def result_panel(finished: Game) -> ResultPanel:
    won = finished.status is Status.WON
    total = finished.layout.three_bv(finished.setup.grid.cells)
    cleared = finished.layout.three_bv(finished.position.opened)
    category = records.category(finished)
    return ResultPanel(
        category=category,
        category_title=category_title(category),
        result=records.result(finished).value,
        cleared=cleared,
        moves=finished.folded + len(finished.moves),
        three_bv=str(total) if won else f"{cleared}/{total}",
        speed=f"{1000 * cleared / finished.elapsed_ms:.2f}" if finished.elapsed_ms else "–",
    )
