"""All that the templates show of one saved game."""

from collections.abc import Iterator

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.rules.cells import Cells, cells_of
from minesweeper.rules.game import Game, Status
from minesweeper.web import board, clock, coach, wording

AIDS = {Notice.HINT: coach.hint, Notice.ODDS: coach.odds}


def revision_tag(saved: SavedGame) -> str:
    """Names the state that a page shows, so that a stale page can be told from a current one."""
    return f"{saved.id.hex()}.{saved.revision}"


class Scene:
    def __init__(self, saved: SavedGame, message: str = "") -> None:
        self.game = saved.game
        self.grid = saved.game.setup.grid
        self.revision = revision_tag(saved)
        self.encoded = saved_game.encode(saved)
        self.elapsed_ms = clock.elapsed_ms(saved)
        # Not a cached_property: before Python 3.12, that would make other requests wait for it.
        self.advice = AIDS.get(saved.notice, coach.remark)(saved.game)
        self.message = message or wording.NOTICES.get(saved.notice) or self.advice.text

    @property
    def flag_count(self) -> int:
        won = self.game.status is Status.WON
        return (self.game.layout.mines if won else self.game.position.flags).bit_count()

    @property
    def three_bv(self) -> int:
        return self.game.layout.three_bv(self.grid.cells)

    @property
    def category(self) -> str:
        """The name under which the browser keeps this game's records."""
        game = self.game
        grid = self.grid
        name = self.game.setup.preset
        if game.day:
            return "daily"
        if name == "custom":
            name = f"custom-{grid.width}x{grid.height}-{game.setup.mine_count}"
        return name + "+hex" * grid.hexagonal + "+wrap" * grid.wrap + "+no-guess" * game.proven

    @property
    def anchor(self) -> str:
        """Where a page without scripts should scroll to: the hint, or else the last move."""
        hinted = [cell for cell, mark in self.advice.marks.items() if mark.hint]
        cell = [self.game.start, *(move.cell for move in self.game.moves), *hinted][-1]
        return "" if cell is None else f"#c{cell}"

    def changed_since(self, before: Game) -> Cells:
        # The page wipes the coach's marks before each swap, so those that stay are sent again.
        return board.changed(before, self.game) | cells_of(self.advice.marks)

    def cells(self, wanted: Cells) -> Iterator[board.Cell]:
        return board.cells(self.game, wanted, self.advice.marks)

    def rows(self) -> list[list[board.Cell]]:
        return board.rows(self.game, self.advice.marks)
