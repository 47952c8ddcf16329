"""Checking the origins that may show the game in a frame, such as a home dashboard's."""

import re

from flask import Flask

from minesweeper.rules.errors import InvalidInputError

# As a Content Security Policy spells one. Anything more could add a directive to that policy.
_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:([0-9]{1,5}|\*))?", re.IGNORECASE)


def init_app(app: Flask) -> None:
    # An address that is copied from a browser ends in a slash.
    origins = [origin.removesuffix("/") for origin in app.config["FRAME_ANCESTORS"]]
    for origin in origins:
        if not (origin.isascii() and _ORIGIN.fullmatch(origin)):
            raise InvalidInputError(
                f"MINESWEEPER_FRAME_ANCESTORS: {origin!r} is not an origin such as "
                "http://dashboard.lan:8123. Browsers allow no path, underscore or IPv6 address."
            )
    app.config["FRAME_ANCESTORS"] = origins
