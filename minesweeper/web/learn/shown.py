"""A lesson or a drill, in the shape of a game, so that the same templates and scripts show it."""

from typing import NamedTuple

from flask import url_for

from minesweeper.formats.saved_game import SavedGame
from minesweeper.learning import puzzle_code, saved_exercise
from minesweeper.learning.exercise import Exercise, Kind, Question
from minesweeper.learning.lessons import Lesson
from minesweeper.learning.mistakes import mistake_from
from minesweeper.learning.mixed import difficulty_of
from minesweeper.learning.rounds import DRILL_LENGTH, RUSH_MISSES, RUSH_MS, Round
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.game import Game, Status
from minesweeper.translations import _, ngettext
from minesweeper.web.coach import patterns
from minesweeper.web.coach.advice import Advice
from minesweeper.web.game.shown import ShownGame
from minesweeper.web.learn import chances, feedback, lessons, rounds


class Link(NamedTuple):
    label: str
    url: str


class ShownExercise(ShownGame):
    def __init__(self, exercise: Exercise, page_number: int = 1) -> None:
        game_id = bytes.fromhex(exercise.id)
        saved = SavedGame(exercise.puzzle.game, game_id, exercise.revision)
        super().__init__(saved, page_number=page_number)
        self.exercise = exercise
        self.encoded = saved_exercise.encode(exercise)
        # Even a cleared board is no win: it must get no result panel, and no record.
        self.status = Status.PLAYING
        self.is_over = False
        self.elapsed_ms = exercise.elapsed_ms
        self.difficulty = _difficulty(exercise)
        self._round = Round.after(exercise)
        self._grid = "hex" if self.game.grid.hexagonal else None

    def _all_advice(self) -> Advice:
        return feedback.advice(self.exercise)

    @property
    def tools(self) -> list[str]:
        tools = ["hint", "flag-mode"] if self.exercise.takes_help else ["flag-mode"]
        return tools if self.exercise.kind in (Kind.LESSON, Kind.RUSH) else ["analyse", *tools]

    @property
    def limit_ms(self) -> int | None:
        """The time that a rush has left, as this puzzle begins."""
        return RUSH_MS - self.exercise.so_far.ms if self.exercise.kind is Kind.RUSH else None

    @property
    def title(self) -> str:
        kind, topic = self.exercise.kind, self.exercise.topic
        if isinstance(topic, Lesson):
            return lessons.title(topic)
        if kind is Kind.BOOK and isinstance(topic, Pattern):
            return patterns.name(topic)
        return _("My mistakes") if kind is Kind.MISTAKE else rounds.title(self._round)

    @property
    def introduction(self) -> str:
        return _("%(heading)s. %(task)s", heading=self.title, task=self.task)

    @property
    def linked_pattern(self) -> Pattern | None:
        """A first lesson names none, and a page of the book need not link to itself."""
        kind, pattern = self.exercise.kind, self.advice.pattern
        is_own_page = kind is Kind.BOOK and pattern is self.exercise.topic
        return None if kind is Kind.LESSON or is_own_page else pattern

    @property
    def tags(self) -> list[str]:
        topic, left = self.exercise.topic, self.exercise.puzzle.remaining.bit_count()
        if isinstance(topic, Lesson):
            number = list(Lesson).index(topic) + 1
            return [_("%(number)s of %(total)s", number=number, total=len(Lesson))]
        if isinstance(topic, Question):
            return []
        return [ngettext("%(num)s to find", "%(num)s to find", left)] if left else []

    @property
    def tally(self) -> dict[str, str]:
        """How the round stands, with this exercise once it is decided."""
        exercise = self.exercise
        so_far = self._round.so_far if exercise.verdict else exercise.so_far
        if exercise.kind is Kind.RUSH:
            return {_("Score"): str(so_far.right), _("Misses"): f"{so_far.missed}/{RUSH_MISSES}"}
        run = {_("In a row"): str(so_far.run)}
        if exercise.kind is Kind.DRILL:
            return {_("Puzzle"): f"{exercise.so_far.asked + 1}/{DRILL_LENGTH}"} | run
        return {_("Difficulty"): str(self.difficulty)} | run if self.difficulty else {}

    @property
    def for_the_device(self) -> dict[str, object]:
        """What static/js/learn/ needs of a round, by the name of the `data-` attribute."""
        exercise, this_round = self.exercise, self._round
        if not exercise.kind.is_in_round:
            return {}
        data: dict[str, object] = {
            "onward": rounds.address(this_round),
            "difficulty": self.difficulty,
        }
        if exercise.kind is Kind.RUSH:
            out_of_time = this_round._replace(so_far=exercise.so_far._replace(ms=RUSH_MS))
            data |= {"score": this_round.so_far.right, "out-of-time": rounds.address(out_of_time)}
        if exercise.kind is Kind.RUSH and exercise.is_missed:
            pattern, puzzle = mistake_from(exercise.puzzle)
            data |= {"missed-pattern": pattern.value, "missed-puzzle": puzzle_code.encode(puzzle)}
        return data

    def tags_changed_since(self, before: Game) -> bool:
        return before.position != self.game.position

    @property
    def task(self) -> str:
        topic = self.exercise.topic
        if isinstance(topic, Lesson):
            return lessons.task(topic)
        if topic is Question.GUESS:
            return _("Nothing can be proven. Open the cell that is most likely to win the game.")
        if isinstance(topic, Question):
            return _("Open or flag one cell that you can prove.")
        if self.exercise.kind is Kind.BOOK:
            return patterns.rule(topic)
        return _("Open or flag only what you can prove.")

    @property
    def control(self) -> str:
        topic = self.exercise.topic
        return lessons.CONTROLS.get(topic, "") if isinstance(topic, Lesson) else ""

    @property
    def onward(self) -> Link | None:
        """The link to the next exercise. The last lesson has none."""
        kind, topic = self.exercise.kind, self.exercise.topic
        if isinstance(topic, Lesson):
            later = list(Lesson)[list(Lesson).index(topic) + 1 :]
            return Link(_("Next"), url_for("learn.page", lesson=later[0].value)) if later else None
        if kind is Kind.MISTAKE:
            return Link(_("Next"), url_for("learn.mistakes"))
        if kind is Kind.BOOK:
            return Link(_("Drill it"), url_for("learn.page", drill=topic.value, grid=self._grid))
        label = _("See your score") if self._round.is_over else _("Next")
        return Link(label, rounds.address(self._round))

    @property
    def sideways(self) -> Link | None:
        """A second link, from a page of the book to the next one of its grid."""
        topic = self.exercise.topic
        if self.exercise.kind is not Kind.BOOK or not isinstance(topic, Pattern):
            return None
        for later in list(Pattern)[topic.rank + 1 :]:
            if later.occurs_on(self.game.grid.hexagonal):
                url = url_for("learn.page", pattern=later.value, grid=self._grid)
                return Link(_("Next pattern"), url)
        return None

    @property
    def contents_url(self) -> str:
        return url_for("learn.page", grid=self._grid)


def _difficulty(exercise: Exercise) -> int | None:
    if exercise.kind is not Kind.PUZZLE:
        return None
    if exercise.topic is Question.GUESS:
        return chances.of(exercise.puzzle).difficulty
    return difficulty_of(exercise.earlier)
