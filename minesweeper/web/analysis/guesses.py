"""Guesses side by side, and what each number that one could show would lead to."""

from string import ascii_uppercase
from typing import NamedTuple

from minesweeper.logic.diagrams import Findings
from minesweeper.logic.ranking import Outcome, Prospect, Ranking
from minesweeper.rules.cells import only
from minesweeper.rules.diagram import Diagram
from minesweeper.translations import _, ngettext
from minesweeper.web.board import display
from minesweeper.web.coach import best_guess
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing, marks
from minesweeper.web.lib.formatting import percent


class ShownOutcome(NamedTuple):
    number: int
    chance: str
    sequel: str
    wins: str


class ShownGuess(NamedTuple):
    cell: int
    place: str
    safety: str
    risk: str
    progress: str
    wins: str  # empty if that could not be searched
    mark: display.Mark | None  # if it is a coin toss, or tells nothing
    outcomes: list[ShownOutcome]
    letter: str = ""


def lettered(ranking: Ranking, found: Findings, diagram: Diagram) -> list[ShownGuess]:
    return [
        shown(prospect, found, diagram)._replace(letter=letter)
        for letter, prospect in zip(ascii_uppercase, ranking.prospects, strict=False)
    ]


def shown(prospect: Prospect, found: Findings, diagram: Diagram) -> ShownGuess:
    dead = only(prospect.cell) if len(prospect.outcomes) == 1 else 0
    mark = (marks("dead", dead) | marks("toss", found.coin_tosses)).get(prospect.cell)
    return ShownGuess(
        cell=prospect.cell,
        place=display.place(diagram.grid, prospect.cell),
        safety=percent(prospect.safety),
        risk=percent(1 - prospect.safety),
        progress=percent(round(prospect.progress, 12)),
        wins=_if_known(prospect.wins),
        mark=mark,
        outcomes=[
            ShownOutcome(one.number, percent(one.chance), _sequel(one), _if_known(one.wins))
            for one in prospect.outcomes
        ],
    )


def on_a_ranking(ranking: Ranking, found: Findings) -> Advice:
    drawn = marks("dead", ranking.dead & ~found.coin_tosses)
    for letter, prospect in zip(ascii_uppercase, ranking.prospects, strict=False):
        title = _("Guess %(letter)s", letter=letter)
        drawn[prospect.cell] = display.Mark(title, "group", letter=letter)
    if not (hint := ranking.hint):
        return Advice([_("A is the best guess: no other wins more often.")], drawn)
    said = [_("A is the best guess.")]
    if hint.risk > hint.rival_risk:
        said.append(best_guess.why_not_the_safest(hint))
    return Advice(said, drawn)


def on_one_cell(cell: int, diagram: Diagram) -> Advice:
    drawing = Drawing(diagram)
    copy = drawing.mark("group", only(cell))
    return drawing.says(_("The numbers do not decide this cell %(cell)s.", cell=copy))


def _sequel(outcome: Outcome) -> str:
    if outcome.safe_cells:
        return ngettext("%(num)s safe cell", "%(num)s safe cells", outcome.safe_cells)
    return _("The game is won") if outcome.is_progress else _("Another guess")


def _if_known(chance: float | None) -> str:
    return "" if chance is None else percent(chance)
