"""A player's go at a puzzle. The real rules play each move, but only a proven one stands."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from secrets import token_hex

from minesweeper.learning.book import book_puzzle
from minesweeper.learning.lessons import Lesson, lesson_puzzle
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.score import Score
from minesweeper.learning.transforms import other_orientations
from minesweeper.logic.patterns import Pattern
from minesweeper.play.commands import Command, carry_out
from minesweeper.rules.cells import Cells, first, has, only
from minesweeper.rules.game import NoFlagLeftError
from minesweeper.rules.moves import Action, Move


class Kind(Enum):
    LESSON = "lesson"
    BOOK = "pattern"
    DRILL = "drill"
    MISTAKE = "mistake"
    PUZZLE = "puzzle"
    RUSH = "rush"

    @property
    def is_in_round(self) -> bool:
        return self in (Kind.DRILL, Kind.PUZZLE, Kind.RUSH)


class Question(Enum):
    """The topic of an exercise that names no pattern. One cell answers it."""

    PROOF = "proof"  # any that can be proven
    GUESS = "guess"  # the best, where none can be


class Event(Enum):
    """What happened last."""

    NOTHING = "nothing"
    RIGHT = "right"
    WRONG = "wrong"  # the opposite could be proven
    OPENED_BY_GUESS = "opened-by-guess"
    FLAGGED_BY_GUESS = "flagged-by-guess"
    UNFLAGGED = "unflagged"  # every flag here is proven, so none comes off
    NOT_CHORDED = "not-chorded"  # in the lesson on chords
    GUESSED = "guessed"  # well or badly, where that was the question
    NOT_OPENED = "not-opened"  # a flag, where a guess was the question
    # The three stages of a hint.
    NUDGED = "nudged"
    NAMED = "named"
    TOLD = "told"


_NEXT_HINT = {Event.NUDGED: Event.NAMED, Event.NAMED: Event.TOLD, Event.TOLD: Event.TOLD}
SLIPS = (Event.WRONG, Event.OPENED_BY_GUESS, Event.FLAGGED_BY_GUESS)


@dataclass(frozen=True)
class Exercise:
    kind: Kind
    topic: Lesson | Pattern | Question
    puzzle: Puzzle
    earlier: Puzzle  # as it was before the last right move, which is explained in it
    event: Event = Event.NOTHING
    cell: int = 0  # of that event
    is_missed: bool = False  # there has been a slip, a hint or an analysis
    id: str = field(default_factory=lambda: token_hex(8))
    revision: int = 1  # rises with each move that stands, and each hint
    so_far: Score = field(default_factory=Score)  # before this one
    elapsed_ms: int = 0  # at the last move

    @classmethod
    def lesson(cls, lesson: Lesson) -> "Exercise":
        return cls._on(Kind.LESSON, lesson, lesson_puzzle(lesson))

    @classmethod
    def book(cls, pattern: Pattern, hexagonal: bool = False) -> "Exercise":
        return cls._on(Kind.BOOK, pattern, book_puzzle(pattern, hexagonal))

    @classmethod
    def mistake(cls, pattern: Pattern, puzzle: Puzzle, times_seen: int) -> "Exercise":
        """It is rotated another way each time, so that it cannot be learnt by sight."""
        others = other_orientations(puzzle)
        return cls._on(Kind.MISTAKE, pattern, others[times_seen % len(others)])

    @classmethod
    def _on(cls, kind: Kind, topic: Lesson | Pattern, puzzle: Puzzle) -> "Exercise":
        return cls(kind, topic, puzzle, puzzle)

    @property
    def is_solved(self) -> bool:
        return self.event is Event.GUESSED or not self.puzzle.remaining

    @property
    def is_over(self) -> bool:
        """A rush gives no second try."""
        return self.is_solved or (self.kind is Kind.RUSH and self.is_missed)

    @property
    def takes_help(self) -> bool:
        return not (self.is_over or self.kind is Kind.RUSH or self.topic is Question.GUESS)

    @property
    def verdict(self) -> str | None:
        """It is missed at its first slip or hint, even if it is then solved or skipped."""
        if self.is_missed:
            return "missed"
        return "right" if self.is_solved else None

    def hinted(self) -> "Exercise":
        """A drill's hint goes through all three stages, and a lesson's gives the answer at once.

        A mistake shows where to look without being asked, so its hint starts at the second.
        """
        if not self.takes_help:
            return self
        first_stage = {
            Kind.DRILL: Event.NUDGED,
            Kind.PUZZLE: Event.NUDGED,
            Kind.MISTAKE: Event.NAMED,
        }
        event = _NEXT_HINT.get(self.event) or first_stage.get(self.kind, Event.TOLD)
        return replace(self, event=event, is_missed=True, revision=self.revision + 1)

    def analysed(self) -> "Exercise":
        """The analysis board shows the answer, so it costs what a hint does."""
        if self.is_solved:
            return self
        return replace(self, is_missed=True, revision=self.revision + 1)

    def after(self, commands: Iterable[Command], elapsed_ms: int = 0) -> "Exercise":
        """Those that follow a refused one are dropped, so that its reason is seen."""
        exercise = self
        for command in commands:
            if judged := exercise._judged(command):
                exercise = replace(judged, elapsed_ms=elapsed_ms)
                if judged.event is not Event.RIGHT:
                    break
        return exercise

    def _judged(self, command: Command) -> "Exercise | None":
        """None if the command does nothing."""
        if self.is_over:
            return None
        puzzle = self.puzzle
        try:
            played = carry_out(replace(command, question_marks=False), puzzle.game, 0)
        except NoFlagLeftError:  # every mine has its flag
            return self._refused(Event.WRONG, command.cell)
        if not played.moves:
            return None
        if self.topic is Question.GUESS:
            return self._guessed(next(iter(played.moves)))
        certain = puzzle.certain()
        for move in played.moves:
            if fault := self._fault_in(move, certain):
                return self._refused(fault, move.cell)
        opened, flags, _questions = played.position
        *_earlier, last = played.moves
        touched = self._touched(last)
        cell = first(touched & puzzle.goal or touched)
        goal = only(cell) if self.topic is Question.PROOF else puzzle.goal
        return replace(
            self,
            puzzle=puzzle._replace(opened=opened, flags=flags, goal=goal),
            # Once a 1-2-1's mines are flagged, a finished number proves its safe cell. To explain
            # that cell as a 1-2-1 all the same, the older position stays if it proves the cell.
            earlier=self.earlier if has(self.earlier.certain(), cell) else puzzle,
            event=Event.RIGHT,
            cell=cell,
            revision=self.revision + 1,
        )

    def _guessed(self, move: Move) -> "Exercise":
        """The choice is judged, and not its luck, so the cell stays covered."""
        if move.action is not Action.REVEAL:
            return self._refused(Event.NOT_OPENED, move.cell)
        is_missed = self.is_missed or not has(self.puzzle.goal, move.cell)
        return replace(
            self,
            event=Event.GUESSED,
            cell=move.cell,
            is_missed=is_missed,
            revision=self.revision + 1,
        )

    def _fault_in(self, move: Move, certain: Cells) -> Event | None:
        if move.action is Action.CHORD:  # it trusts only proven flags
            return None
        opens = move.action.opens
        if has(self.puzzle.flags, move.cell):
            return Event.UNFLAGGED
        if not has(certain, move.cell):
            return Event.OPENED_BY_GUESS if opens else Event.FLAGGED_BY_GUESS
        if has(self.puzzle.layout.mines, move.cell) == opens:
            return Event.WRONG
        return Event.NOT_CHORDED if opens and self.topic is Lesson.CHORDS else None

    def _touched(self, move: Move) -> Cells:
        targets = self.puzzle.game.position.targets
        return targets(move, self.puzzle.layout) if move.action.opens else only(move.cell)

    def _refused(self, event: Event, cell: int) -> "Exercise":
        return replace(self, event=event, cell=cell, is_missed=self.is_missed or event in SLIPS)
