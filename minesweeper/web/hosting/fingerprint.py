"""The app's `VERSION`: a hash of its code, its catalogues, its templates and its static files."""

from hashlib import sha256

from flask import Flask, request

from minesweeper.web.lib import paths


def init_app(app: Flask) -> None:
    app.config.setdefault("VERSION", _fingerprint())

    @app.before_request
    def follow_edits() -> None:
        """Flask's reloader watches only Python, so an edited script would stay cached."""
        if app.debug and request.endpoint != "static":
            app.config["VERSION"] = _fingerprint()


def _fingerprint() -> str:
    sources = [
        *paths.files(paths.PACKAGE, "**/*.py"),
        *paths.files(paths.PACKAGE, "**/*.po"),
        *paths.files(paths.TEMPLATES),
        *paths.files(paths.STATIC),
    ]
    digests = (sha256(path.read_bytes()).digest() for path in sources)
    return sha256(b"".join(digests)).hexdigest()[:10]
