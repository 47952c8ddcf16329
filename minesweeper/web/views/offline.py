"""What a browser fetches in order to play without the server."""

from hashlib import sha256

from flask import Blueprint, Response, json, url_for

from minesweeper.web import answers, assets, turns
from minesweeper.web.archive import python_archive
from minesweeper.web.caching import once
from minesweeper.web.scene import Scene

blueprint = Blueprint("offline", __name__)

_PAGE_FILES = ["css/main.css", "css/dialogs.css", "js/**/*.js", "icons/*", "vendor/htmx/*.js"]


@blueprint.get("/offline")
def shell() -> Response:
    """The page without a game, which the service worker shows when the server is away."""
    return answers.page(Scene(turns.unstarted()), shell=True)


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    # A service worker controls only the folder that it is served from.
    script = assets.STATIC / "js/offline/service-worker.js"
    return Response(script.read_bytes(), mimetype="text/javascript")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": assets.url(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    colours = {"background_color": "#f4f1e9", "theme_color": "#f4f1e9"}
    app = {"name": "Minesweeper", "start_url": ".", "display": "standalone", "icons": icons}
    return Response(json.dumps(app | colours), mimetype="application/manifest+json")


@blueprint.get("/offline/<version>/files.json")
def file_list(version: str) -> Response:
    """The page's files, for the service worker, and the engine's, each with its hash."""
    page = [assets.url(name) for pattern in _PAGE_FILES for name in assets.names(pattern)]
    page += [url_for(view) for view in (".shell", ".manifest", "pages.help_page")]
    engine = {
        name.rpartition("/")[2]: {"url": assets.url(name), "hash": _digest(name)}
        for name in assets.names("vendor/pyodide/py*")
    }
    engine["app.zip"] = {
        "url": url_for(".archive", version=version),
        "hash": sha256(python_archive()).hexdigest(),
    }
    listing = json.dumps({"page": page, "engine": engine})
    return assets.cached_for_good(listing.encode(), "application/json", version)


@blueprint.get("/offline/<version>/app.zip")
def archive(version: str) -> Response:
    return assets.cached_for_good(python_archive(), "application/zip", version)


@once
def _digest(name: str) -> str:
    return assets.digest(assets.STATIC / name)
