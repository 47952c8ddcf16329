"""Which game a post is played on: the one that it brings, or else the cookie's."""

import re
from dataclasses import replace

from flask import current_app, request

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.play import turns
from minesweeper.play.slots import UnreadableGameError
from minesweeper.play.turns import TurnContext
from minesweeper.web.lib import forms
from minesweeper.web.lib.urls import requested_slot
from minesweeper.web.sync import cookie

_BLANK_REVISION = re.compile(r"([0-9a-f]{16})\.0")


def context() -> TurnContext:
    """What the sender says about this post."""
    return TurnContext(
        slot=requested_slot(),
        time_ms=forms.time_ms(),
        rehearsed_day=forms.optional_day("rehearsed_day"),
        keeps_odds=forms.switch("keep_odds"),
    )


def current() -> SavedGame:
    """The game in the requested slot, whatever the sender shows."""
    return _brought() if forms.brings_game() else _in_cookie()


def current_or_blank() -> SavedGame:
    """For a post that can do without a game. An unreadable cookie may be another installation's."""
    try:
        return current()
    except UnreadableGameError:
        return _blank()


def on_show() -> SavedGame:
    """The game for a move, which is refused if its sender shows another."""
    saved = current()
    turns.refuse_stale(saved, forms.text("revision"))
    return saved


def _brought() -> SavedGame:
    encoded = forms.text("saved")
    if encoded == "blank":
        return _blank()
    decode = saved_game.decode_signed if _is_trusted(encoded) else saved_game.decode
    saved = decode(encoded)
    requested_slot().check_accepts(saved.game)
    return saved


def _is_trusted(encoded: str) -> bool:
    """Whether a game can do without its check, which plays every move again."""
    # That check is slow in the offline engine. A gesture is aimed at a game that an earlier answer
    # has drawn, and so has checked. The engine can trust its own page on that, but a server cannot.
    if "IS_ON_DEVICE" in current_app.config and "gesture" in request.form:
        return True
    return cookie.is_signed(encoded, forms.text("signature"))


def _in_cookie() -> SavedGame:
    try:
        found = cookie.read(requested_slot())
    except UnreadableGameError:
        # A page that loads with such a cookie shows a blank board, and its first move must count.
        if _BLANK_REVISION.fullmatch(forms.text("revision")):
            return _blank()
        raise
    return found.saved if found and cookie.is_senders(found) else _blank()


def _blank() -> SavedGame:
    """A blank board is in no cookie. If the sender shows one, its id is taken from `revision`."""
    blank = requested_slot().unstarted()
    shown = _BLANK_REVISION.fullmatch(forms.text("revision"))
    return replace(blank, id=bytes.fromhex(shown[1])) if shown else blank
