"""Gzip for answers that are big enough to gain from it."""

import gzip

from flask import Flask, Response, request

# A move's answer is mostly the saved game, which does not shrink, so it is sent as it is.
_SMALLEST_ANSWER = 4096


def init_app(app: Flask) -> None:
    app.after_request(_compress_html)


def accepts_gzip() -> bool:
    return bool(request.accept_encodings["gzip"])


def _compress_html(response: Response) -> Response:
    html = response.get_data() if response.mimetype == "text/html" else b""
    if html and (request.method == "GET" or len(html) > _SMALLEST_ANSWER):
        response.vary.add("Accept-Encoding")
        if accepts_gzip():
            # A page can afford the slowest level, and its first load has a budget. A move cannot.
            level = 9 if request.method == "GET" else 6
            response.set_data(gzip.compress(html, compresslevel=level))
            response.content_encoding = "gzip"
    return response
