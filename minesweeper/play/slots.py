"""The two places for a game: one for the regular game, and one for the daily."""

from dataclasses import replace
from enum import Enum

from minesweeper.dealing import daily
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.rules.errors import InvalidInputError, MinesweeperError
from minesweeper.rules.game import Game
from minesweeper.rules.setup import Setup
from minesweeper.translations import _


class UnreadableGameError(MinesweeperError):
    """The cookie is damaged, signed with an unknown key, or written by a newer version."""


class Slot(Enum):
    """A place for a game. Each has its own cookie, page and routes."""

    GAME = "game"
    DAILY = "daily"

    def unstarted(self) -> SavedGame:
        """What the slot holds before its first game."""
        return SavedGame(Game.new(daily.SETUP if self is Slot.DAILY else Setup.named("beginner")))

    def after_unreadable(self) -> SavedGame:
        """A fresh board that explains what became of the last one."""
        return replace(self.unstarted(), revision=1, notice=Notice.UNREADABLE)

    def awaits_start(self, game: Game) -> bool:
        """Until the player presses Start, the daily's slot holds a blank that cannot be played."""
        return self is Slot.DAILY and not game.day

    def check_accepts(self, game: Game) -> None:
        if self.awaits_start(game) and game != self.unstarted().game:
            raise InvalidInputError(_("That saved game is not a daily board."))
