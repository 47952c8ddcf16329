"""The installed command, as a real process on a free port."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

KEY = "a key for the tests, and for nothing else"
COMMAND = os.environ.get("MINESWEEPER_COMMAND", str(Path(sys.executable).with_name("minesweeper")))
_STARTUP = str(Path(__file__).with_name("startup"))


class Server:
    def __init__(
        self, folder: Path, command: Sequence[str] = (COMMAND,), **environment: str
    ) -> None:
        self.folder = folder
        self.command = command
        self.port = 0
        self.environment = {**os.environ, "MINESWEEPER_SECRET_KEY": KEY, **environment}
        paths = self.environment.get("PYTHONPATH"), _STARTUP
        self.environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self.start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def start(self) -> None:
        """Start it, or start it again on the same port."""
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        greeting = self.process.stdout.readline() if self.process.stdout else ""
        address = re.search(r"127\.0\.0\.1:(\d+)", greeting)
        assert address, greeting + self.stop()
        self.port = int(address[1])

    def stop(self) -> str:
        """Kill it, and return what it printed after its greeting."""
        if self.process.returncode is not None:
            return ""
        self.process.kill()
        return self.process.communicate()[0]
