"""The game from start to end: the chart under the board, and the film that the page plays."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from minesweeper.analysis import pace
from minesweeper.analysis.pace import Pause
from minesweeper.logic.review import Appraisal, Grade
from minesweeper.rules.game import Game
from minesweeper.translations import _
from minesweeper.web.board import display

_TICKS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)
_MOST_TICKS = 5
_TICK_MARGIN = 6  # in percent; a label that is nearer to either end could stick out of the window


class Frame(NamedTuple):
    """One move of the film."""

    ms: int
    cell: int
    changed: list[display.Cell]


class Marker(NamedTuple):
    step: int
    kind: str  # "pause", "guess" or "mistake"
    x: float  # in percent, from the left
    y: float = 0  # and from the top
    width: float = 0


class Timeline(NamedTuple):
    start_ms: int
    curve: str  # an SVG path, in percent
    top: int  # the 3BV that the curve reaches
    ticks: dict[float, str]  # by x
    markers: list[Marker]


def film(game: Game) -> Iterator[Frame]:
    states = (replace(game, position=position) for position in game.positions(game.moves))
    readings = pace.clock_readings(game)[1:]
    for ms, move, (before, after) in zip(readings, game.moves, pairwise(states), strict=True):
        yield Frame(ms, move.cell, list(display.cells(after, display.changed(before, after), {})))


def timeline(game: Game, pauses: list[Pause], appraisals: list[Appraisal]) -> Timeline:
    readings, solved = pace.clock_readings(game), pace.progress(game)
    start_ms, end_ms = readings[0], readings[-1]

    def x(ms: int) -> float:
        return round(100 * (ms - start_ms) / max(end_ms - start_ms, 1), 2)

    xs = [x(ms) for ms in readings]
    ys = [round(100 - 100 * count / max(solved[-1], 1), 1) for count in solved]
    markers = [
        Marker(step, "pause", xs[step], width=round(xs[step + 1] - xs[step], 2))
        for step in sorted(pause.step for pause in pauses)
    ]
    for step, appraised in enumerate(appraisals):
        if appraised.judged.grade in (Grade.FORCED, Grade.NEEDLESS):
            kind = "mistake" if appraised.is_at_fault else "guess"
            markers.append(Marker(step, kind, xs[step + 1], ys[step]))
    ticks = {x(1000 * tick): _label(tick) for tick in _ticks(start_ms, end_ms)}
    return Timeline(
        start_ms=start_ms,
        curve="M0 100" + "".join(f"H{x:g}V{y:g}" for x, y in zip(xs, ys, strict=True)) + "H100",
        top=solved[-1],
        ticks={at: ticks[at] for at in ticks if _TICK_MARGIN <= at <= 100 - _TICK_MARGIN},
        markers=markers,
    )


def _ticks(start_ms: int, end_ms: int) -> range:
    """In whole seconds."""
    span_s = (end_ms - start_ms) // 1000
    gap = next((gap for gap in _TICKS_S if span_s // gap <= _MOST_TICKS), span_s // _MOST_TICKS)
    return range((start_ms // 1000 // gap + 1) * gap, (end_ms - 1) // 1000 + 1, gap)


def _label(tick_s: int) -> str:
    return _("%(seconds)s s", seconds=tick_s)
