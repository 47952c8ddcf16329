"""The signed cookies that hold a player's two games."""

from dataclasses import replace
from hashlib import sha256

from flask import Response, current_app, request
from itsdangerous import BadSignature, Signer

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.play.slots import Slot, UnreadableGameError
from minesweeper.rules.errors import InvalidInputError
from minesweeper.web.urls import requested_port

_LIFETIME_S = 400 * 24 * 60 * 60  # the longest that browsers allow


def was_sent(slot: Slot) -> bool:
    return _name(slot) in request.cookies


def read(slot: Slot) -> SavedGame | None:
    value = request.cookies.get(_name(slot))
    if not value:
        return None
    try:
        return saved_game.decode_signed(_signer().unsign(value).decode())
    except (BadSignature, InvalidInputError):
        raise UnreadableGameError from None


def is_foreign(saved: SavedGame) -> bool:
    """Whether an installation on another port of this host wrote it."""
    return saved.port not in (0, requested_port())


def write(response: Response, slot: Slot, saved: SavedGame) -> None:
    encoded = saved_game.encode(replace(saved, port=requested_port()))
    _set(response, slot, _signer().sign(encoded).decode(), _LIFETIME_S)


def delete(response: Response, slot: Slot) -> None:
    _set(response, slot, "", 0)


def _name(slot: Slot) -> str:
    return f"minesweeper_{slot.value}"


def _set(response: Response, slot: Slot, value: str, lifetime_s: int) -> None:
    response.set_cookie(
        _name(slot),
        value,
        max_age=lifetime_s,
        path=f"{request.script_root}/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


def _signer() -> Signer:
    # itsdangerous signs with the last key, and accepts any of them.
    keys = [*(current_app.config["SECRET_KEY_FALLBACKS"] or []), current_app.config["SECRET_KEY"]]
    return Signer(keys, salt="minesweeper game", digest_method=sha256)
