"""The few words of the first lessons, and the pictures in the contents and in Help."""

from typing import NamedTuple

from minesweeper.learning.lessons import Lesson, book_puzzle
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.setup import Setup
from minesweeper.translations import _
from minesweeper.web.presenters import board, patterns, proof_marks

# The gesture that a lesson shows, as templates/learn/control.html names it.
CONTROLS = {
    Lesson.NUMBERS: "open",
    Lesson.FLAGS: "flag",
    Lesson.FINISHED_NUMBERS: "open",
    Lesson.CHORDS: "chord",
}


class Picture(NamedTuple):
    setup: Setup
    rows: list[list[board.Cell]]


class Entry(NamedTuple):
    key: str
    name: str
    picture: Picture


def title(lesson: Lesson) -> str:
    return {
        Lesson.NUMBERS: _("Numbers"),
        Lesson.FLAGS: _("Flags"),
        Lesson.FINISHED_NUMBERS: _("Finished numbers"),
        Lesson.CHORDS: _("Chords"),
        Lesson.WHOLE_BOARD: _("A whole board"),
        Lesson.FIRST_PAIR: _("A first pair"),
    }[lesson]


def task(lesson: Lesson) -> str:
    return {
        Lesson.NUMBERS: _("A number counts the mines that touch it. Open the safe cells."),
        Lesson.FLAGS: _("Only one place for a mine? Flag it."),
        Lesson.FINISHED_NUMBERS: _("This 1 has its mine. Open its other cells."),
        Lesson.CHORDS: _("A finished number opens them all at once."),
        Lesson.WHOLE_BOARD: _("Open every safe cell to win."),
        Lesson.FIRST_PAIR: _("Two 1s share one mine. Which cell is safe?"),
    }[lesson]


def contents() -> tuple[dict[str, str], list[Entry]]:
    """The lessons' titles by key, and the pattern book."""
    book = [
        Entry(pattern.value, patterns.name(pattern), _solved(book_puzzle(pattern)))
        for pattern in Pattern
    ]
    return {lesson.value: title(lesson) for lesson in Lesson}, book


def picture(drawing: str) -> Picture:
    """For a template that draws its own, as `Puzzle.drawn` reads it."""
    return _solved(Puzzle.drawn(drawing))


def _solved(puzzle: Puzzle) -> Picture:
    layout = puzzle.layout
    marks = proof_marks.found(puzzle.goal & layout.safe, puzzle.goal & layout.mines)
    return Picture(puzzle.game.setup, board.rows(puzzle.game, marks))
