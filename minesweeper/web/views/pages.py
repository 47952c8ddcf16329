"""Pages that hold no game."""

from flask import Blueprint, Response, jsonify, make_response, redirect, render_template, url_for

from minesweeper.play.slots import Slot
from minesweeper.translations import _, languages
from minesweeper.web import cookie, forms, i18n, responses
from minesweeper.web.presenters.game import ShownGame

blueprint = Blueprint("pages", __name__)

_PAGES = {"game": "game.board.page", "daily": "daily.board.page", "learn": "learn.page"}
_ICON_SIZES = (192, 512)
_PAPER = "#f4f1e9"


@blueprint.get("/offline")
def shell() -> Response:
    """The bare page: for when the server is away, and for its words when the language changes."""
    blank, offer = ShownGame(Slot.GAME.unstarted()), forms.offered_game()
    return responses.page_showing(blank, shell=True, player="nobody", cookies={}, offer=offer)


@blueprint.get("/help")
def help_page() -> str:
    return render_template("partials/help.html" if forms.is_htmx() else "pages/help.html")


@blueprint.post("/language")
def language() -> Response:
    """The choice of a player without scripts. With none, the browser's language is followed."""
    chosen = forms.text("language") and forms.choice("language", languages.tags())
    page = _PAGES[forms.choice("slot", [*_PAGES], default="game")]
    response = make_response(redirect(url_for(page), 303))
    cookie.put(response, i18n.COOKIE, chosen, is_for_scripts=True)
    return response


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    response = jsonify(
        name=_("Minesweeper"),
        start_url=".",
        display="standalone",
        icons=[_icon(size) for size in _ICON_SIZES],
        background_color=_PAPER,
        theme_color=_PAPER,
    )
    response.mimetype = "application/manifest+json"
    return response


def _icon(size: int) -> dict[str, str]:
    source = url_for("static", filename=f"icons/{size}.png")
    return {"src": source, "sizes": f"{size}x{size}", "purpose": "any maskable"}
