"""Real nginx, running the documented configuration over plain HTTP on a free port."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.server import Server

RECIPE = Path(__file__).parents[1] / "docs/nginx.conf"
TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]


@contextmanager
def behind_nginx(folder):
    """Yields the game's address, and the two servers behind it."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("nginx is not installed")
    servers = [Server(folder, MINESWEEPER_TRUSTED_PROXIES="127.0.0.1") for _ in range(2)]
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    recipe = re.sub(r"ssl_.*", "", RECIPE.read_text()).replace("443 ssl", f"127.0.0.1:{port}")
    recipe = re.sub(r":800([12]);", lambda n: f":{servers[int(n[1]) - 1].port};", recipe)
    paths = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY)
    config = folder / "nginx.conf"
    config.write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{{paths}\n{recipe}}}"
    )
    nginx = subprocess.Popen([program, "-e", folder / "errors", "-c", config])
    try:
        while not (folder / "pid").exists():
            assert nginx.poll() is None, (folder / "errors").read_text()
            time.sleep(0.01)
        yield f"http://127.0.0.1:{port}/mines/", servers
    finally:
        nginx.kill()
        nginx.wait()
        for server in servers:
            server.stop()
