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
    aid: Notice = Notice.NONE,
    if_unchanged: Notice = Notice.NONE,
) -> Response:
    """Make a move: `change` is given the game, and the time on its clock."""
    before = current()
    if answer := catch_up(before):
        return answer
    page_ms = forms.counter("time")
    try:
        game = change(before.game, clock.elapsed_ms(before) if page_ms is None else page_ms)
    except NoFlagLeftError:
        return _unchanged(before, Notice.NO_FLAG_LEFT)
    if _awaits_daily(before):  # only now, so that a bad field is refused here as anywhere
        return answers.redraw(before)
    if game is before.game and not aid:
        return _unchanged(before, if_unchanged)
    started_ms = clock.started_ms(game, before) if page_ms is None else 0
    after = SavedGame(game, before.id, before.revision + 1, _request_id(), aid, started_ms)
    return answers.update(before, after)


def begin(game: Game) -> Response:
    """Put another game in the slot."""
    started_ms = clock.started_ms(game) if forms.counter("time") is None else 0
    return answers.redraw(SavedGame(game, revision=1, request=_request_id(), started_ms=started_ms))


def restore(saved: SavedGame) -> Response:
    """Put an earlier game back in the slot, under its own id."""
    return answers.redraw(replace(saved, request=_request_id()))


def catch_up(saved: SavedGame) -> Response | None:
    """The answer to a post that must not be played: a retry, or one from a page that is behind."""
    if saved.request and saved.request == _request_id():
        return answers.redraw(saved)
    if forms.text("revision") not in ("", revision_tag(saved)):
        return answers.stale(saved)
    return None


def start_afresh() -> Response:
    response = answers.redraw(_in_place_of_an_unreadable_cookie())
    response.headers["Game-Stale"] = "true"  # the moves that wait were meant for the lost game
    return response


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


def check_fits_slot(game: Game) -> None:
    if Slot.of_request() is Slot.DAILY and not game.day and game != Game.new(daily.SETUP):
        raise InvalidInputError("That saved game is not a daily board.")


def unstarted() -> SavedGame:
    is_daily = Slot.of_request() is Slot.DAILY
    return SavedGame(Game.new(daily.SETUP if is_daily else Setup.named("beginner")))


def _unchanged(saved: SavedGame, notice: Notice) -> Response:
    """Nothing was played, so a hint stays, and other tabs are still up to date."""
    aid = saved.notice if saved.notice in AIDS else Notice.NONE
    return answers.update(saved, replace(saved, notice=notice or aid))


def _request_id() -> int:
    return forms.counter("request") or 0


def _in_place_of_an_unreadable_cookie() -> SavedGame:
    return replace(unstarted(), revision=1, notice=Notice.UNREADABLE)


def _awaits_daily(saved: SavedGame) -> bool:
    return Slot.of_request() is Slot.DAILY and not saved.game.day
