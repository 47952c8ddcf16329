"""Static files, served compressed under the app's fingerprint and cached for good.

The fingerprint is a folder in the URL, so that scripts can import each other by relative names.
It covers the code and templates too: a page that sees it change knows that it is out of date.
"""

import gzip
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from flask import Flask, Response, abort, current_app, request
from werkzeug.wsgi import wrap_file

from minesweeper.web.caching import once
from minesweeper.web.compression import accepts_gzip
from minesweeper.web.security import WORKER_POLICY
from minesweeper.web.trimming import trimmed

PACKAGE = Path(__file__).parents[1]
# A wheel has these folders inside the package, and a checkout has them beside it.
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"

# Not `mimetypes`, which on Windows believes the registry, and may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_ALREADY_COMPRESSED = (".png", ".zip")
_TRIMMED = ("css/", "js/")
_WORKER = "js/offline/worker.js"
_BLOCK_BYTES = 64 * 1024


def init_app(app: Flask) -> None:
    app.config.setdefault("VERSION", None)
    app.add_url_rule("/static/<version>/<path:name>", "static", _serve)
    app.after_request(_name_version)
    app.jinja_env.globals.update(static=url, version=version)


def version() -> str:
    if current_app.debug:
        return _fingerprint()
    # The offline engine has no static files, and is told the version of the page that runs it.
    given: str | None = current_app.config["VERSION"]
    return given or _first_fingerprint()


def url(name: str) -> str:
    return f"{request.script_root}/static/{version()}/{name}"


def names(pattern: str) -> list[str]:
    return [path.relative_to(STATIC).as_posix() for path in files(STATIC, pattern)]


def files(folder: Path, pattern: str = "**/*") -> Iterator[Path]:
    return (path for path in sorted(folder.glob(pattern)) if path.is_file())


def digest(path: Path) -> str:
    hasher = sha256()
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            hasher.update(block)
    return hasher.hexdigest()


def cached_for_good(body: bytes | Path, mimetype: str, requested_version: str) -> Response:
    # Answering for another version would leave the wrong file in the browser's cache.
    if requested_version != version():
        abort(404)
    size = body.stat().st_size if isinstance(body, Path) else len(body)
    headers = {"Cache-Control": "max-age=31536000, immutable", "Content-Length": str(size)}
    # As a file it is sent in blocks. Plain bytes would be copied whole for each download.
    file = wrap_file(request.environ, body.open("rb") if isinstance(body, Path) else BytesIO(body))
    return Response(file, mimetype=mimetype, headers=headers, direct_passthrough=True)


def _name_version(response: Response) -> Response:
    """By this the page knows of an upgrade, and that an answer is ours and not a proxy's."""
    if request.endpoint != "static":
        response.headers["Game-Version"] = version()
    return response


def _serve(version: str, name: str) -> Response:
    if name not in _served_names():
        abort(404)
    path = STATIC / name
    compress = accepts_gzip() and path.suffix not in _ALREADY_COMPRESSED and not current_app.debug
    # A file that is sent as it is stays on disk, since the engine's are megabytes long.
    is_as_on_disk = current_app.debug or not (compress or name.startswith(_TRIMMED))
    body = path if is_as_on_disk else _prepared(name, compress)
    response = cached_for_good(body, _TYPES.get(path.suffix, "text/plain"), version)
    response.vary.add("Accept-Encoding")
    if compress:
        response.content_encoding = "gzip"
    if name == _WORKER:
        response.headers["Content-Security-Policy"] = WORKER_POLICY
    return response


@once
def _served_names() -> frozenset[str]:
    return frozenset(names("**/*"))


@once
def _prepared(name: str, compress: bool) -> bytes:
    path = STATIC / name
    content = trimmed(path) if name.startswith(_TRIMMED) else path.read_bytes()
    return gzip.compress(content, compresslevel=7) if compress else content


def _fingerprint() -> str:
    sources = [*files(PACKAGE, "**/*.py"), *files(TEMPLATES), *files(STATIC)]
    return sha256("".join(map(digest, sources)).encode()).hexdigest()[:10]


_first_fingerprint = once(_fingerprint)
