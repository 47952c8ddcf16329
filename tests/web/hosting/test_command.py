"""The installed command, as a real process."""

import os
import socket
import subprocess

import pytest

from tests.games import safe_cells
from tests.server import COMMAND, KEY, Server
from tests.web.player import Curl


def refusal(*arguments, **environment):
    environment = os.environ | {"MINESWEEPER_SECRET_KEY": KEY} | environment
    result = subprocess.run(
        [COMMAND, "--port", "0", *arguments],
        env=environment,
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.slow
def test_a_whole_game_survives_a_restart_and_leaves_only_the_key(tmp_path):
    folders = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "TMPDIR"], str(tmp_path))
    server = Server(tmp_path, MINESWEEPER_SECRET_KEY="", **folders)
    try:
        curl = Curl(server.url)
        curl.post("new", preset="intermediate")
        curl.post("reveal", cell=40)
        assert server.stop() == ""
        server.start()
        for cell in safe_cells(curl.game()):
            page = curl.post("reveal", cell=cell)
        assert 'data-status="won"' in page
    finally:
        logged = server.stop()
    assert logged == ""
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["secret-key"]


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal("--port", str(taken.getsockname()[1]))


@pytest.mark.parametrize("key", ["secret", "abcdefghijklmno", "a" * 40])
def test_a_weak_key_gets_one_line(key):
    assert "too weak" in refusal(MINESWEEPER_SECRET_KEY=key)


def test_a_mistyped_proxy_gets_one_line():
    assert "TRUSTED_PROXIES" in refusal(MINESWEEPER_TRUSTED_PROXIES="my-proxy")


def test_a_mistyped_dashboard_gets_one_line():
    assert "FRAME_ANCESTORS: 'nas:8123'" in refusal(MINESWEEPER_FRAME_ANCESTORS="nas:8123")


def test_sigterm_stops_it_cleanly(tmp_path):
    server = Server(tmp_path)
    Curl(server.url).post("new")
    server.process.terminate()
    assert server.process.communicate(timeout=30)[0] == ""
    assert server.process.returncode == 0
