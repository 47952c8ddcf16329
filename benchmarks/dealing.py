"""No-guess dealing, beside Simon Tatham's Mines and ms_toollib."""

import shutil
import subprocess
from random import Random
from statistics import mean

import ms_toollib

from benchmarks.report import figure, timed_ms
from minesweeper.dealing.deal import deal
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Setup

DEALS = 200
TATHAM = shutil.which("sgt-mines") or shutil.which("/usr/games/sgt-mines")
RACES = [(30, 16, 99), (30, 16, 170), (50, 40, 500)]
OTHERS = [(9, 9, 10), (16, 16, 40), (9, 9, 35), (9, 18, 36)]
# Denser than this, ms_toollib takes minutes.
TOOLLIB_DENSITY = 0.21


def run() -> None:
    for width, height, mines in RACES + OTHERS:
        name = f"{width}x{height}/{mines}"
        ours = report(name, our_times(Setup(Grid(width, height), mines, no_guess=True)))
        peers = []
        if TATHAM:
            peers.append(tatham(name, f"{width}x{height}n{mines}"))
        if mines <= TOOLLIB_DENSITY * width * height:
            peers.append(report(f"{name} ms_toollib", toollib_times(width, height, mines)))
        if peers and (width, height, mines) in RACES:
            figure(f"{name} speed against the faster peer", min(peers) / ours, "x", least=1.5)
    for name, shape in {"hex": (True, False), "wrap": (False, True), "both": (True, True)}.items():
        report(f"Expert, {name}", our_times(Setup.named("expert", *shape, no_guess=True)))


def report(name: str, times: list[float]) -> float:
    figure(f"{name} mean", mean(times), "ms")
    figure(f"{name} worst", max(times), "ms")
    return mean(times)


def our_times(setup: Setup) -> list[float]:
    random = Random(1)

    def deal_one() -> None:
        if not deal(setup, random.randrange(setup.grid.size), random).proven:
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
