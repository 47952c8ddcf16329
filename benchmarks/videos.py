"""Other programs' recordings: their figures beside ms_toollib's, and the time to read them.

The real files are not in the repository, so that part is skipped without them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import ms_toollib

from benchmarks.report import figure, timed_ms
from minesweeper.formats import loading
from minesweeper.formats.recording import Recording
from minesweeper.formats.videos.video import Event, Mouse
from minesweeper.rules.cells import Cells, cells_of, each, only
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action, Move
from minesweeper.rules.position import Position
from tests import videos

FOLDER = Path(__file__).parents[2] / "shared/replays"
GAMES = 1000
EXPERT = (30, 16, 99)
SHAPES = [(8, 8, 10), (8, 8, 10), (16, 16, 40), EXPERT, (9, 9, 3), (32, 6, 25)]
FORMATS: list[tuple[str, dict[str, int]]] = [
    *[(".avf", {})] * 3,
    *[(".rmv", {"version": version}) for version in (1, 2, 2)],
    *[(".evf", {"version": version}) for version in range(5)],
]
TOOLLIB: dict[str, Any] = {
    ".avf": ms_toollib.AvfVideo,
    ".rmv": ms_toollib.RmvVideo,
    ".evf": ms_toollib.EvfVideo,
}
# The last two chord twice while one button stays down.
CHORDS = ["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr"]
CHORDS += ["rc lc lr lc lr rr", "lc rc rr rc rr lr"]
LABELS = ["result", "time", "3BV solved", "clicks"]


class Figures(NamedTuple):
    result: bool
    time: int
    solved: int
    clicks: int


def run() -> None:
    real = [
        (path.read_bytes(), path.suffix) for kind in TOOLLIB for path in FOLDER.glob(f"*{kind}")
    ]
    if real:
        compare(real, "real files")
    else:
        print(f"  Skipped: there are no real recordings in {FOLDER}.")
    compare([sloppy_file(seed) for seed in range(GAMES)], "sloppy games")
    time_reading()


def compare(files: Sequence[tuple[bytes, str]], name: str) -> None:
    differing, recounted = Counter[str](), 0
    for data, kind in files:
        recording = loading.read(data, f"game{kind}")
        assert isinstance(recording, Recording)
        ours, theirs = our_figures(recording), toollib_figures(data, kind)
        if theirs.solved > ours.solved and flag_split_an_opening(recording.game):
            recounted += 1
            theirs = theirs._replace(solved=ours.solved)
        differing.update(label for label, a, b in zip(LABELS, ours, theirs, strict=True) if a != b)
    for label in LABELS:
        figure(f"{label} unlike ms_toollib's, of {len(files)} {name}", differing[label], "", most=0)
    figure("left out: games in which it counts a split opening again", recounted, "")


def flag_split_an_opening(game: Game) -> bool:
    """ms_toollib then counts the opening for each part, and can solve more 3BV than there is."""
    zeros = game.layout.zeros
    positions = game.positions(game.moves)
    return any(game.grid.reach(opened & zeros) & zeros & flags for opened, flags, _ in positions)


def our_figures(recording: Recording) -> Figures:
    game = recording.game
    solved = game.layout.three_bv(game.position.opened)
    return Figures(game.status is Status.WON, game.elapsed_ms, solved, recording.clicks)


def toollib_figures(data: bytes, kind: str) -> Figures:
    video = TOOLLIB[kind](raw_data=list(data))
    video.parse()
    video.analyse()
    video.current_time = 1e9  # Its figures are those of the moment that it is showing.
    return Figures(video.is_completed, video.rtime_ms, video.bbbv_solved, video.cl)


def time_reading() -> None:
    layout, events = next(
        game for seed in count() if len((game := sloppy_game(Random(seed), EXPERT))[1]) > 1000
    )
    for kind, options in [*((kind, {}) for kind in videos.WRITERS), (".evf", {"version": 4})]:
        write, name = videos.WRITERS[kind], f"{kind} 4" if options else kind
        # A real game has about 10,000 events, nearly all of them movement.
        usual = write(layout, with_movement(events, 10_000), **options)
        ms = timed_ms(loading.read, usual, f"game{kind}")
        figure(f"reading Expert as {name}, {len(usual) // 1000} kB", ms, "ms", most=1000)
        fitting = int(0.98 * 10_000 * loading.MAX_FILE_BYTES / len(usual))
        largest = write(layout, with_movement(events, fitting), **options)
        ms = timed_ms(loading.read, largest, f"game{kind}")
        figure(f"reading Expert as {name}, {len(largest) // 1000} kB", ms, "ms", most=1000)


def with_movement(events: Sequence[Event], total: int) -> list[Event]:
    share, extra = divmod(total, len(events))
    return [
        step
        for index, event in enumerate(events)
        for step in [event._replace(mouse=Mouse.MOVE)] * (share - (index >= extra)) + [event]
    ]


def sloppy_file(seed: int) -> tuple[bytes, str]:
    random = Random(seed)
    kind, options = random.choice(FORMATS)
    return videos.WRITERS[kind](*sloppy_game(random, random.choice(SHAPES)), **options), kind


def sloppy_game(random: Random, shape: tuple[int, int, int]) -> tuple[Layout, list[Event]]:
    width, height, mine_count = shape
    grid = Grid(width, height)
    start, *mines = random.sample(range(grid.size), mine_count + 1)
    layout = Layout(grid, cells_of(mines))
    events, ms = [], 0
    for names, cell in Player(layout, random).gestures(start):
        for name in names.split():
            # ms_toollib knows one place beside the board, just beyond its last corner.
            row, column = (height, width) if cell is None else divmod(cell, width)
            x, y = (videos.CELL_PX * at + random.randrange(videos.CELL_PX) for at in (column, row))
            events.append(Event(ms, Mouse(name), x, y))
            if ms or (name, cell) == ("lr", start):
                ms += 10 * random.randint(1, 30)
    return layout, events


class Player:
    """It knows where the mines are, but wastes clicks, flags wrongly, slips, and may give up."""

    def __init__(self, layout: Layout, random: Random) -> None:
        self.layout, self.random, self.position = layout, random, Position()

    def gestures(self, start: int) -> Iterator[tuple[str, int | None]]:
        """Each is some events, and their cell unless they are beside the board."""
        layout, random = self.layout, self.random
        for _ in range(random.choice([0, 0, 0, 1, 3, layout.mines.bit_count() + 2])):
            yield self.flag(self.any_of(layout.grid.cells ^ only(start)))
        yield self.play("lc lr", Action.REVEAL, start)
        sloppiness = random.choice([0.02, 0.1, 0.3])
        for _ in range(random.choice([10, 60, 2000, 2000])):
            if self.position.opened == layout.safe or self.position.opened & layout.mines:
                return
            yield self.slip() if random.random() < sloppiness else self.advance()

    def advance(self) -> tuple[str, int]:
        layout, (opened, flags, _questions) = self.layout, self.position
        left = layout.safe & ~opened
        cell = self.any_of(left & layout.grid.reach(opened) or left)
        if only(cell) & flags:
            return self.flag(cell)
        numbers = layout.grid.neighbours(cell) & opened
        if not numbers or self.random.random() < 0.4:
            return self.play("lc lr", Action.REVEAL, cell)
        number = self.any_of(numbers)
        if unflagged := layout.grid.neighbours(number) & layout.mines & ~flags:
            return self.flag(self.any_of(unflagged))
        return self.play(self.random.choice([*CHORDS, "mc mr"]), Action.CHORD, number)

    def slip(self) -> tuple[str, int | None]:
        layout, random, opened = self.layout, self.random, self.position.opened
        anywhere, chord = self.any_of(layout.grid.cells), random.choice(CHORDS)
        match random.randrange(6):
            case 0:
                return random.choice(["lc lr", "rc rr", chord]), None
            case 1:
                return self.flag(anywhere)
            case 2:
                return self.play(chord, Action.CHORD, self.any_of(opened))
            case 3:
                if chord.startswith("rc"):
                    self.flag(anywhere)
                return self.play(chord, Action.CHORD, anywhere)
            case 4:
                return self.play("lc lr", Action.REVEAL, self.any_of(opened | self.position.flags))
        return self.play("lc lr", Action.REVEAL, anywhere)

    def flag(self, cell: int) -> tuple[str, int]:
        return self.play("rc rr", Action.FLAG, cell)

    def play(self, names: str, action: Action, cell: int) -> tuple[str, int]:
        self.position = self.position.after(Move(action, cell), self.layout)
        return names, cell

    def any_of(self, cells: Cells) -> int:
        return self.random.choice(list(each(cells)))
