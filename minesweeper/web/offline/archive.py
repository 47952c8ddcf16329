"""The Python code that the browser runs offline, zipped from the packages that run here."""

from collections.abc import Iterator
from importlib import import_module, metadata
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from minesweeper.translations import languages
from minesweeper.web.lib import paths
from minesweeper.web.offline.caching import once

_FLASK = ["blinker", "click", "flask", "itsdangerous", "jinja2", "markupsafe", "werkzeug"]
_LIBRARIES = [*_FLASK, "sweeping_view"]
_ONLY_FOR_SERVERS = (
    "minesweeper/web/hosting/",
    "minesweeper/web/offline/archive.py",
    "minesweeper/web/offline/caching.py",
    "minesweeper/web/offline/views.py",
)


@once
def python_archive() -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in _contents():
            # A bare ZipInfo has a fixed date, so that every server makes the same bytes.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()


def _contents() -> Iterator[tuple[str, bytes]]:
    for name, content in _folder(paths.PACKAGE, "**/*.py", "minesweeper"):
        if not name.startswith(_ONLY_FOR_SERVERS):
            yield name, content
    yield from _folder(paths.TEMPLATES, "**/*.html", "minesweeper/templates")
    for tag in languages.tags():
        if tag != languages.ENGLISH:
            yield f"minesweeper/translations/{tag}.mo", languages.compiled(tag)
    for library in _LIBRARIES:
        yield from _folder(Path(import_module(library).__path__[0]), "**/*.py", library)
        for file in metadata.files(library) or []:
            if file.name.startswith("LICENSE"):
                yield f"{library}/{file.name}", file.read_binary()


def _folder(folder: Path, pattern: str, name: str) -> Iterator[tuple[str, bytes]]:
    for path in paths.files(folder, pattern):
        yield f"{name}/{path.relative_to(folder).as_posix()}", path.read_bytes()
