"""The verdict on a best guess, with every cell's chance of winning and then of a mine."""

from markupsafe import escape

from minesweeper.learning.exercise import Exercise
from minesweeper.learning.guesses import Chances, chances_in
from minesweeper.learning.puzzle import Puzzle
from minesweeper.rules.cells import first, has, only
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import odds
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing
from minesweeper.web.lib.formatting import percent


def of(puzzle: Puzzle) -> Chances:
    if not (found := chances_in(puzzle)):
        raise InvalidInputError(_("The exercise is damaged or incomplete."))
    return found


def verdict(exercise: Exercise) -> Advice:
    chances, chosen, drawing = of(exercise.puzzle), exercise.cell, Drawing(exercise.puzzle.game)
    drawing.mark("guess", chances.best)
    is_best = has(chances.best, chosen)
    best = chosen if is_best else first(chances.best)
    cell, top = drawing.mark("guess", only(best)), escape(percent(chances.wins[best]))
    if is_best:
        said = _("Right. This cell %(cell)s wins %(best)s of the time.", cell=cell, best=top)
    else:
        said = _(
            "This cell %(cell)s wins %(best)s of the time, and yours %(chosen)s only %(own)s.",
            cell=cell,
            chosen=drawing.mark("shared", only(chosen)),
            best=top,
            own=escape(percent(chances.wins[chosen])),
        )
    risks, wins = {}, {}
    for cell_id, risk in chances.risks.items():
        sign = drawing.marks.get(cell_id, Mark("")).sign
        risks[cell_id] = odds.mark(risk, shows_odds=True)._replace(sign=sign)
        title = _("Chance of winning: %(chance)s", chance=percent(chances.wins[cell_id]))
        wins[cell_id] = risks[cell_id]._replace(title=title, wins=chances.wins[cell_id])
    first_page = drawing.says(said, _("Figures are the chance of winning, in percent."))
    second_page = Advice.of(_("Figures are the chance of a mine, in percent."), marks=risks)
    return first_page._replace(marks=wins).then(second_page)
