"""Which game a post is for, and the guard against retries and stale tabs. See docs/protocol.md."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from flask import Flask, current_app, g, request

from minesweeper.formats.saved_game import SavedGame
from minesweeper.play import slots, turns
from minesweeper.play.slots import Copies, UnreadableGameError
from minesweeper.play.turns import Sync
from minesweeper.web import cookie, forms
from minesweeper.web.urls import requested_slot

View = TypeVar("View", bound=Callable[..., object])

_exempt_views: set[object] = set()


def init_app(app: Flask) -> None:
    app.before_request(_guard)


def exempt(view: View) -> View:
    """Lift the guard, for a post that means the same whichever position its page shows."""
    _exempt_views.add(view)
    return view


def fields() -> Sync:
    """What the sender says about this post."""
    if "sync" not in g:
        g.sync = Sync(
            slot=requested_slot(),
            request=forms.counter("request") or 0,
            revision=forms.text("revision"),
            time_ms=forms.time_ms(),
            rehearsed_day=forms.optional_day("rehearsed_day"),
            keeps_odds=forms.switch("keep_odds"),
        )
    return cast(Sync, g.sync)


def current() -> SavedGame:
    """The game in the requested slot."""
    if "saved" not in g:
        g.saved = slots.current(requested_slot(), _copies())
    return cast(SavedGame, g.saved)


def _copies() -> Copies:
    on_device = Copies(
        device=forms.text("saved"),
        device_is_ahead=forms.switch("device"),
        device_is_fallback=forms.switch("fallback"),
        # Checking the device's copy replays every move, which is slow in the offline engine. A
        # gesture is aimed at a game that an earlier response has drawn, and so has checked. The
        # engine can trust its own page on that, but a server cannot.
        device_is_checked="IS_ON_DEVICE" in current_app.config and "gesture" in request.form,
    )
    try:
        saved = cookie.read(requested_slot())
    except UnreadableGameError:
        return replace(on_device, cookie_is_unreadable=True)
    is_foreign = saved is not None and cookie.is_foreign(saved)
    return replace(on_device, cookie=saved, cookie_is_foreign=is_foreign)


def _guard() -> None:
    view = current_app.view_functions.get(request.endpoint or "")
    if request.method == "POST" and view and view not in _exempt_views:
        # An unreadable cookie holds no game to protect. A view that needs one gets this error.
        with suppress(UnreadableGameError):
            turns.refuse_retry_or_stale(current(), fields())
