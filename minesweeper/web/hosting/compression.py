"""Gzip, for the types of file that the app sends."""

import gzip
import mimetypes
import shutil
from io import BytesIO
from pathlib import Path

from flask import Flask, Response, current_app, request, send_file

from minesweeper.web.lib import paths
from minesweeper.web.offline.caching import once

_STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_COMPRESSIBLE = {"text/html", *_STATIC_TYPES.values()}
_SMALL_ANSWER_BYTES = 4096
_LEVEL = 6


def init_app(app: Flask) -> None:
    # On Windows, Python believes the registry, which may call a script plain text.
    for suffix, mimetype in _STATIC_TYPES.items():
        mimetypes.add_type(mimetype, suffix)
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    if not _is_worth_compressing(response):
        return response
    if request.accept_encodings["gzip"]:
        response = _gzipped(response)
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    return response


def _is_worth_compressing(response: Response) -> bool:
    # A move's answer is mostly the saved game, which does not shrink, and a click is waiting.
    is_move = request.method == "POST" and (response.content_length or 0) < _SMALL_ANSWER_BYTES
    # A part of a file (206) is counted in the file's own bytes, so it must stay as it is.
    return response.status_code == 200 and response.mimetype in _COMPRESSIBLE and not is_move


def _gzipped(response: Response) -> Response:
    if request.endpoint == "static" and request.view_args:
        response.close()
        # Resolved, or each spelling of the name, such as `js/../…`, would be cached apart.
        path = (paths.STATIC / request.view_args["filename"]).resolve()
        content = _gzipped_file(path, current_app.config["VERSION"])
        return send_file(BytesIO(content), response.mimetype, conditional=False)
    response.direct_passthrough = False
    response.set_data(gzip.compress(response.get_data(), _LEVEL))
    return response


@once
def _gzipped_file(path: Path, _version: str) -> bytes:
    """Cached, as the engine takes a second. Under `--debug`, an edit makes a new version."""
    buffer = BytesIO()
    # In pieces: a file of megabytes that is read whole leaves the process that much larger.
    with path.open("rb") as source, gzip.open(buffer, "wb", _LEVEL) as target:
        shutil.copyfileobj(source, target)
    return buffer.getvalue()
