"""Responses: partial HTML for htmx, and a redirect to the page for a plain form."""

from dataclasses import replace

from flask import (
    Response,
    get_template_attribute,
    make_response,
    redirect,
    render_template,
    request,
)

from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.web import cookie, forms, wording
from minesweeper.web.cookie import Slot
from minesweeper.web.scene import Scene

# Past this many cells, and half the board, one swap of the board is quicker than one for each.
_MOST_CELLS_SWAPPED = 300


def for_htmx() -> bool:
    return request.headers.get("HX-Request") == "true"


def page(scene: Scene, **context: object) -> Response:
    flag_mode = request.values.get("mode") == "flag"
    html = render_template(
        "game.html", scene=scene, flag_mode=flag_mode, **_slot_context(), **context
    )
    return make_response(html)


def message(text: str) -> Response:
    return make_response(get_template_attribute("parts/game.html", "say")(text))


def update(before: SavedGame, after: SavedGame) -> Response:
    """Only what changed."""
    if not for_htmx():
        return _back_to_page(after)
    scene = Scene(after)
    changed = scene.changed_since(before.game)
    whole_board = changed.bit_count() > max(_MOST_CELLS_SWAPPED, scene.grid.size // 2)
    html = get_template_attribute("answers/move.html", "answer")(
        scene=scene,
        before=before.game,
        cells=None if whole_board else scene.cells(changed),
        announcement=wording.announcement(before.game, after.game),
    )
    return _saving(after, scene.encoded, Response(html, mimetype="text/html"))


def redraw(saved: SavedGame) -> Response:
    """The whole game, for a page that shows another one or may be behind."""
    return _whole_game(saved) if for_htmx() else _back_to_page(saved)


def stale(saved: SavedGame) -> Response:
    """The whole game, with word that the move was not played."""
    if not for_htmx():
        return redraw(replace(saved, notice=Notice.STALE))
    response = _whole_game(saved, wording.NOTICES[Notice.STALE])
    response.headers["Game-Stale"] = "true"
    return response


def _whole_game(saved: SavedGame, message: str = "") -> Response:
    scene = Scene(saved, message)
    html = render_template("answers/game.html", scene=scene, **_slot_context())
    return _saving(saved, scene.encoded, make_response(html))


def _slot_context() -> dict[str, object]:
    return {"slot": Slot.of_request(), "today": forms.utc_today()}


def _back_to_page(saved: SavedGame) -> Response:
    url = Slot.of_request().url
    # The page's own forms say which mode they are in. Return to that mode, and to the same cell.
    if mode := forms.text("mode"):
        url += "?mode=flag" if mode == "flag" else ""
        url += f"#c{cell}" if (cell := forms.digits("cell")) else Scene(saved).anchor
    return _saving(saved, saved_game.encode(saved), make_response(redirect(url, 303)))


def _saving(saved: SavedGame, encoded: str, response: Response) -> Response:
    slot = Slot.of_request()
    had_cookie = slot.cookie_name in request.cookies
    if saved.revision or saved.notice:  # an untouched first board needs no cookie
        cookie.write(response, slot, encoded)
        if not had_cookie:
            response.headers["Game-Cookie"] = "missing"
    elif had_cookie:
        cookie.delete(response, slot)
    return response
