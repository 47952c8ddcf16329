"""The Flask app. Only this package knows about HTTP."""

from minesweeper.web.factory import create_app

__all__ = ["create_app"]
