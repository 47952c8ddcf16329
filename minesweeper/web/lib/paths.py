"""Where the app's own files are."""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
# A wheel has these folders inside the package, and a checkout has them beside it.
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"

# `import "./a.js"`, `import { b } from "./b.js"` or `export … from`, but not `import("./c.js")`.
_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"()]*?\sfrom\s)?"(\.[^"]+)"', re.MULTILINE)


def files(folder: Path, pattern: str = "**/*") -> Iterator[Path]:
    return (path for path in sorted(folder.glob(pattern)) if path.is_file())


def static_names(pattern: str) -> list[str]:
    """The static files that match, as `url_for("static", filename=…)` takes them."""
    return [path.relative_to(STATIC).as_posix() for path in files(STATIC, pattern)]


@lru_cache(maxsize=1)
def imported_scripts(entry: str, _version: str) -> list[str]:
    """All that a script imports, however indirectly. Under `--debug`, edits make a new version."""
    names = [entry]
    for name in names:  # which grows as it is read
        for relative in _IMPORT.findall(_source(name)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in names and (STATIC / imported).is_file():
                names.append(imported)
    return names[1:]


def _source(name: str) -> str:
    """Empty in the offline engine, which has no static files."""
    path = STATIC / name
    return path.read_text(encoding="utf-8") if path.is_file() else ""
