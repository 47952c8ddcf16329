"""A lesson or a drill, in the shape of a game, so that the same templates and scripts show it."""

from typing import NamedTuple

from flask import url_for

from minesweeper.formats.saved_game import SavedGame
from minesweeper.learning import saved_exercise
from minesweeper.learning.exercise import Exercise, Kind
from minesweeper.learning.lessons import Lesson
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.game import Game, Status
from minesweeper.translations import _, ngettext
from minesweeper.web.coach import patterns
from minesweeper.web.coach.advice import Advice
from minesweeper.web.game.shown import ShownGame
from minesweeper.web.learn import feedback, lessons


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

    def _all_advice(self) -> Advice:
        return feedback.advice(self.exercise)

    @property
    def tools(self) -> list[str]:
        tools = ["flag-mode"] if self.exercise.is_solved else ["hint", "flag-mode"]
        return tools if self.exercise.kind is Kind.LESSON else ["analyse", *tools]

    @property
    def title(self) -> str:
        kind, topic = self.exercise.kind, self.exercise.topic
        if isinstance(topic, Lesson):
            return lessons.title(topic)
        if kind is Kind.MISTAKE:
            return _("My mistakes")
        name = patterns.name(topic)
        return _("Drill: %(pattern)s", pattern=name) if kind is Kind.DRILL else name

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
        return [ngettext("%(num)s to find", "%(num)s to find", left)] if left else []

    def tags_changed_since(self, before: Game) -> bool:
        return before.position != self.game.position

    @property
    def task(self) -> str:
        topic = self.exercise.topic
        if isinstance(topic, Lesson):
            return lessons.task(topic)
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
        label = _("Next") if kind is Kind.DRILL else _("Drill it")
        return Link(label, _drill_url(topic, self.game.grid.hexagonal))

    @property
    def sideways(self) -> Link | None:
        """A second link: from the book to its next page, or from a drill to the other grid."""
        kind, topic = self.exercise.kind, self.exercise.topic
        if isinstance(topic, Lesson):
            return None
        if kind is Kind.BOOK and (later := list(Pattern)[topic.rank + 1 :]):
            return Link(_("Next pattern"), url_for("learn.page", pattern=later[0].value))
        hexagonal = self.game.grid.hexagonal
        if kind is Kind.DRILL and topic.occurs_on(not hexagonal):
            label = _("On squares") if hexagonal else _("On hex")
            return Link(label, _drill_url(topic, not hexagonal))
        return None


def _drill_url(pattern: Pattern, hexagonal: bool) -> str:
    return url_for("learn.page", drill=pattern.value, grid="hex" if hexagonal else None)
