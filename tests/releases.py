"""An earlier release, out of git history, as a server."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

OLD_RELEASE = "5dc2596"
# Python looks in the working directory first, so this runs the release that was unpacked there.
OLD_COMMAND = [sys.executable, "-c", "from minesweeper.web.hosting.command import main; main()"]


def unpack(commit: str, folder: Path) -> bool:
    """False where there is no git, or the commit is not in its history."""
    command = ["git", "archive", "--format=zip", "-0", commit, "minesweeper", "templates", "static"]
    try:
        archive = subprocess.check_output(
            command, cwd=Path(__file__).parents[1], stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return False
    ZipFile(BytesIO(archive)).extractall(folder)
    return True
