"""The Flask app. Only this package knows about HTTP."""

from collections.abc import Mapping
from typing import Any

from flask import Flask


def create_app(overrides: Mapping[str, Any] | None = None) -> Flask:
    """The app for a server. Settings come from the environment, unless `overrides` gives them."""
    # Imported here, since the browser runs this package offline and is not sent `hosting`.
    from minesweeper.web.hosting.app import create_hosted_app

    return create_hosted_app(overrides or {})
