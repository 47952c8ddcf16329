"""The installed server, from socket to socket."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median
from threading import Event
from time import perf_counter, sleep
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from benchmarks.games import EXPERT, LARGEST, encoded, late_game
from benchmarks.report import figure, percentile, timed_ms
from minesweeper.formats import saved_game
from minesweeper.logic.budget import Budget
from minesweeper.logic.odds import find_odds
from minesweeper.rules.cells import each
from minesweeper.rules.game import Game
from minesweeper.rules.grid import HEIGHTS, WIDTHS
from minesweeper.web.hosting.server import PATIENCE_S
from tests.server import Server

PLAYERS = 50
MOVES_PER_SECOND = 3
SECONDS = 60
ROUNDS = 2000
FAIR_GAMES = 20
IMPOSSIBLE_DEALS = 4
STALLED_CLIENTS = 16
MOST_MB = 150


class Response(NamedTuple):
    head: bytes
    body: bytes


class Client:
    """A bare socket: the cost of an HTTP library would flatter the ratio to /healthz."""

    def __init__(self, server: Server) -> None:
        self.socket = socket.create_connection(("127.0.0.1", server.port))
        self.stream = self.socket.makefile("rb")
        self.cookie = ""

    def close(self) -> None:
        self.stream.close()
        self.socket.close()

    def request(self, path: str, **fields: object) -> bytes:
        """A post as the page makes it: with the cookie, and the same signed game as fields."""
        saved, _dot, signature = self.cookie.partition(".")
        body = urlencode({"saved": saved or "blank", "signature": signature, "time": 1000} | fields)
        return (
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\n"
            "HX-Request: true\r\nGame-Player: first\r\n"
            f"Accept-Encoding: gzip\r\nCookie: minesweeper_game={self.cookie}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        ).encode()

    def send(self, request: bytes) -> Response:
        self.socket.sendall(request)
        head = b"".join(iter(self.stream.readline, b"\r\n"))
        length = re.search(rb"Content-Length: (\d+)", head)
        if not (length and head.startswith(b"HTTP/1.1 200")):
            raise SystemExit(f"The server answered {head!r}")
        return Response(head, self.stream.read(int(length[1])))

    def post(self, path: str, **fields: object) -> None:
        response = self.send(self.request(path, **fields))
        if cookie := re.search(rb"minesweeper_game=([^;]*)", response.head):
            self.cookie = cookie[1].decode()

    def game(self) -> Game:
        return saved_game.decode_signed(self.cookie.partition(".")[0]).game


def run() -> None:
    server = Server(Path.cwd())
    try:
        # The newcomers come first, while the server's caches are still empty.
        many_newcomers(server)
        one_move(server)
        fair_moves(server)
        many_players(server)
        impossible_deals(server)
        every_size(server)
        stalled_clients(server)
    finally:
        server.stop()


def memory_mb(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def many_newcomers(server: Server) -> None:
    def fetch(path: str, encoding: str = "identity") -> bytes:
        request = Request(server.url + path.lstrip("/"), headers={"Accept-Encoding": encoding})
        with build_opener(ProxyHandler({})).open(request) as response:
            return bytes(response.read())

    def fetch_everything(_: int) -> None:
        version = fetch("/").partition(b'data-version="')[2].partition(b'"')[0].decode()
        listing = json.loads(fetch(f"/offline/{version}/files.json"))
        for url in *listing["page"], *(file["url"] for file in listing["engine"].values()):
            fetch(url, "gzip")

    with ThreadPoolExecutor(PLAYERS) as pool:
        list(pool.map(fetch_everything, range(PLAYERS)))
    figure(
        f"memory after {PLAYERS} fetch the engine at once", memory_mb(server), "MB", most=MOST_MB
    )


def one_move(server: Server) -> None:
    with closing(Client(server)) as client:
        requests = [b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"]
        for game, cell in late_game(EXPERT), late_game(LARGEST):
            client.post("/cookie", saved=encoded(game), signature="")
            requests.append(client.request("/reveal", cell=cell))
        rounds = [[timed_ms(client.send, request) for request in requests] for _ in range(ROUNDS)]
    health, expert, largest = (median(times) for times in zip(*rounds, strict=True))
    figure("GET /healthz, median", health, "ms")
    figure("late Expert move, median", expert, "ms")
    figure("late Expert move against /healthz", expert / health, "x", most=4)
    figure("late 50x40 move against /healthz", largest / health, "x", most=4)
    figure("late 50x40 move against Expert's", largest / expert, "x", most=2)


def fair_moves(server: Server) -> None:
    """Whole games, by a player who opens any proven cell, and guesses anywhere when none is."""
    random = Random(1)
    proven: list[float] = []
    guesses: list[float] = []
    with closing(Client(server)) as client:
        for _ in range(FAIR_GAMES):
            client.post("/new", preset="expert", fair="on")
            client.post("/reveal", cell=random.randrange(EXPERT.grid.size))
            while not (game := client.game()).over:
                clues = game.clues
                odds = find_odds(clues, Budget())
                cell = random.choice([*each(odds.safe or clues.covered ^ odds.mines)])
                times = proven if odds.safe else guesses
                times.append(timed_ms(client.post, "/reveal", cell=cell))
    moves = proven + guesses
    figure(f"fair Expert move, median of {len(moves)}", median(moves), "ms")
    figure("fair Expert move, 99th percentile", percentile(moves, 99), "ms", most=20)
    figure(f"fair Expert guess, worst of {len(guesses)}", max(guesses), "ms")


def play(server: Server, seed: int, stop: Event) -> list[float]:
    """Play Expert until told to stop. Time runs from when a move is due, so a backlog counts."""
    random = Random(seed)
    times = []
    due = perf_counter() + random.random() / MOVES_PER_SECOND
    with closing(Client(server)) as client:
        client.post("/new", preset="expert")
        while not stop.is_set():
            game = client.game()
            cell = random.choice([*each(game.layout.safe & ~game.position.opened)] or [0])
            sleep(max(0, due - perf_counter()))
            client.post("/new" if game.over else "/reveal", cell=cell)
            times.append(1000 * (perf_counter() - due))
            due += 1 / MOVES_PER_SECOND
    return times[MOVES_PER_SECOND:]  # the first second is everyone arriving at once


def many_players(server: Server) -> None:
    stop = Event()
    with ThreadPoolExecutor(PLAYERS) as pool:
        players = [pool.submit(play, server, seed, stop) for seed in range(PLAYERS)]
        sleep(SECONDS / 2)
        early_mb = memory_mb(server)
        sleep(SECONDS / 2)
        stop.set()
    times = [ms for player in players for ms in player.result()]
    figure(f"{PLAYERS} players, median of {len(times)} moves", median(times), "ms", most=100)
    figure(f"{PLAYERS} players, 99th percentile", percentile(times, 99), "ms")
    figure(f"{PLAYERS} players, memory", memory_mb(server), "MB", most=MOST_MB)
    figure(
        f"{PLAYERS} players, growth in the second half", memory_mb(server) - early_mb, "MB", most=2
    )


def impossible_deals(server: Server) -> None:
    def ask_for_one() -> None:
        with closing(Client(server)) as client:
            for _ in range(3):
                client.post("/new", preset="custom", width=30, height=16, mines=476, no_guess="on")
                client.post("/reveal", cell=200)

    stop = Event()
    with ThreadPoolExecutor(IMPOSSIBLE_DEALS + 1) as pool:
        player = pool.submit(play, server, 0, stop)
        for dealer in [pool.submit(ask_for_one) for _ in range(IMPOSSIBLE_DEALS)]:
            dealer.result()
        stop.set()
    figure(
        f"move beside {IMPOSSIBLE_DEALS} impossible deals, median", median(player.result()), "ms"
    )
    figure(
        f"move beside {IMPOSSIBLE_DEALS} impossible deals, worst",
        max(player.result()),
        "ms",
        most=500,
    )


def every_size(server: Server) -> None:
    with closing(Client(server)) as client:
        for width in WIDTHS:
            for height in HEIGHTS:
                size = {"width": width, "height": height, "mines": width * height // 6}
                client.post("/new", preset="custom", no_guess="on", **size)
                client.post("/reveal", cell=0)
    figure("memory after every custom size", memory_mb(server), "MB", most=MOST_MB)


def stalled_clients(server: Server) -> None:
    """Each asks twice for the engine's largest file, and reads nothing."""
    process = psutil.Process(server.process.pid)
    with ExitStack() as stack:
        player = stack.enter_context(closing(Client(server)))
        health = player.send(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        version = health.head.partition(b"Game-Version: ")[2].split()[0].decode()
        path = f"/static/{version}/vendor/pyodide/pyodide.asm.wasm"
        began = perf_counter()
        for _ in range(STALLED_CLIENTS):
            stalled = stack.enter_context(closing(Client(server)))
            stalled.socket.sendall(2 * f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        times: list[float] = []
        # The listener and the player are the two sockets that stay.
        while not times or len(process.net_connections()) > 2:
            times.append(timed_ms(player.post, "/flag", cell=0))
            sleep(1 / MOVES_PER_SECOND)
            if perf_counter() - began > 2 * PATIENCE_S:
                break
    name = f"{STALLED_CLIENTS} stalled clients"
    figure(f"{name}, all dropped after", perf_counter() - began, "s", most=PATIENCE_S + 5)
    figure(f"move beside {name}, median", median(times), "ms")
    figure(f"move beside {name}, worst", max(times), "ms", most=500)
