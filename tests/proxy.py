"""A bad network on loopback: a proxy that delays answers, cuts them short and drops them."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from time import sleep
from typing import NamedTuple

from tests.server import Server


class Fault(Enum):
    NONE = "none"
    REQUEST_LOST = "the server never hears of it"
    ANSWER_LOST = "the server plays it, and nothing comes back"
    ANSWER_CUT = "the cookie comes back, but only half of the body"


class Fate(NamedTuple):
    round_trip_ms: float = 0
    fault: Fault = Fault.NONE


class Proxy(ThreadingHTTPServer):
    request_queue_size = 100

    def __init__(self, upstream: Server) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = upstream
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.fate_of: Callable[[str, str], Fate] = lambda method, path: Fate()
        self.requests: list[str] = []
        self.cookies: dict[str, str] = {}

    def delay(self, round_trip_ms: float) -> None:
        self.fate_of = lambda method, path: Fate(round_trip_ms)


@contextmanager
def in_front_of(server: Server) -> Iterator[Proxy]:
    with Proxy(server) as proxy:
        Thread(target=proxy.serve_forever, kwargs={"poll_interval": 0.02}).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


class _Relay(BaseHTTPRequestHandler):
    server: Proxy
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A browser that reloads hangs up, and so does a server that the test has stopped.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        sent = self.rfile.read(int(self.headers["Content-Length"] or 0))
        self.server.requests.append(f"{self.command} {self.path}")
        self.server.cookies[self.path] = self.headers.get("Cookie", "")
        round_trip_ms, fault = self.server.fate_of(self.command, self.path)
        self.close_connection = fault is not Fault.NONE
        if fault is Fault.REQUEST_LOST:
            return
        with closing(HTTPConnection("127.0.0.1", self.server.upstream.port)) as upstream:
            upstream.request(self.command, self.path, sent or None, dict(self.headers))
            answer = upstream.getresponse()
            body = answer.read()
        sleep(round_trip_ms / 1000)
        if fault is Fault.ANSWER_LOST:
            return
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name not in ("Connection", "Content-Length", "Transfer-Encoding"):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault is Fault.ANSWER_CUT else body)

    def do_POST(self) -> None:
        self.do_GET()
