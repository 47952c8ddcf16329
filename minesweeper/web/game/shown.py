"""All that the templates show of one saved game."""

from collections.abc import Iterator

from markupsafe import Markup

from minesweeper.analysis.race import share_cleared
from minesweeper.formats import recording, saved_game
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.logic.patterns import Pattern
from minesweeper.play import clock
from minesweeper.play.turns import revision_tag, shows_hint, shows_odds
from minesweeper.rules.cells import cells_of
from minesweeper.rules.game import Game, Ruling, Status
from minesweeper.rules.setup import Mode
from minesweeper.web.board import display, messages, titles
from minesweeper.web.coach import hints, move_comments, odds
from minesweeper.web.coach.advice import Advice, Page, status
from minesweeper.web.game.result import ResultPanel, result_panel

_TOOLS: dict[Status, list[str]] = {
    Status.READY: ["flag-mode"],
    Status.PLAYING: ["replay", "analyse", "odds", "hint", "pause", "flag-mode"],
    Status.LOST: ["replay", "analyse", "odds"],
    Status.WON: ["replay"],
}
# Past this many cells, and half the board, one swap of the board is quicker than one for each.
_MOST_CELLS_SWAPPED = 300


class ShownGame:
    """The templates know it as `shown`. The solver runs only if one of them asks for advice."""

    def __init__(self, saved: SavedGame, notice: str = "", page_number: int = 1) -> None:
        self.saved = saved
        self.game = saved.game
        self.status = self.game.status
        self.is_over = self.game.over
        self.revision = revision_tag(saved)
        self.encoded = saved_game.encode(saved)
        self.elapsed_ms = clock.elapsed_ms(saved)
        self.is_untouched = not (saved.revision or saved.notice)
        self._notice = notice
        self._page_number = page_number
        self.shows_odds = shows_odds(saved)
        # Not `cached_property`: before Python 3.12, all instances share its lock, so one player's
        # slow hint would hold up every other request.
        self._page: Page | None = None
        self._verdict: move_comments.Verdict | None = None

    @property
    def page(self) -> Page:
        """The page of the coach's advice that is on show."""
        if self._page is None:
            self._page = self._all_advice().page(self._page_number)
        return self._page

    @property
    def advice(self) -> Advice:
        return self.page.advice

    def _all_advice(self) -> Advice:
        if self.game.status is Status.LOST and not self.shows_odds:
            return self.verdict.advice
        if shows_hint(self.saved):
            return hints.hint(self.game, self.saved.notice)
        if self.saved.notice is Notice.ODDS:
            return odds.advice(self.game)
        return status(self.game)

    @property
    def emphasis(self) -> str:
        """What should stand out from the rest of the board, if anything."""
        signs = {mark.sign for mark in self.advice.marks.values()}
        if "area" in signs:
            return "area"
        return "proof" if self.is_over and self.page.number > 1 else ""

    @property
    def linked_pattern(self) -> Pattern | None:
        return self.advice.pattern

    @property
    def verdict(self) -> move_comments.Verdict:
        """Why the game was lost."""
        if self._verdict is None:
            self._verdict = move_comments.verdict(self.game)
        return self._verdict

    @property
    def notice(self) -> str:
        """What has gone wrong. It stands beside the advice, and never in its place."""
        return self._notice or messages.notice(self.saved.notice, self.game)

    @property
    def advice_text(self) -> Markup:
        ruling = messages.ruling(self.saved.ruling, self.game)
        return (self.advice.prefaced(ruling) if ruling else self.advice).text

    @property
    def is_quiet(self) -> bool:
        """The message is not worth any of a small screen's room: a tag says it too."""
        return self.saved.ruling in (Ruling.FORCED, Ruling.SPARED) and not self.saved.notice

    @property
    def notes_to_keep(self) -> str:
        return " ".join(recording.notes_to_keep(self.game))

    @property
    def flag_count(self) -> int:
        won = self.game.status is Status.WON
        return (self.game.layout.mines if won else self.game.position.flags).bit_count()

    @property
    def three_bv(self) -> int:
        return self.game.layout.three_bv(self.game.grid.cells)

    @property
    def opening_share(self) -> float:
        """How much of the board is cleared as the clock starts. A ghost sets off from there."""
        return share_cleared(self.game.origin, self.game.layout)

    @property
    def tools(self) -> list[str]:
        """Those of the buttons under the board that can act."""
        return _TOOLS[self.game.status] + (["undo"] if self.game.can_undo else [])

    @property
    def heading(self) -> str:
        return titles.heading(self.game)

    @property
    def introduction(self) -> str:
        """What a screen reader is told when this comes on show."""
        return titles.game_title(self.game)

    @property
    def tags(self) -> list[str]:
        return messages.tags(self.game, self.saved.ruling)

    def tags_changed_since(self, before: Game) -> bool:
        game = self.game
        # Any move can change a fair game's, if only by ending the news of a guess.
        return game.setup.mode is Mode.FAIR or (game.start, game.assisted) != (
            before.start,
            before.assisted,
        )

    @property
    def result(self) -> ResultPanel | None:
        if not self.is_over:
            return None
        return result_panel(self.game, self.verdict.cause if self.status is Status.LOST else "")

    @property
    def anchor(self) -> str:
        """Where a page without scripts should scroll to: the hint, or else the last move."""
        hinted = [cell for cell, mark in self.advice.marks.items() if mark.hint]
        cell = hinted[-1] if hinted else self.game.last_cell
        return "" if cell is None else f"#c{cell}"

    def rows(self) -> list[list[display.Cell]]:
        return display.rows(self.game, self.advice.marks)

    def cells_changed_since(self, before: Game) -> Iterator[display.Cell] | None:
        """None if there are so many that the whole board should be sent."""
        # The page wipes the coach's marks before each swap, so those that stay are sent again.
        changed = display.changed(before, self.game) | cells_of(self.advice.marks)
        if changed.bit_count() > max(_MOST_CELLS_SWAPPED, self.game.grid.size // 2):
            return None
        return display.cells(self.game, changed, self.advice.marks)
