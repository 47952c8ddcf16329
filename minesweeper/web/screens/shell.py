"""The page with no screen in it, and the manifest that makes it an app."""

from flask import Blueprint, Response, jsonify, render_template, url_for

from minesweeper.translations import _

blueprint = Blueprint("shell", __name__)

_ICON_SIZES = (192, 512)
_PAPER = "#f4f1e9"


@blueprint.get("/offline")
def page() -> str:
    """The service worker answers every screen's address with this, while the server is away."""
    return render_template("screens/shell.html")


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
