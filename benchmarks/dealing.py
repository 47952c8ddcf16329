"""No-guess dealing, beside Simon Tatham's Mines and ms_toollib."""

import shutil
import subprocess
from dataclasses import replace
from math import dist, inf
from random import Random
from statistics import mean

import ms_toollib

from benchmarks.report import figure, timed_ms
from minesweeper.dealing.by_level import deal_by_level
from minesweeper.dealing.deal import deal
from minesweeper.rules.cells import has
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Level, Mode, Setup

DEALS = 200
TATHAM = shutil.which("sgt-mines") or shutil.which("/usr/games/sgt-mines")
RACES = [(30, 16, 99), (30, 16, 170), (50, 40, 500)]
OTHERS = [(9, 9, 10), (16, 16, 40), (9, 9, 35), (9, 18, 36)]
# Denser than this, ms_toollib takes minutes.
TOOLLIB_DENSITY = 0.21
EXPERT_GRIDS = {
    "Expert": Setup.named("expert", mode=Mode.NO_GUESS),
    "Expert, hex": Setup.named("expert", hexagonal=True, mode=Mode.NO_GUESS),
    "Expert, wrapped": Setup.named("expert", wrap=True, mode=Mode.NO_GUESS),
    "Expert, both": Setup.named("expert", hexagonal=True, wrap=True, mode=Mode.NO_GUESS),
}


def run() -> None:
    beside_the_peers()
    levels()
    evenness(Setup(Grid(30, 16), 170, mode=Mode.NO_GUESS))
    evenness(Setup(Grid(9, 9), 35, mode=Mode.NO_GUESS))


def beside_the_peers() -> None:
    for width, height, mines in RACES + OTHERS:
        name = f"{width}x{height}/{mines}"
        ours = mean_and_worst(
            name, our_times(Setup(Grid(width, height), mines, mode=Mode.NO_GUESS))
        )
        peers = []
        if TATHAM:
            peers.append(tatham(name, f"{width}x{height}n{mines}"))
        if mines <= TOOLLIB_DENSITY * width * height:
            peers.append(mean_and_worst(f"{name} ms_toollib", toollib_times(width, height, mines)))
        if peers and (width, height, mines) in RACES:
            figure(f"{name} speed against the faster peer", min(peers) / ours, "x", least=1.5)


def levels() -> None:
    for name, setup in EXPERT_GRIDS.items():
        mean_and_worst(f"{name}, any level,", our_times(setup))
        for level in Level:
            mean_and_worst(
                f"{name}, {level.value},", our_times(replace(setup, level=level)), most=100
            )
    slowest = replace(
        Setup.named("beginner", hexagonal=True, mode=Mode.NO_GUESS), level=Level.MEDIUM
    )
    mean_and_worst("Beginner, hex, medium,", our_times(slowest))
    mean_and_worst(
        "30x20/130, hard,",
        our_times(Setup(Grid(30, 20), 130, mode=Mode.NO_GUESS, level=Level.HARD)),
    )


def evenness(setup: Setup) -> None:
    """The share of mines in each quarter of the cells, by distance from the first click."""
    grid, random = setup.grid, Random(1)
    quarters: list[list[bool]] = [[], [], [], []]
    for _ in range(DEALS):
        start = random.randrange(grid.size)
        mines = deal(setup, start, random).layout.mines
        origin = divmod(start, grid.width)
        by_distance = sorted((dist(divmod(c, grid.width), origin), c) for c in range(grid.size))
        for rank, (_, cell) in enumerate(by_distance):
            quarters[4 * rank // grid.size].append(has(mines, cell))
    for name, cells in zip(["nearest", "second", "third", "farthest"], quarters, strict=True):
        board = f"{grid.width}x{grid.height}/{setup.mine_count}"
        figure(f"{board} mines in the {name} quarter", 100 * mean(cells), "%")


def mean_and_worst(name: str, times: list[float], most: float = inf) -> float:
    """Print both, and return the mean."""
    figure(f"{name} mean", mean(times), "ms", most=most)
    figure(f"{name} worst", max(times), "ms")
    return mean(times)


def our_times(setup: Setup) -> list[float]:
    random = Random(1)

    def deal_one() -> None:
        start = random.randrange(setup.grid.size)
        if setup.level:
            is_found = deal_by_level(setup, start, random).level is setup.level
        else:
            is_found = deal(setup, start, random).proven
        if not is_found:
            raise SystemExit(f"No board was found for {setup}")

    return [timed_ms(deal_one) for _ in range(DEALS)]


def toollib_times(width: int, height: int, mines: int) -> list[float]:
    random = Random(1)
    clicks = [(random.randrange(height), random.randrange(width)) for _ in range(DEALS)]
    return [timed_ms(ms_toollib.laymine_solvable, height, width, mines, *click) for click in clicks]


def tatham(name: str, parameters: str) -> float:
    """The mean is of one batch, less the program's start. The worst is by its own timer."""

    def generate(count: int, *options: str) -> str:
        command = [str(TATHAM), *options, "--generate", str(count), parameters]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    start_ms = min(timed_ms(generate, 1) for _ in range(5))
    mean_ms = (timed_ms(generate, DEALS + 1) - start_ms) / DEALS
    lines = generate(DEALS, "--time-generation").splitlines()
    worst_s = max(float(line.rpartition(": ")[2]) for line in lines if ": " in line)
    figure(f"{name} sgt-mines mean", mean_ms, "ms")
    figure(f"{name} sgt-mines worst", 1000 * worst_s, "ms")
    return mean_ms
