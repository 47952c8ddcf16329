"""Partial HTML for htmx, and the whole page or a redirect to it for a plain form."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Response, make_response, redirect, render_template, request

from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.play.slots import UnreadableGameError
from minesweeper.rules.game import Game
from minesweeper.web import cookie, forms
from minesweeper.web.presenters import picker, remarks, titles
from minesweeper.web.presenters.game import ShownGame
from minesweeper.web.presenters.script_messages import script_messages
from minesweeper.web.urls import requested_slot, slot_url


def is_htmx() -> bool:
    return request.headers.get("HX-Request") == "true"


def page(saved: SavedGame | None = None, message: str = "", **context: object) -> Response:
    """The whole page: by default, with the game in the cookie. It never sets one."""
    return page_showing(ShownGame(saved or _in_cookie(), message, forms.page_number()), **context)


def page_showing(shown: ShownGame, **context: object) -> Response:
    """The whole page around a game, or around an exercise."""
    return _render(
        "pages/game.html",
        shown,
        flag_mode=request.values.get("mode") == "flag",
        titles=titles.common_titles(),
        script_messages=script_messages(),
        **context,
    )


def changes(before: SavedGame, after: SavedGame) -> Response:
    """Only what a move changed."""
    if not is_htmx():
        return _redirect_to_page(after)
    shown = ShownGame(after, page_number=forms.page_number())
    html = render_template(
        "responses/move.html",
        shown=shown,
        before=before.game,
        announcement=remarks.announcement(before.game, after.game),
    )
    return _with_cookie(make_response(html), shown)


def redraw(saved: SavedGame, message: str = "", **context: object) -> Response:
    """The whole game, for a page that shows another one or may be behind."""
    if not is_htmx():
        return _redirect_to_page(saved)
    shown = ShownGame(saved, message)
    return _with_cookie(_render("responses/game.html", shown, **context), shown)


def only_cookie(saved: SavedGame) -> Response:
    """For a page that shows this game already."""
    return _with_cookie(Response(mimetype="text/plain"), ShownGame(saved))


def offer(game: Game, saved: SavedGame) -> Response:
    """The slot's game as it is, under a banner that offers another."""
    return redraw(saved, offer=game) if is_htmx() else page(saved, offer=game)


def stale(saved: SavedGame) -> Response:
    """The whole game, with a message that the move was not played."""
    if not is_htmx():
        # The message must outlive the redirect, so it goes into the cookie.
        return _redirect_to_page(replace(saved, notice=Notice.STALE))
    return _with_stale_header(redraw(saved, remarks.notice(Notice.STALE, saved.game)))


def fresh_board() -> Response:
    """In place of a game whose cookie cannot be read."""
    return _with_stale_header(redraw(requested_slot().after_unreadable()))


def _with_stale_header(response: Response) -> Response:
    """The page then drops its queued moves, which were aimed at the board that it had."""
    response.headers["Game-Stale"] = "true"
    return response


def _in_cookie() -> SavedGame:
    slot = requested_slot()
    try:
        return cookie.read(slot) or slot.unstarted()
    except UnreadableGameError:
        return slot.after_unreadable()


def _render(template: str, shown: ShownGame, **context: object) -> Response:
    slot = requested_slot()
    usual = {
        "shown": shown,
        "slot": slot.value,
        "slot_url": slot_url(slot),
        "player": cookie.player(slot),
        "today": forms.utc_today(),
        "covered": slot.awaits_start(shown.game),
        "picker": picker.picker(shown.game.setup),
    }
    return make_response(render_template(template, **(usual | context)))


def _redirect_to_page(saved: SavedGame) -> Response:
    shown = ShownGame(saved)
    url = slot_url(requested_slot())
    # The page's own forms say which mode they are in. Return to that mode, and to the same cell.
    if mode := forms.text("mode"):
        query = {"mode": mode} if mode == "flag" else {}
        query |= {"page": page} if (page := forms.digits("page")) else {}
        url += f"?{urlencode(query)}" if query else ""
        url += f"#c{cell}" if (cell := forms.digits("cell")) else shown.anchor
    return _with_cookie(make_response(redirect(url, 303)), shown)


def _with_cookie(response: Response, shown: ShownGame) -> Response:
    """A board that nobody has played on needs no cookie, so an old one is deleted."""
    slot = requested_slot()
    if not shown.is_untouched:
        cookie.write(response, slot, shown.saved)
        if not cookie.was_sent(slot):
            # Told this twice in a row, the page knows that its browser refuses cookies.
            response.headers["Game-Cookie"] = "missing"
    elif cookie.was_sent(slot):
        cookie.delete(response, slot)
    return response
