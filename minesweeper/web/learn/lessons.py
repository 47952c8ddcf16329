"""The few words of the first lessons."""

from minesweeper.learning.lessons import Lesson
from minesweeper.translations import _

# The gesture that a lesson shows, as templates/learn/control.html names it.
CONTROLS = {
    Lesson.NUMBERS: "open",
    Lesson.FLAGS: "flag",
    Lesson.FINISHED_NUMBERS: "open",
    Lesson.CHORDS: "chord",
}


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
        Lesson.NUMBERS: _("A number counts the mines that touch it. Open the cell with the tick."),
        Lesson.FLAGS: _("Only one place for a mine? Flag it."),
        Lesson.FINISHED_NUMBERS: _("A 1 with its flag is finished. The rest is safe to open."),
        Lesson.CHORDS: _("A finished number opens them all at once."),
        Lesson.WHOLE_BOARD: _("Open every safe cell to win."),
        Lesson.FIRST_PAIR: _("Two 1s share one mine. Which cell is safe?"),
    }[lesson]
