"""The signed cookies that hold a player's two games."""

from enum import Enum
from hashlib import sha256

from flask import Flask, Response, current_app, request
from itsdangerous import BadSignature, Signer

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.rules.errors import InvalidInputError, MinesweeperError

_LIFETIME_S = 400 * 24 * 60 * 60  # the longest that browsers allow


class UnreadableCookieError(MinesweeperError):
    """It is damaged, signed with an unknown key, or written by a newer version."""


class Slot(Enum):
    """A place for a game. Each has its own cookie, page and routes."""

    GAME = "game"
    DAILY = "daily"

    @classmethod
    def of_request(cls) -> "Slot":
        return cls.DAILY if request.path.startswith("/daily/") else cls.GAME

    @property
    def path(self) -> str:
        return "/daily/" if self is Slot.DAILY else "/"

    @property
    def url(self) -> str:
        return request.script_root + self.path

    @property
    def cookie_name(self) -> str:
        return f"minesweeper_{self.value}"


def init_app(app: Flask) -> None:
    # itsdangerous signs with the last key, and accepts any of them.
    keys = [*app.config["SECRET_KEY_FALLBACKS"], app.config["SECRET_KEY"]]
    app.extensions["signer"] = Signer(keys, salt="minesweeper game", digest_method=sha256)


def read(slot: Slot) -> SavedGame | None:
    value = request.cookies.get(slot.cookie_name)
    if not value:
        return None
    try:
        return saved_game.decode_signed(_signer().unsign(value).decode())
    except (BadSignature, InvalidInputError):
        raise UnreadableCookieError from None


def write(response: Response, slot: Slot, encoded_game: str) -> None:
    _set(response, slot, _signer().sign(encoded_game).decode(), _LIFETIME_S)


def delete(response: Response, slot: Slot) -> None:
    _set(response, slot, "", 0)


def _set(response: Response, slot: Slot, value: str, lifetime_s: int) -> None:
    response.set_cookie(
        slot.cookie_name,
        value,
        max_age=lifetime_s,
        path=Slot.GAME.url,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


def _signer() -> Signer:
    signer: Signer = current_app.extensions["signer"]
    return signer
