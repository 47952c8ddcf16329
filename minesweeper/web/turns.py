"""One request's work: find the player's game, change it, and answer."""

from collections.abc import Callable
from dataclasses import replace

from flask import Response

from minesweeper.dealing import daily
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.position import NoFlagLeftError
from minesweeper.rules.setup import Setup
from minesweeper.web import answers, clock, cookie, forms
from minesweeper.web.cookie import Slot, UnreadableCookieError
from minesweeper.web.scene import AIDS, Scene, revision_tag


def play(
    change: Callable[[Game, int], Game],
    notice: Notice = Notice.NONE,
    if_unchanged: Notice = Notice.NONE,
) -> Response:
    """Make a move: `change` is given the game, and the time on its clock."""
    before = current()
    request_id = forms.counter("request")
    if request_id and request_id == before.request:
        return answers.redraw(before)
    if is_stale(before):
        return answers.stale(before)
    page_ms = forms.counter("time")
    try:
        game = change(before.game, clock.elapsed_ms(before) if page_ms is None else page_ms)
    except NoFlagLeftError:
        game, if_unchanged = before.game, Notice.NO_FLAG_LEFT
    if _awaits_daily(before):
        return answers.redraw(before)
    if game is before.game and notice not in AIDS:
        # Nothing was played, so a hint stays, and other tabs are still up to date.
        notice = if_unchanged or (before.notice if before.notice in AIDS else Notice.NONE)
        return answers.update(before, replace(before, notice=notice))
    started_ms = clock.started_ms(game, before) if page_ms is None else 0
    after = SavedGame(game, before.id, before.revision + 1, request_id or 0, notice, started_ms)
    return answers.update(before, after)


def begin(game: Game) -> Response:
    """Put another game in the slot."""
    started_ms = clock.started_ms(game) if forms.counter("time") is None else 0
    return answers.redraw(SavedGame(game, revision=1, started_ms=started_ms))


def start_afresh() -> Response:
    return answers.redraw(_in_place_of_an_unreadable_cookie())


def page(message: str = "", **context: object) -> Response:
    """The whole page, with the game in the cookie."""
    try:
        saved = cookie.read(Slot.of_request()) or unstarted()
    except UnreadableCookieError:
        saved = _in_place_of_an_unreadable_cookie()
    return answers.page(Scene(saved, message), **context)


def current() -> SavedGame:
    """The cookie is the truth, unless there is none or the device has played on without it."""
    try:
        if not forms.switch("device") and (saved := cookie.read(Slot.of_request())):
            return saved
    except UnreadableCookieError:
        # A page that has already said so may play on the fresh board that it was given.
        if not (forms.text("saved") and forms.saved().notice is Notice.UNREADABLE):
            raise
    if not forms.text("saved"):
        return unstarted()
    saved = forms.saved()
    check_fits_slot(saved.game)
    return saved


def is_stale(saved: SavedGame) -> bool:
    """Whether the post comes from a page that shows something else."""
    return forms.text("revision") not in ("", revision_tag(saved))


def check_fits_slot(game: Game) -> None:
    if Slot.of_request() is Slot.DAILY and not game.day and game != Game.new(daily.SETUP):
        raise InvalidInputError("That saved game is not a daily board.")


def unstarted() -> SavedGame:
    is_daily = Slot.of_request() is Slot.DAILY
    return SavedGame(Game.new(daily.SETUP if is_daily else Setup.named("beginner")))


def _in_place_of_an_unreadable_cookie() -> SavedGame:
    return replace(unstarted(), revision=1, notice=Notice.UNREADABLE)


def _awaits_daily(saved: SavedGame) -> bool:
    return Slot.of_request() is Slot.DAILY and not saved.game.day
