"""The panel at the end of a game. The browser files the game by what this says."""

from typing import NamedTuple

from minesweeper.play import records
from minesweeper.rules.game import Game, Status
from minesweeper.translations import _
from minesweeper.web.presenters.figures import seconds
from minesweeper.web.presenters.titles import category_title


class ResultPanel(NamedTuple):
    category: str
    category_title: str | None
    result: str
    cleared: int  # of the 3BV
    moves: int
    headline: str
    caveat: str
    three_bv: str
    speed: str


def result_panel(finished: Game) -> ResultPanel:
    won = finished.status is Status.WON
    time = seconds(finished.elapsed_ms)
    total = finished.layout.three_bv(finished.setup.grid.cells)
    cleared = finished.layout.three_bv(finished.position.opened)
    category = records.category(finished)
    return ResultPanel(
        category=category,
        category_title=category_title(category),
        result=records.result(finished).value,
        cleared=cleared,
        moves=finished.folded + len(finished.moves),
        headline=_("Won in %(time)s", time=time) if won else _("Lost after %(time)s", time=time),
        caveat=_("(practice)")
        if finished.practice
        else _("(assisted)")
        if finished.assisted
        else "",
        three_bv=str(total) if won else f"{cleared}/{total}",
        speed=f"{1000 * cleared / finished.elapsed_ms:.2f}" if finished.elapsed_ms else "–",
    )
