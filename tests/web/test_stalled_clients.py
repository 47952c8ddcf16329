"""A client that stops reading or writing holds up nobody, and is dropped."""

import socket
from contextlib import ExitStack
from threading import Thread
from time import monotonic, sleep

import pytest

from minesweeper.web.hosting import server as hosting
from tests.server import Server
from tests.web.player import Curl, shared_app

PATIENCE_S = 20


def ask_for(name="pyodide.asm.wasm"):
    """By default, for the largest file."""
    path = f"/static/{shared_app().config['VERSION']}/vendor/pyodide/{name}"
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()


def client_that_sent(port, data):
    client = socket.socket()
    # A small buffer, so that the system cannot take the whole file on the client's behalf.
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(PATIENCE_S)
    client.connect(("127.0.0.1", port))
    client.sendall(data)
    return client


def wait_until(condition):
    deadline = monotonic() + PATIENCE_S
    while not condition():
        assert monotonic() < deadline
        sleep(0.01)


@pytest.fixture
def impatient_server():
    server = hosting.create(shared_app(), socket.create_server(("127.0.0.1", 0)), patience_s=1)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    yield server
    server.trigger.pull_trigger(server.close)
    server.task_dispatcher.shutdown()


def test_others_are_served_beside_more_stalled_clients_than_there_are_threads(tmp_path):
    server = Server(tmp_path)
    with ExitStack() as stack:
        stack.callback(server.stop)
        for _ in range(20):
            client = client_that_sent(server.port, 5 * ask_for())
            assert stack.enter_context(client).recv(12) == b"HTTP/1.1 200"
        assert 'data-mines="99"' in Curl(server.url).post("new", preset="expert")
        assert server.stop() == ""


@pytest.mark.parametrize(
    "sent",
    [b"", ask_for()[:20], ask_for(), 2 * ask_for(), 5 * ask_for(), ask_for("python_stdlib.zip")],
    ids=["nothing", "half", "one", "two", "five", "a file that the system's buffer can just hold"],
)
def test_a_stalled_or_idle_client_is_dropped(impatient_server, sent):
    with client_that_sent(int(impatient_server.effective_port), sent):
        wait_until(lambda: impatient_server.active_channels)
        wait_until(lambda: not impatient_server.active_channels)
