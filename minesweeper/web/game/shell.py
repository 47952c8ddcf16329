"""The page with no game in it, and the manifest that makes it an app."""

from flask import Blueprint, Response, jsonify, url_for

from minesweeper.play.slots import Slot
from minesweeper.translations import _
from minesweeper.web.game import responses
from minesweeper.web.game.shown import ShownGame
from minesweeper.web.lib import forms

blueprint = Blueprint("shell", __name__)

_ICON_SIZES = (192, 512)
_PAPER = "#f4f1e9"


@blueprint.get("/offline")
def page() -> Response:
    """The service worker's copy of the page. A change of language takes its words from it too."""
    blank, offer = ShownGame(Slot.GAME.unstarted()), forms.offered_game()
    return responses.page_showing(blank, shell=True, player="nobody", cookies={}, offer=offer)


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
