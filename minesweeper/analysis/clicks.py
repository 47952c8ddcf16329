"""Where the clicks went: which were effective, which flags served, and which chords were missed."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from minesweeper.analysis.pace import clock_readings
from minesweeper.analysis.reasons import Sight
from minesweeper.formats.recording import Recording
from minesweeper.rules.cells import Cells, each, has, only
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from minesweeper.rules.position import Position


class MissedChord(NamedTuple):
    step: int
    number: int  # the cell to chord
    flags: Cells  # that it would have needed first
    revealed: Cells  # that the player opened with a click each, from this step on

    @property
    def saving(self) -> int:
        return self.revealed.bit_count() - self.flags.bit_count() - 1


def useful_clicks(game: Game) -> int:
    """Those that changed the board. The first is not among the moves."""
    return 1 + game.folded + len(game.moves)


def all_clicks(recording: Recording) -> int:
    """Only the page can count them. Without its count, it is the moves and the idle clicks."""
    return max(recording.clicks, useful_clicks(recording.game) + len(recording.idle_clicks))


def effective_clicks(game: Game) -> int:
    """As other programs count them: those that opened safe cells, and each mine's first flag."""
    mines = game.layout.mines
    flagged = safe_clicks = 0
    for before, after in _changes(game):
        flagged |= after.flags & ~before.flags & mines
        safe_clicks += bool(after.opened & ~before.opened & ~mines)
    first_click = not game.origin.opened & mines
    return first_click + safe_clicks + flagged.bit_count()


def unused_flags(game: Game) -> list[int]:
    """The steps at which a flag was placed that no chord went on to use."""
    placed_at: dict[int, int] = {}
    unused = set()
    for step, (move, (before, after)) in enumerate(zip(game.moves, _changes(game), strict=True)):
        if after.flags & ~before.flags:
            placed_at[move.cell] = step
            unused.add(step)
        elif move.action is Action.CHORD:
            for cell in each(game.grid.neighbours(move.cell) & before.flags):
                unused.discard(placed_at.get(cell, -1))
    return sorted(unused)


def is_fruitless(opened: Cells, layout: Layout) -> bool:
    """Whether a move opened only the rim of an opening, which is no 3BV of its own."""
    rims = layout.safe & ~layout.zeros & ~layout.lone_numbers
    return bool(opened) and not opened & ~rims


def fruitless_steps(game: Game) -> list[int]:
    opened = (after.opened & ~before.opened for before, after in _changes(game))
    return [step for step, cells in enumerate(opened) if is_fruitless(cells, game.layout)]


def idle_steps(recording: Recording) -> list[int]:
    """The step of each idle click, or -1 if that was folded away. The last step has none."""
    readings = clock_readings(recording.game)[:-1]
    return [bisect_right(readings, click.ms) - 1 for click in recording.idle_clicks]


def missed_chords(game: Game) -> Iterator[MissedChord]:
    """Each has reveals of its own to replace, so their savings add up."""
    layout = game.layout
    reveals = sum(only(move.cell) for move in game.moves if move.action is Action.REVEAL)
    reveals &= layout.safe
    for step, (move, position) in enumerate(
        zip(game.moves, game.positions(game.moves), strict=False)
    ):
        if move.action is not Action.REVEAL or not has(reveals, move.cell):
            continue
        options = []
        for number in each(layout.grid.neighbours(move.cell) & position.opened):
            around = layout.grid.neighbours(number)
            chord = MissedChord(
                step, number, around & layout.mines & ~position.flags, around & reveals
            )
            if chord.saving > 0 and _is_plain(chord, position, layout):
                options.append(chord)
        if options:
            best = max(options, key=lambda chord: chord.saving)
            reveals &= ~best.revealed
            yield best
        reveals &= ~only(move.cell)


def _is_plain(chord: MissedChord, position: Position, layout: Layout) -> bool:
    """No wrong flag is in its way, and single numbers nearby prove the flags that it lacks."""
    if layout.grid.neighbours(chord.number) & position.flags & layout.safe:
        return False
    sight = Sight(layout, position, known=position.flags & layout.mines)
    return not chord.flags & ~sight.plain_cells(chord.number)


def _changes(game: Game) -> Iterator[tuple[Position, Position]]:
    return pairwise(game.positions(game.moves))
