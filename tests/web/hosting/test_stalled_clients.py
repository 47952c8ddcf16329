"""A client that stops reading or writing holds up nobody, and is dropped."""

import socket
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from threading import Event, Thread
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


@contextmanager
def serving(app, **options):
    server = hosting.create(app, socket.create_server(("127.0.0.1", 0)), **options)
    Thread(target=server.run, daemon=True).start()
    try:
        yield server
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(server.close)


def test_others_are_served_beside_more_stalled_clients_than_there_are_threads(tmp_path):
    server = Server(tmp_path)
    with ExitStack() as stack:
        stack.callback(server.stop)
        for _ in range(20):
            client = client_that_sent(server.port, 5 * ask_for())
            assert stack.enter_context(client).recv(12) == b"HTTP/1.1 200"
        assert 'data-mines="99"' in Curl(server.url).post("new", preset="expert")
        assert server.stop() == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    "sent",
    [b"", ask_for()[:20], ask_for(), 2 * ask_for(), 5 * ask_for(), ask_for("python_stdlib.zip")],
    ids=["nothing", "half", "one", "two", "five", "a file that the system's buffer can just hold"],
)
def test_a_stalled_or_idle_client_is_dropped(sent):
    with (
        serving(shared_app(), patience_s=1) as server,
        client_that_sent(int(server.effective_port), sent),
    ):
        wait_until(lambda: server.active_channels)
        wait_until(lambda: not server.active_channels)


@pytest.mark.parametrize(
    ("megabytes", "is_watched"), [(10, False), (30, True)], ids=["under", "over"]
)
def test_the_loop_leaves_an_unfinished_answer_to_its_thread_up_to_the_watermark(
    megabytes, is_watched
):
    """Watching it would spin. Past the watermark of 16 MB, not watching would hang the thread."""
    written, may_finish = Event(), Event()
    start = bytes(megabytes * 1_000_000)

    def app(environ, start_response):
        start_response("200 OK", [])
        yield start
        written.set()
        may_finish.wait(PATIENCE_S)
        yield b"end"

    with serving(app) as server, ExitStack() as stack:
        stack.callback(may_finish.set)
        # A small send buffer, so that most of the answer stays with waitress on any machine.
        server.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
        client = stack.enter_context(client_that_sent(int(server.effective_port), ask_for()))
        assert written.wait(PATIENCE_S)
        (connection,) = server.active_channels.values()
        assert connection.total_outbufs_len > 0
        assert bool(connection.writable()) == is_watched
        may_finish.set()
        with HTTPResponse(client) as response:
            response.begin()
            assert len(response.read()) == len(start) + len(b"end")
