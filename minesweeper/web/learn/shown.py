"""A lesson or a drill, in the shape of a game, so that the same templates and scripts show it."""

from typing import NamedTuple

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
    query: dict[str, str]  # as `GET /learn/` takes it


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
        return [] if self.exercise.is_solved else ["hint"]

    @property
    def heading(self) -> str:
        kind, topic = self.exercise.kind, self.exercise.topic
        if isinstance(topic, Lesson):
            return lessons.title(topic)
        if kind is Kind.MISTAKE:
            return _("My mistakes")
        name = patterns.name(topic)
        return _("Drill: %(pattern)s", pattern=name) if kind is Kind.DRILL else name

    @property
    def introduction(self) -> str:
        return _("%(heading)s. %(task)s", heading=self.heading, task=self.task)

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
    def query(self) -> dict[str, str]:
        """The address that gives this again. The server does not know a player's mistakes."""
        kind, topic = self.exercise.kind, self.exercise.topic
        if kind is Kind.MISTAKE:
            return {}
        return self._drill(topic.value) if kind is Kind.DRILL else {kind.value: topic.value}

    @property
    def onward(self) -> Link | None:
        """The link to the next exercise. The last lesson has none, and nor has a mistake."""
        kind, topic = self.exercise.kind, self.exercise.topic
        if isinstance(topic, Lesson):
            later = list(Lesson)[list(Lesson).index(topic) + 1 :]
            return Link(_("Next"), {"lesson": later[0].value}) if later else None
        if kind is Kind.MISTAKE:
            return None
        return Link(_("Next") if kind is Kind.DRILL else _("Drill it"), self._drill(topic.value))

    @property
    def sideways(self) -> Link | None:
        """A second link: from the book to its next page, or from a drill to the other grid."""
        kind, topic = self.exercise.kind, self.exercise.topic
        if isinstance(topic, Lesson):
            return None
        if kind is Kind.BOOK and (later := list(Pattern)[topic.rank + 1 :]):
            return Link(_("Next pattern"), {"pattern": later[0].value})
        hexagonal = self.game.setup.grid.hexagonal
        if kind is Kind.DRILL and topic.occurs_on(not hexagonal):
            label = _("On squares") if hexagonal else _("On hex")
            return Link(label, {"drill": topic.value} | ({} if hexagonal else {"grid": "hex"}))
        return None

    def _drill(self, pattern: str) -> dict[str, str]:
        return {"drill": pattern} | ({"grid": "hex"} if self.game.setup.grid.hexagonal else {})
