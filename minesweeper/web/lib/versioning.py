"""`VERSION` is a fingerprint of the whole app. Any route with `<version>` in it is cached for good.

It is a folder in the URL, and not a query, so that scripts can import each other by relative name.
"""

from typing import Any

from flask import Flask, Response, abort, current_app, g

_CACHED_FOR_GOOD = "max-age=31536000, immutable"


def init_app(app: Flask) -> None:
    app.url_defaults(_add_to_url)
    app.url_value_preprocessor(_take_from_url)
    app.after_request(_add_headers)


def _add_to_url(endpoint: str, values: dict[str, Any]) -> None:
    if current_app.url_map.is_endpoint_expecting(endpoint, "version"):
        values["version"] = current_app.config["VERSION"]


def _take_from_url(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values and "version" in values:
        # Today's file under yesterday's URL would stay in the browser's cache, for good.
        if values.pop("version") != current_app.config["VERSION"]:
            abort(404)
        g.url_is_versioned = True


def _add_headers(response: Response) -> Response:
    # By this the page learns of an upgrade, and that an answer is ours and not a proxy's.
    response.headers["Game-Version"] = current_app.config["VERSION"]
    lasts = "url_is_versioned" in g and response.status_code < 400
    response.headers["Cache-Control"] = _CACHED_FOR_GOOD if lasts else "no-store"
    return response
