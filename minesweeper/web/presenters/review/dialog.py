"""The review as pages of earlier releases show it: a dialog, with a whole board for each step."""

from typing import NamedTuple

from minesweeper.analysis.report import appraise_all
from minesweeper.logic.review import Appraisal, Grade
from minesweeper.rules.game import Game
from minesweeper.translations import _
from minesweeper.web.presenters.review.summary import headline, moves_by_grade


class Guess(NamedTuple):
    step: int
    grade: str
    label: str


class Dialog(NamedTuple):
    headline: str
    sentences: list[str]
    guesses: list[Guess]


def review_dialog(game: Game) -> Dialog:
    appraisals = appraise_all(game)
    guesses = [
        _guess(game, step, appraised)
        for step, appraised in enumerate(appraisals)
        if appraised.judged.grade in (Grade.FORCED, Grade.NEEDLESS)
    ]
    sentences = [finding.text for finding in moves_by_grade(game, appraisals)]
    return Dialog(headline(game), sentences, guesses)


def _guess(game: Game, step: int, appraised: Appraisal) -> Guess:
    move, grade = game.folded + step + 1, appraised.judged.grade
    if appraised.judged.is_mistake:
        return Guess(step, "mistake", _("Move %(move)s: mistake", move=move))
    if appraised.better:
        return Guess(step, grade.value, _("Move %(move)s: forced guess, not the best", move=move))
    if grade is Grade.FORCED:
        return Guess(step, grade.value, _("Move %(move)s: forced guess", move=move))
    return Guess(step, grade.value, _("Move %(move)s: needless guess", move=move))
