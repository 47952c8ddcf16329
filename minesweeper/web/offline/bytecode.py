"""Bytecode for the browser to store, since compiling Python takes most of the engine's start.

Bytecode suits only the Python that made it. This therefore runs in the browser, once for each
version, in an engine that has just started from the sources.
"""

import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

# The worker unpacks the app into the current folder.
COMPILED_TEMPLATES = Path("compiled-templates")

# PEP 552: Python does not compare such a file with its source. Ours cannot go out of date, since
# they are only ever stored together with their sources.
_UNCHECKED = (1).to_bytes(4, "little")


def standard_library() -> bytes:
    """Pyodide's own zip, with the bytecode of every module that has been imported from it."""
    path = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    zipped = BytesIO(path.read_bytes())
    with ZipFile(zipped, "a", ZIP_DEFLATED) as archive:
        for name in _imported_from(path):
            archive.writestr(f"{name}c", _compiled(archive.read(name), path / name))
    return zipped.getvalue()


def application() -> bytes:
    """A zip to unpack over the app: its compiled templates, and its `__pycache__` folders."""
    folder = Path.cwd()
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        for name in _imported_from(folder):
            source = folder / name
            archive.writestr(cache_from_source(name), _compiled(source.read_bytes(), source))
        for template in COMPILED_TEMPLATES.iterdir():
            archive.write(template)
    return zipped.getvalue()


def _imported_from(place: Path) -> Iterator[str]:
    files = {Path(getattr(module, "__file__", None) or "") for module in [*sys.modules.values()]}
    for file in sorted(files):
        if file.suffix == ".py" and file.is_relative_to(place):
            yield file.relative_to(place).as_posix()


def _compiled(source: bytes, path: Path) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(code)
