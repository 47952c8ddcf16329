"""The messages that the source holds now."""

import runpy
from functools import cache
from pathlib import Path


@cache
def extracted():
    return runpy.run_path(Path(__file__).parents[2] / ".ci" / "messages.py")["extracted"]()
