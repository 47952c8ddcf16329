"""What an installation relies on: the version, the dependencies and the recipes."""

import re
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from minesweeper.web.hosting.server import PATIENCE_S

ROOT = Path(__file__).parents[1]
PACKAGE = "home-minesweeper"


def needs(package):
    requirements = map(Requirement, metadata.requires(package) or [])
    return [one for one in requirements if not one.marker or one.marker.evaluate({"extra": ""})]


def test_the_changelog_begins_with_this_version():
    versions = re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    assert versions[0] == metadata.version(PACKAGE)


def test_no_dependency_needs_a_compiler():
    """A 32-bit Raspberry Pi gets no wheels. MarkupSafe falls back to Python by itself."""
    waiting, compiled = [PACKAGE], set()
    while waiting:
        name = waiting.pop()
        waiting += [one.name for one in needs(name)]
        if any(file.suffix in (".so", ".pyd") for file in metadata.files(name)):
            compiled.add(name.lower())
    assert compiled <= {"markupsafe"}


def test_waitress_is_held_to_the_series_whose_internals_are_overridden():
    (waitress,) = (one for one in needs(PACKAGE) if one.name == "waitress")
    assert list(waitress.specifier.filter(["3.0.2", "3.1", "4.0"])) == ["3.0.2"]


def test_caddy_closes_an_idle_connection_before_the_server_does():
    (seconds,) = re.findall(r"keepalive (\d+)s", (ROOT / "docs/Caddyfile").read_text("utf-8"))
    assert int(seconds) < PATIENCE_S
