"""Partial HTML for htmx, and the whole page or a redirect to it for a plain form."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Response, make_response, redirect, render_template, url_for

from minesweeper.formats import saved_game, share_code
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.play import turns
from minesweeper.play.slots import Slot
from minesweeper.rules.game import Game, Status
from minesweeper.web.board import messages
from minesweeper.web.game import picker
from minesweeper.web.game.shown import ShownGame
from minesweeper.web.lib import forms
from minesweeper.web.lib.urls import requested_slot, slot_url
from minesweeper.web.sync import cookie, posted
from minesweeper.web.sync.cookie import GameCookie


def page(message: str = "", **context: object) -> Response:
    """The whole page, with the game in the cookie, or a blank board. It never sets a cookie."""
    slot = requested_slot()
    found = cookie.read_if_readable(slot)
    if not (found and cookie.is_senders(found)):
        found = GameCookie(slot.unstarted(), cookie.player(slot), is_plain=False)
    shown = ShownGame(found.saved, message, forms.page_number())
    signature = cookie.sign(shown.encoded, found.player, found.is_plain)
    return _render("game/page.html", shown, signature=signature, **context)


def cookie_contents() -> dict[str, dict[str, object]]:
    """What each readable cookie holds, since scripts cannot read them."""
    found = {slot.value: cookie.read_if_readable(slot) for slot in Slot}
    return {name: _described(content) for name, content in found.items() if content}


def changes(
    before: SavedGame,
    after: SavedGame,
    had_effect: list[bool] | None = None,
    analysis_address: str = "",
) -> Response:
    """Only what a move changed. `had_effect` is for a batch of gestures."""
    if not forms.is_htmx():
        return _redirect(after, analysis_address)
    slot, shown = requested_slot(), ShownGame(after, page_number=forms.page_number())
    signature = _signature(shown)
    html = render_template(
        "game/move.html",
        shown=shown,
        slot=slot.value,
        slot_url=slot_url(slot),
        signature=signature,
        before=before.game,
        had_effect=had_effect,
        analysis_address=analysis_address,
        announcement=messages.announcement(before.game, after.game),
    )
    return _with_cookie(make_response(html), shown, signature)


def redraw(saved: SavedGame, message: str = "", **context: object) -> Response:
    """The whole game, for a page that shows another one or may be behind, or another screen."""
    if not forms.is_htmx():
        return _redirect(saved)
    shown = ShownGame(saved, message)
    signature = _signature(shown)
    template = "game/page.html" if forms.wants_whole_screen() else "game/redraw.html"
    response = _render(template, shown, signature=signature, **context)
    return _with_cookie(response, shown, signature)


def new_game(game: Game) -> Response:
    return redraw(turns.begin(game, posted.context()))


def only_cookie(saved: SavedGame) -> Response:
    """For a page that shows this game already."""
    shown = ShownGame(saved)
    return _with_cookie(Response(mimetype="text/plain"), shown, _signature(shown))


def offer(game: Game, saved: SavedGame) -> Response:
    """The slot's game as it is, under a banner that offers another."""
    address = url_for("game.board.page", board=share_code.encode(game))
    return redraw(saved, offer=game, address=address) if forms.is_htmx() else page(offer=game)


def stale(saved: SavedGame) -> Response:
    """The whole game, with a message that the move was not played."""
    if not forms.is_htmx():
        # The message must outlive the redirect, so it goes into the cookie.
        return _redirect(replace(saved, notice=Notice.STALE))
    return redraw(saved, messages.stale_notice())


def fresh_board() -> Response:
    """In place of a game whose cookie cannot be read."""
    return redraw(requested_slot().after_unreadable())


def _described(found: GameCookie) -> dict[str, object]:
    game, encoded = found.saved.game, saved_game.encode(found.saved)
    return {
        "id": found.saved.id.hex(),
        "revision": found.saved.revision,
        "saved": encoded,
        "signature": cookie.sign(encoded, found.player, found.is_plain),
        "playing": game.status is Status.PLAYING,
        "practice": game.practice,
        "day": str(game.day or ""),
        "player": found.player,
        "isPlain": found.is_plain,
    }


def _render(template: str, shown: ShownGame, **context: object) -> Response:
    slot = requested_slot()
    usual = {
        "shown": shown,
        "slot": slot.value,
        "slot_url": slot_url(slot),
        "address": slot_url(slot),
        "flag_mode": forms.is_flag_mode(),
        "player": cookie.player(slot),
        "today": forms.utc_today(),
        "covered": slot.awaits_start(shown.game),
        "picker": picker.picker(shown.game.setup),
    }
    return make_response(render_template(template, **(usual | context)))


def _redirect(saved: SavedGame, url: str = "") -> Response:
    """To the game's page, unless another address is given."""
    shown = ShownGame(saved)
    response = make_response(redirect(url or _page_url(shown), 303))
    return _with_cookie(response, shown, _signature(shown))


def _page_url(shown: ShownGame) -> str:
    url = slot_url(requested_slot())
    # The page's own forms say which mode they are in. Return to that mode, and to the same cell.
    if mode := forms.text("mode"):
        query = {"mode": mode} if mode == "flag" else {}
        query |= {"page": page} if (page := forms.digits("page")) else {}
        url += f"?{urlencode(query)}" if query else ""
        url += f"#c{cell}" if (cell := forms.digits("cell")) else shown.anchor
    return url


def _signature(shown: ShownGame) -> str:
    owner = cookie.player(requested_slot())
    return cookie.sign(shown.encoded, owner, is_plain=not forms.brings_game())


def _with_cookie(response: Response, shown: ShownGame, signature: str) -> Response:
    """A board that nobody has played on needs no cookie, so an old one is deleted."""
    slot = requested_slot()
    if not shown.is_untouched:
        cookie.write(response, slot, shown.encoded, signature)
    elif cookie.was_sent(slot):
        cookie.delete(response, slot)
    return response
