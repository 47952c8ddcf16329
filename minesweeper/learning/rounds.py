"""A round is one exercise after another: a drill, mixed puzzles, or a rush against the clock."""

from random import Random
from typing import NamedTuple

from minesweeper.learning.drills import deal_drill
from minesweeper.learning.exercise import Exercise, Kind, Question
from minesweeper.learning.guesses import GUESS_DIFFICULTIES, deal_guess
from minesweeper.learning.lessons import Lesson
from minesweeper.learning.mixed import DIFFICULTIES, deal_mixed, deal_on
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.score import Score
from minesweeper.logic.patterns import Pattern

DRILL_LENGTH = 10
RUSH_MS = 180_000
RUSH_MISSES = 3

_RUSH_STEP = 2  # puzzles of each difficulty
_SHARE_OF_GUESSES = 0.15
_SHARE_OF_COSTLY = 0.3


class Round(NamedTuple):
    kind: Kind
    topic: Pattern | Question
    hexagonal: bool
    so_far: Score

    @classmethod
    def after(cls, exercise: Exercise) -> "Round":
        """One that is left undecided counts as a miss."""
        topic = exercise.topic
        if exercise.kind is not Kind.DRILL or isinstance(topic, Lesson):
            topic = Question.PROOF
        so_far = exercise.so_far.after(exercise.verdict == "right", exercise.elapsed_ms)
        if exercise.kind is Kind.RUSH and exercise.is_missed:
            so_far = so_far._replace(misses=(*so_far.misses, exercise.puzzle))
        return cls(exercise.kind, topic, exercise.puzzle.grid.hexagonal, so_far)

    @property
    def is_over(self) -> bool:
        if self.kind is Kind.RUSH:
            return self.so_far.missed >= RUSH_MISSES or self.so_far.ms >= RUSH_MS
        return self.kind is Kind.DRILL and self.so_far.asked >= DRILL_LENGTH

    def deal(self, own: int, costly: Pattern | Question | None, random: Random) -> Puzzle:
        """`own` is the player's difficulty, and `costly` what they most need to practise."""
        if self.kind is Kind.DRILL:
            return self._on(self.topic, random)
        if self.kind is Kind.RUSH:
            difficulty = min(1 + self.so_far.asked // _RUSH_STEP, DIFFICULTIES[-1])
            return deal_mixed(difficulty, self.hexagonal, random)
        is_other_grids = isinstance(costly, Pattern) and not costly.occurs_on(self.hexagonal)
        may_lean = not (is_other_grids or self.so_far.difficulty)
        if costly and may_lean and random.random() < _SHARE_OF_COSTLY:
            return self._on(costly, random)
        difficulty = self.so_far.difficulty or own
        if difficulty in GUESS_DIFFICULTIES and random.random() < _SHARE_OF_GUESSES:
            return deal_guess(self.hexagonal, random, difficulty)
        return deal_mixed(difficulty, self.hexagonal, random)

    def exercise(self, puzzle: Puzzle) -> Exercise:
        topic = self.topic
        if self.kind is Kind.PUZZLE and not puzzle.certain():
            topic = Question.GUESS
        return Exercise(self.kind, topic, puzzle, puzzle, so_far=self.so_far)

    def _on(self, topic: Pattern | Question, random: Random) -> Puzzle:
        if isinstance(topic, Question):
            return deal_guess(self.hexagonal, random)
        deal = deal_drill if self.kind is Kind.DRILL else deal_on
        return deal(topic, topic.is_shown_on_hex(self.hexagonal), random)
