"""All that there is to learn."""

from typing import NamedTuple

from minesweeper.learning.book import book_puzzle
from minesweeper.learning.lessons import Lesson
from minesweeper.learning.mixed import DIFFICULTIES
from minesweeper.logic.patterns import Pattern
from minesweeper.web.coach import patterns
from minesweeper.web.learn import lessons, pictures


class BookEntry(NamedTuple):
    key: str
    name: str
    picture: pictures.Picture


class Contents(NamedTuple):
    lessons: dict[str, str]  # titles, by key
    book: list[BookEntry]
    grid: str | None  # as an address has it
    difficulties: range


def learn_contents(hexagonal: bool) -> Contents:
    book = [
        BookEntry(one.value, patterns.name(one), pictures.solved(book_puzzle(one, hexagonal)))
        for one in Pattern
        if one.occurs_on(hexagonal)
    ]
    titles = {lesson.value: lessons.title(lesson) for lesson in Lesson}
    return Contents(titles, book, "hex" if hexagonal else None, DIFFICULTIES)
