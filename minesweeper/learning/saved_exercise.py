"""An exercise as text. Its page holds that, and sends it with each move: there is no cookie."""

import re

from minesweeper.learning import puzzle_code, score
from minesweeper.learning.exercise import SLIPS, Event, Exercise, Kind, Question
from minesweeper.learning.lessons import Lesson
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import has
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _

_FIELDS = re.compile(
    r"([a-z]+)\.([\w-]+)\.([\w-]+)\.([\w-]+)\.([a-z-]+)\.(\d{1,4})\.([01])"
    r"\.([0-9a-f]{16})\.(\d{1,9})\.([\w~-]+)\.(\d{1,10})",
    re.ASCII,
)


def encode(exercise: Exercise) -> str:
    fields = [
        exercise.kind.value,
        exercise.topic.value,
        puzzle_code.encode(exercise.puzzle),
        puzzle_code.encode(exercise.earlier),
        exercise.event.value,
        exercise.cell,
        int(exercise.is_missed),
        exercise.id,
        exercise.revision,
        score.encode(exercise.so_far),
        exercise.elapsed_ms,
    ]
    return ".".join(map(str, fields))


def decode(text: str) -> Exercise:
    try:
        return _read(text)
    except ValueError:
        raise InvalidInputError(_("The exercise is damaged or incomplete.")) from None


def _read(text: str) -> Exercise:
    if not (fields := _FIELDS.fullmatch(text)):
        raise ValueError
    kind, topic, puzzle, earlier, event, cell, is_missed, *rest = fields.groups()
    exercise_id, revision, so_far, elapsed_ms = rest
    exercise = Exercise(
        kind=Kind(kind),
        topic=_topic(Kind(kind), topic),
        puzzle=puzzle_code.decode(puzzle),
        earlier=puzzle_code.decode(earlier),
        event=Event(event),
        cell=int(cell),
        is_missed=is_missed == "1",
        id=exercise_id,
        revision=int(revision),
        so_far=score.decode(so_far),
        elapsed_ms=int(elapsed_ms),
    )
    # The tutor explains the event's cell, so that must be a covered one on the same board.
    subject = exercise.earlier if exercise.event is Event.RIGHT else exercise.puzzle
    covered = subject.grid.cells & ~subject.opened & ~subject.flags
    is_explained = exercise.event in (Event.RIGHT, Event.GUESSED, *SLIPS)
    if subject.layout != exercise.puzzle.layout or (
        is_explained and not has(covered, exercise.cell)
    ):
        raise ValueError
    return exercise


def _topic(kind: Kind, name: str) -> Lesson | Pattern | Question:
    if kind is Kind.LESSON:
        return Lesson(name)
    is_question = kind in (Kind.PUZZLE, Kind.RUSH) or (kind, name) == (Kind.DRILL, "guess")
    return Question(name) if is_question else Pattern(name)
