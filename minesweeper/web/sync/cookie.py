"""The signed cookies that hold the two games of whoever played last in this browser.

A cookie reads `GAME.PLAYER.plain.HMAC`, less any empty parts before the HMAC. All that follows the
game is called its signature, and a page holds that too.
"""

import re
from hashlib import sha256
from typing import NamedTuple

from flask import Response, abort, current_app, request
from itsdangerous import BadSignature, Signer

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.play.slots import Slot, UnreadableGameError
from minesweeper.rules.errors import InvalidInputError

_LIFETIME_S = 400 * 24 * 60 * 60  # the longest that browsers allow
# A random id, and never a name. That of a browser's first or only player is empty.
_PLAYER = re.compile(r"[0-9a-f]{0,8}")
_PLAIN = "plain"


class GameCookie(NamedTuple):
    saved: SavedGame
    player: str
    is_plain: bool  # set by a post that brought no game


def was_sent(slot: Slot) -> bool:
    return _name(slot) in request.cookies


def read(slot: Slot) -> GameCookie | None:
    """The slot's cookie, whoever's it is."""
    if not (value := request.cookies.get(_name(slot))):
        return None
    try:
        game, _dot, rest = _signer().unsign(value).decode().partition(".")
        owner, _dot, mark = rest.partition(".")
        return GameCookie(saved_game.decode_signed(game), owner, mark == _PLAIN)
    except (BadSignature, InvalidInputError):
        raise UnreadableGameError from None


def read_if_readable(slot: Slot) -> GameCookie | None:
    try:
        return read(slot)
    except UnreadableGameError:
        return None


def is_senders(found: GameCookie) -> bool:
    """Player B may switch in while a post of A's is under way, whose answer sets A's cookie."""
    return _sender() in (None, found.player)


def player(slot: Slot) -> str:
    """Whose game this request is about. A request that does not say takes the cookie's word."""
    if (sender := _sender()) is not None:
        return sender
    found = read_if_readable(slot)
    return found.player if found else ""


def sign(encoded: str, owner: str, is_plain: bool) -> str:
    """The signature of an encoded game."""
    content = ".".join([encoded, owner, _PLAIN if is_plain else ""]).rstrip(".")
    return _signer().sign(content).decode().removeprefix(f"{encoded}.")


def is_signed(encoded: str, signature: str) -> bool:
    return _signer().validate(f"{encoded}.{signature}")


def write(response: Response, slot: Slot, encoded: str, signature: str) -> None:
    put(response, _name(slot), f"{encoded}.{signature}")


def delete(response: Response, slot: Slot) -> None:
    put(response, _name(slot), "")


def put(response: Response, name: str, value: str, is_for_scripts: bool = False) -> None:
    """An empty value deletes the cookie."""
    response.set_cookie(
        name,
        value,
        max_age=_LIFETIME_S if value else 0,
        path=f"{request.script_root}/",
        secure=request.is_secure,
        httponly=not is_for_scripts,
        samesite="Lax",
    )


def _name(slot: Slot) -> str:
    return f"minesweeper_{slot.value}"


def _sender() -> str | None:
    """The player that a page's scripts speak for. A plain form or a program speaks for anyone."""
    sender = request.headers.get("Game-Player")
    if sender is None:
        return None
    if sender == "first":  # a proxy may drop a header that is empty
        return ""
    return sender if _PLAYER.fullmatch(sender) else abort(400)


def _signer() -> Signer:
    # itsdangerous signs with the last key, and accepts any of them.
    keys = [*(current_app.config["SECRET_KEY_FALLBACKS"] or []), current_app.config["SECRET_KEY"]]
    return Signer(keys, salt="minesweeper game", digest_method=sha256)
