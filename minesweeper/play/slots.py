"""The two places for a game, and which copy of a slot's game is the true one."""

from dataclasses import dataclass, replace
from enum import Enum

from minesweeper.dealing import daily
from minesweeper.formats import saved_game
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


@dataclass(frozen=True)
class Copies:
    """A request can carry its game twice: in the cookie, and from the device's own storage."""

    cookie: SavedGame | None = None
    cookie_is_unreadable: bool = False
    cookie_is_foreign: bool = False  # written by an installation on another port of this host
    device: str = ""  # Still encoded: checking it replays every move, so that waits for a need.
    device_is_ahead: bool = False
    device_is_fallback: bool = False  # The page keeps it up to date, in case the cookie is not.
    device_is_checked: bool = False  # Its moves have been replayed before.


def current(slot: Slot, copies: Copies) -> SavedGame:
    """The cookie is the truth, unless it is missing, spoilt, or behind the device's copy."""
    device_wins = copies.device_is_ahead or _falls_back(copies)
    if copies.cookie and not device_wins:
        return copies.cookie
    decode = saved_game.decode_signed if copies.device_is_checked else saved_game.decode
    saved = decode(copies.device) if copies.device else slot.unstarted()
    # A page that was loaded with a bad cookie has told the player, and shows a fresh board.
    # Loading a page sets no cookie, so the first move on that board still brings the bad one.
    already_told = saved.notice is Notice.UNREADABLE
    if copies.cookie_is_unreadable and not (device_wins or already_told):
        raise UnreadableGameError
    slot.check_accepts(saved.game)
    return saved


def _falls_back(copies: Copies) -> bool:
    if not (copies.device_is_fallback and copies.device):
        return False
    if not copies.cookie or copies.cookie_is_foreign:
        return True
    # The cookie can be an older revision of the same game: the browser was killed before it wrote
    # its cookies to disk, or a delayed response has set an old one again.
    try:
        unchecked = saved_game.decode_signed(copies.device)
    except InvalidInputError:
        return False
    return unchecked.id == copies.cookie.id and unchecked.revision > copies.cookie.revision
