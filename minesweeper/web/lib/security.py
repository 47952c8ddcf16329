"""Headers that lock the page down, and the requests that are refused at the door."""

from flask import Flask, Response, abort, current_app, request
from werkzeug.exceptions import Forbidden

from minesweeper.formats import loading
from minesweeper.web.lib.urls import requested_host

MAX_BODY_BYTES = 64 * 1024
# Only "Load a board" takes more: a file, beside the usual fields.
MAX_UPLOAD_BYTES = loading.MAX_FILE_BYTES + MAX_BODY_BYTES

# A skin's pictures are in its style sheet, so that none is missing once the server has gone.
PAGE_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'"
# The offline engine is kept as blobs. Only its worker may run those, or compile WebAssembly.
WORKER_POLICY = "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'"
_WORKER = "/js/offline/worker.js"


class OtherHostError(Forbidden):
    """A post's `Origin` is not its `Host`: another site sent it, or a proxy changed the host."""


def init_app(app: Flask) -> None:
    app.before_request(_refuse_other_sites)
    app.before_request(_refuse_large_bodies)
    app.after_request(_add_headers)


def _refuse_other_sites() -> None:
    if request.method != "POST":
        return
    # Browsers send Sec-Fetch-Site only to HTTPS and localhost, and Origin everywhere.
    # A program such as curl sends neither, and carries nobody else's cookies.
    if site := request.headers.get("Sec-Fetch-Site"):
        if site not in ("same-origin", "none"):
            abort(403)
    elif request.origin is not None and request.origin.partition("://")[2] != requested_host():
        raise OtherHostError


def _refuse_large_bodies() -> None:
    if request.endpoint == "loading.load":
        request.max_content_length = request.max_form_memory_size = MAX_UPLOAD_BYTES
    # Flask checks the limit only when a view reads the body, and not every view does.
    if (request.content_length or 0) > (request.max_content_length or 0):
        abort(413)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype == "text/html":
        ancestors = " ".join(current_app.config.get("FRAME_ANCESTORS") or ["'none'"])
        headers["Content-Security-Policy"] = f"{PAGE_POLICY}; frame-ancestors {ancestors}"
        # Not "no-referrer", which would make browsers send "Origin: null" with our own forms.
        headers["Referrer-Policy"] = "same-origin"
    elif request.endpoint == "static" and request.path.endswith(_WORKER):
        headers["Content-Security-Policy"] = WORKER_POLICY
    return response
