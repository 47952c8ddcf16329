"""Where the app's own files are."""

from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# A wheel has these folders inside the package, and a checkout has them beside it.
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"


def files(folder: Path, pattern: str = "**/*") -> Iterator[Path]:
    return (path for path in sorted(folder.glob(pattern)) if path.is_file())


def static_names(pattern: str) -> list[str]:
    """The static files that match, as `url_for("static", filename=…)` takes them."""
    return [path.relative_to(STATIC).as_posix() for path in files(STATIC, pattern)]
