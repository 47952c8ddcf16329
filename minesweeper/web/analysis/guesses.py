"""Guesses side by side, and what each number that one could show would lead to."""

from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup, escape

from minesweeper.logic.diagrams import Findings
from minesweeper.logic.ranking import Outcome, Prospect, Ranking
from minesweeper.rules.cells import has, only
from minesweeper.rules.diagram import Diagram
from minesweeper.translations import _, ngettext, one_or_several
from minesweeper.web.analysis.findings import with_tosses
from minesweeper.web.board import display
from minesweeper.web.coach import best_guess
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing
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
    progress: str
    wins: str  # empty if that could not be searched
    remark: str
    outcomes: list[ShownOutcome]
    letter: str = ""


def lettered(ranking: Ranking, found: Findings, diagram: Diagram) -> list[ShownGuess]:
    return [
        shown(prospect, found, diagram)._replace(letter=letter)
        for letter, prospect in zip(ascii_uppercase, ranking.prospects, strict=False)
    ]


def shown(prospect: Prospect, found: Findings, diagram: Diagram) -> ShownGuess:
    remark = ""
    if has(found.coin_tosses, prospect.cell):
        remark = _("Coin toss")
    elif len(prospect.outcomes) == 1:
        remark = _("Tells nothing")
    return ShownGuess(
        cell=prospect.cell,
        place=display.place(diagram.grid, prospect.cell),
        safety=percent(prospect.safety),
        progress=percent(round(prospect.progress, 12)),
        wins=_if_known(prospect.wins),
        remark=remark,
        outcomes=[
            ShownOutcome(one.number, percent(one.chance), _sequel(one), _if_known(one.wins))
            for one in prospect.outcomes
        ],
    )


def on_a_ranking(ranking: Ranking, found: Findings, diagram: Diagram) -> Advice:
    drawing, hint = Drawing(diagram), ranking.hint
    said: list[str] = []
    if hint:
        said.append(_("A is the best guess found. There are too many layouts to search for a win."))
        said += [best_guess.why_not_the_safest(hint)] if hint.risk > hint.rival_risk else []
    else:
        said.append(_("A is the best guess: no other wins more often."))
    if dead := ranking.dead & ~found.coin_tosses:
        sentence = ngettext(
            "This cell %(cells)s can show only one number, so it tells nothing.",
            "Each of these cells %(cells)s can show only one number, so it tells nothing.",
            one_or_several(dead.bit_count()),
            cells=drawing.mark("dead", dead),
        )
        said.append(Markup(sentence))
    for letter, prospect in zip(ascii_uppercase, ranking.prospects, strict=False):
        title = _("Guess %(letter)s", letter=letter)
        drawing.marks[prospect.cell] = display.Mark(title, "group", letter=letter)
    return with_tosses(Advice(said, drawing.marks), found.coin_tosses, diagram)


def on_one_cell(prospect: Prospect, found: Findings, diagram: Diagram) -> Advice:
    drawing = Drawing(diagram)
    return drawing.says(
        _(
            "This cell %(cell)s is not decided: its risk is %(risk)s.",
            cell=drawing.mark("group", only(prospect.cell)),
            risk=escape(percent(found.odds.chances[prospect.cell])),
        )
    )


def _sequel(outcome: Outcome) -> str:
    if outcome.safe_cells:
        return ngettext("%(num)s safe cell", "%(num)s safe cells", outcome.safe_cells)
    return _("The game is won") if outcome.is_progress else _("Another guess")


def _if_known(chance: float | None) -> str:
    return "" if chance is None else percent(chance)
