"""The panel at the end of a game. The browser files the game by what this says."""

from collections import Counter
from typing import NamedTuple

from minesweeper.analysis.race import pace
from minesweeper.play import categories
from minesweeper.rules.game import Game, Status
from minesweeper.rules.moves import Action
from minesweeper.web.board.titles import category_title
from minesweeper.web.lib.formatting import ratio


class Clicks(NamedTuple):
    """Those that did something. Only the browser knows of the rest."""

    opens: int
    flags: int
    chords: int


class ResultPanel(NamedTuple):
    category: str
    category_title: str | None
    result: str
    cause: str  # of a loss
    cleared: int  # of the 3BV
    moves: int
    three_bv: str
    speed: str
    percent_open: int  # of the safe cells
    estimate_ms: int  # for the whole of a lost board at this pace; 0 if there is none
    clicks: Clicks | None  # a very long game no longer has its first moves
    pace: str  # of a daily, for others to race against


def result_panel(finished: Game, cause: str) -> ResultPanel:
    won = finished.status is Status.WON
    total = finished.layout.three_bv(finished.grid.cells)
    cleared = finished.layout.three_bv(finished.position.opened)
    safe = finished.layout.safe
    category = categories.category(finished)
    return ResultPanel(
        category=category,
        category_title=category_title(category),
        result=categories.result(finished).value,
        cause=cause,
        cleared=cleared,
        moves=finished.folded + len(finished.moves),
        three_bv=str(total) if won else f"{cleared}/{total}",
        speed=ratio(1000 * cleared, finished.elapsed_ms),
        percent_open=100 * (finished.position.opened & safe).bit_count() // safe.bit_count(),
        estimate_ms=finished.elapsed_ms * total // cleared if cleared and not won else 0,
        clicks=None if finished.folded else _clicks(finished),
        pace=" ".join(f"{share:.3f}" for share in pace(finished)) if finished.day else "",
    )


def _clicks(game: Game) -> Clicks:
    counts = Counter(move.action for move in game.moves)
    return Clicks(
        opens=counts[Action.REVEAL] + 1,  # the first click is not among the moves
        flags=counts[Action.FLAG] + counts[Action.CYCLE],
        chords=counts[Action.CHORD],
    )
