"""The verdict on a best guess, with every cell's chance of winning and then of a mine."""

from markupsafe import escape

from minesweeper.learning.exercise import Exercise
from minesweeper.learning.guesses import GUESS_DIFFICULTIES, Chances, chances_in
from minesweeper.learning.puzzle import Puzzle
from minesweeper.rules.cells import has, only
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _
from minesweeper.web.coach import odds
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing
from minesweeper.web.lib.formatting import percent


def of(puzzle: Puzzle) -> Chances:
    if not (found := chances_in(puzzle)):
        raise InvalidInputError(_("The exercise is damaged or incomplete."))
    return found


def verdict(exercise: Exercise) -> Advice:
    chances = of(exercise.puzzle)
    said = _on_the_choice(exercise, chances)
    if chances.difficulty == GUESS_DIFFICULTIES[-1]:
        said = said.appended(_("The safest cell is not the best: its number would tell less."))
    risks, wins = {}, {}
    for cell, risk in chances.risks.items():
        sign = said.marks[cell].sign if cell in said.marks else ""
        risks[cell] = odds.mark(risk, shows_odds=True)._replace(sign=sign)
        title = _("Chance of winning: %(chance)s", chance=percent(chances.wins[cell]))
        wins[cell] = risks[cell]._replace(title=title, wins=chances.wins[cell])
    said = said.appended(_("Figures are the chance of winning, in percent."))._replace(marks=wins)
    return said.then(Advice.of(_("Figures are the chance of a mine, in percent."), marks=risks))


def _on_the_choice(exercise: Exercise, chances: Chances) -> Advice:
    drawing, chosen = Drawing(exercise.puzzle.game), exercise.cell
    cells, best = drawing.mark("group", chances.best), escape(percent(max(chances.wins.values())))
    if has(chances.best, chosen):
        return drawing.says(
            _("Right."),
            _("A guess here %(cells)s wins %(best)s of the time.", cells=cells, best=best),
        )
    return drawing.says(
        _("Missed."),
        _(
            "A guess here %(cells)s wins %(best)s of the time, and yours %(chosen)s only %(own)s.",
            cells=cells,
            best=best,
            chosen=drawing.mark("shared", only(chosen)),
            own=escape(percent(chances.wins[chosen])),
        ),
    )
