"""The boards of the first lessons. `Puzzle.drawn` gives the key."""

from enum import Enum

from minesweeper.learning.puzzle import Puzzle


class Lesson(Enum):
    """In order. Browsers file a player's progress by these values."""

    NUMBERS = "numbers"
    FLAGS = "flags"
    FINISHED_NUMBERS = "finished-numbers"
    CHORDS = "chords"
    WHOLE_BOARD = "whole-board"
    FIRST_PAIR = "first-pair"


_LESSONS = {
    Lesson.NUMBERS: """
        ooooo
        ooooo
        oo*s*
        oos..
        oo*.*
    """,
    Lesson.FLAGS: """
        ooooo
        oMooo
        ooooo
        oooMM
        ooo..
    """,
    Lesson.FINISHED_NUMBERS: """
        ooooo
        ooooo
        sFooo
        .sooo
        **ooo
    """,
    Lesson.CHORDS: """
        ooo*.
        ooos*
        oFos.
        *sss.
        ...*.
    """,
    Lesson.WHOLE_BOARD: """
        ooooo
        ooooo
        *ooo*
        sooos
        ss*ss
    """,
    Lesson.FIRST_PAIR: """
        ..*..
        *.s*.
        ooooo
        ooooo
        ooooo
    """,
}


def lesson_puzzle(lesson: Lesson) -> Puzzle:
    return Puzzle.drawn(_LESSONS[lesson])
