"""Headers that lock the page down, and the requests that are refused at the door."""

from flask import Flask, Response, abort, request

PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
# The offline engine is kept as blobs. Only its worker may run those, or compile WebAssembly.
WORKER_POLICY = "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'"
_WORKER = "/js/offline/worker.js"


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
        ours = site in ("same-origin", "none")
    else:
        origin = request.headers.get("Origin")
        ours = origin is None or origin.partition("://")[2] == request.host
    if not ours:
        abort(403)


def _refuse_large_bodies() -> None:
    # Flask checks the limit only when a view reads the body, and not every view does.
    if (request.content_length or 0) > (request.max_content_length or 0):
        abort(413)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype == "text/html":
        headers["Content-Security-Policy"] = PAGE_POLICY
        # Not "no-referrer", which would make browsers send "Origin: null" with our own forms.
        headers["Referrer-Policy"] = "same-origin"
    elif request.endpoint == "static" and request.path.endswith(_WORKER):
        headers["Content-Security-Policy"] = WORKER_POLICY
    return response
