"""All that there is to learn."""

from typing import NamedTuple

from minesweeper.learning.book import book_puzzle
from minesweeper.learning.lessons import Lesson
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


def learn_contents() -> Contents:
    book = [
        BookEntry(pattern.value, patterns.name(pattern), pictures.solved(book_puzzle(pattern)))
        for pattern in Pattern
    ]
    return Contents({lesson.value: lessons.title(lesson) for lesson in Lesson}, book)
