"""The signed cookies that hold the two games of whoever played last in this browser."""

import re
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from flask import Response, abort, current_app, request
from itsdangerous import BadSignature, Signer

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.play.slots import Slot, UnreadableGameError
from minesweeper.rules.errors import InvalidInputError
from minesweeper.web.urls import requested_port

_LIFETIME_S = 400 * 24 * 60 * 60  # the longest that browsers allow
# A random id, and never a name. That of a browser's first or only player is empty.
_PLAYER = re.compile(r"[0-9a-f]{0,8}")


class _Content(NamedTuple):
    game: str
    player: str


def was_sent(slot: Slot) -> bool:
    return _name(slot) in request.cookies


def read(slot: Slot) -> SavedGame | None:
    """The slot's game, unless its cookie is missing or another player's.

    Player B may switch in while a post of A's is under way, whose answer then sets A's cookie.
    """
    try:
        content = _content(slot)
        if not content or _sender() not in (None, content.player):
            return None
        return saved_game.decode_signed(content.game)
    except (BadSignature, InvalidInputError):
        raise UnreadableGameError from None


def player(slot: Slot) -> str:
    """Whose game this request is about. A request that does not say takes the cookie's word."""
    if (sender := _sender()) is not None:
        return sender
    try:
        content = _content(slot)
    except BadSignature:
        return ""
    return content.player if content else ""


def is_foreign(saved: SavedGame) -> bool:
    """Whether an installation on another port of this host wrote it."""
    return saved.port not in (0, requested_port())


def write(response: Response, slot: Slot, saved: SavedGame) -> None:
    encoded = saved_game.encode(replace(saved, port=requested_port()))
    content = ".".join(filter(None, [encoded, player(slot)]))
    put(response, _name(slot), _signer().sign(content).decode())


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


def _content(slot: Slot) -> _Content | None:
    if not (value := request.cookies.get(_name(slot))):
        return None
    game, _dot, owner = _signer().unsign(value).decode().partition(".")
    return _Content(game, owner)


def _sender() -> str | None:
    """The player that a page's scripts speak for. A plain form or a program speaks for anyone."""
    sender = request.headers.get("Game-Player")
    if sender is None:
        # A page from before there were players files every result under the first.
        return "" if "fallback" in request.form or "device" in request.form else None
    if sender == "first":  # a proxy may drop a header that is empty
        return ""
    return sender if _PLAYER.fullmatch(sender) else abort(400)


def _signer() -> Signer:
    # itsdangerous signs with the last key, and accepts any of them.
    keys = [*(current_app.config["SECRET_KEY_FALLBACKS"] or []), current_app.config["SECRET_KEY"]]
    return Signer(keys, salt="minesweeper game", digest_method=sha256)
