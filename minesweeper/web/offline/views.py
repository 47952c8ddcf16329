"""What a browser fetches in order to play without the server."""

from hashlib import sha256
from io import BytesIO

from flask import Blueprint, Response, current_app, jsonify, send_file, url_for
from werkzeug.routing import Rule

from minesweeper.web.lib import paths
from minesweeper.web.offline.archive import python_archive
from minesweeper.web.offline.caching import once

blueprint = Blueprint("offline", __name__)

_PAGE_FILES = [
    "js/**/*.js",
    "fonts/*",
    "icons/*",
    "vendor/*/*.js",
    "vendor/*/*.css",
]
_PAGE_VIEWS = ["shell.page", "shell.manifest", "styles.sheet", "offline.file_list"]
_ENGINE_FILES = "vendor/pyodide/py*"


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    # A service worker controls only the folder that it is served from.
    return current_app.send_static_file("js/offline/service-worker.js")


@blueprint.get("/offline/<version>/files.json")
def file_list() -> Response:
    """The page's files and addresses, for the service worker, and the engine's, with hashes."""
    names = [name for pattern in _PAGE_FILES for name in paths.static_names(pattern)]
    page = [url_for("static", filename=name) for name in names] + [*map(url_for, _PAGE_VIEWS)]
    engine = {
        name.rpartition("/")[2]: {"url": url_for("static", filename=name), "hash": _hash(name)}
        for name in paths.static_names(_ENGINE_FILES)
    }
    engine["app.zip"] = {"url": url_for(".archive"), "hash": sha256(python_archive()).hexdigest()}
    rules = current_app.url_map.iter_rules()
    addresses = [url_for(rule.endpoint) for rule in rules if _is_address(rule)]
    return jsonify(page=page, addresses=addresses, engine=engine)


@blueprint.get("/offline/<version>/app.zip")
def archive() -> Response:
    return send_file(BytesIO(python_archive()), "application/zip")


def _is_address(rule: Rule) -> bool:
    return "GET" in (rule.methods or ()) and not rule.arguments


@once
def _hash(name: str) -> str:
    return sha256((paths.STATIC / name).read_bytes()).hexdigest()
