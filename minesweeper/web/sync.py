"""Which game a post is for, and the guard against retries and stale tabs. See docs/protocol.md."""

from collections.abc import Callable
from contextlib import suppress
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
        request_id, time_ms = forms.counter("request") or 0, forms.counter("time")
        g.sync = Sync(requested_slot(), request_id, forms.text("revision"), time_ms)
    return cast(Sync, g.sync)


def current() -> SavedGame:
    """The game in the requested slot."""
    if "saved" not in g:
        g.saved = slots.current(requested_slot(), _copies())
    return cast(SavedGame, g.saved)


def _copies() -> Copies:
    device, is_ahead = forms.text("saved"), forms.switch("device")
    try:
        return Copies(cookie.read(requested_slot()), device=device, device_is_ahead=is_ahead)
    except UnreadableGameError:
        return Copies(cookie_is_unreadable=True, device=device, device_is_ahead=is_ahead)


def _guard() -> None:
    view = current_app.view_functions.get(request.endpoint or "")
    if request.method == "POST" and view and view not in _exempt_views:
        # An unreadable cookie holds no game to protect. A view that needs one gets this error.
        with suppress(UnreadableGameError):
            turns.check_in_step(current(), fields())
