"""Gzip, by Flask-Compress, for the types of file that the app sends."""

import mimetypes

from flask import Flask, Response, request
from flask_compress import Compress

_STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_SMALLEST_POST_ANSWER = 4096
_LARGEST_READ_WHOLE = 200_000


def init_app(app: Flask) -> None:
    # On Windows, Python believes the registry, which may call a script plain text.
    for suffix, mimetype in _STATIC_TYPES.items():
        mimetypes.add_type(mimetype, suffix)
    app.config.update(
        COMPRESS_MIMETYPES=["text/html", *_STATIC_TYPES.values()],
        # On plain http://, as at home, browsers accept nothing better.
        COMPRESS_ALGORITHM=["gzip"],
        COMPRESS_ALGORITHM_STREAMING=["gzip"],
        COMPRESS_REGISTER=False,
    )
    compress = Compress(app)

    @app.after_request
    def compress_if_worthwhile(response: Response) -> Response:
        size = response.content_length or 0
        # A move's answer is mostly the saved game, which does not shrink, and a click is waiting.
        if request.method == "POST" and size < _SMALLEST_POST_ANSWER:
            return response
        # A file that is compressed as a stream has no length, so waitress closes the connection
        # after it. That suits the engine's megabytes, but not a first visit's many small files.
        if size <= _LARGEST_READ_WHOLE:
            response.make_sequence()
        return compress.after_request(response)
