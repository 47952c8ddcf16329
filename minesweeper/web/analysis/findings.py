"""What a diagram's numbers prove, in words and in marks."""

from minesweeper.logic.clashes import Clash
from minesweeper.logic.diagrams import Findings
from minesweeper.rules.cells import Cells, first, has
from minesweeper.rules.clues import covered_by
from minesweeper.rules.diagram import Diagram
from minesweeper.translations import _, in_a_row, ngettext, one_or_several
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import drawing, odds
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing

_MOST_INLAND_FIGURES = 16


def summary(found: Findings, diagram: Diagram) -> Advice:
    if diagram.is_blank:
        return Advice.of(_("Set up a position on the board, or paste one."))
    if not diagram.unmarked & ~found.odds.mines:
        return Advice.of(_("No safe cell is left to open."))
    said = _on_certain_cells(found, diagram)
    if found.is_too_hard:
        said.append(
            _("This position is too tangled for exact odds, so only certain cells are marked.")
        )
    elif diagram.mine_count is None:
        said.append(_("Give the number of mines to see the odds."))
    return Advice.of(*said)


def on_the_figures(found: Findings, diagram: Diagram) -> str:
    undecided = diagram.unmarked & ~found.odds.safe & ~found.odds.mines
    if diagram.is_blank or not (found.odds.exact and undecided):
        return ""
    meaning = _("Figures are the chance of a mine, in percent.")
    return in_a_row(meaning, *odds.on_the_inland(found.odds, _wide_inland(diagram) & undecided))


def on_a_clash(clash: Clash, diagram: Diagram) -> Advice:
    if not clash.numbers:
        if diagram.flags.bit_count() > (diagram.mine_count or 0):
            return Advice.of(_("Impossible: there are more flags than mines."))
        return Advice.of(_("Impossible: there are more mines than covered cells."))
    marked, count = Drawing(diagram), one_or_several(clash.numbers.bit_count())
    numbers = marked.mark("clash", clash.numbers)
    if clash.is_with_count:
        sentence = ngettext(
            "Impossible: this number %(numbers)s does not fit the total of mines.",
            "Impossible: these numbers %(numbers)s do not fit the total of mines.",
            count,
            numbers=numbers,
        )
    elif clash.numbers.bit_count() > 1:
        sentence = _("Impossible: these numbers %(numbers)s cannot all be right.", numbers=numbers)
    elif _has_too_many_flags(first(clash.numbers), diagram):
        sentence = _("Impossible: this %(number)s touches too many flags.", number=numbers)
    else:
        sentence = _("Impossible: this %(number)s touches too few covered cells.", number=numbers)
    return marked.says(sentence)


def odds_marks(found: Findings, diagram: Diagram) -> dict[int, Mark]:
    safe, mines = found.odds.safe, found.odds.mines & ~diagram.flags
    quiet = safe | mines | _wide_inland(diagram)
    marks = {
        cell: odds.mark(chance, shows_odds=not has(quiet, cell))
        for cell, chance in found.odds.chances.items()
        if not has(diagram.flags, cell)
    }
    signs = drawing.marks("found-safe", safe) | drawing.marks("found-mine", mines)
    for cell, sign in (signs | drawing.marks("toss", found.coin_tosses)).items():
        marks[cell] = sign._replace(odds=marks[cell].odds, shows_odds=marks[cell].shows_odds)
    return marks


def _on_certain_cells(found: Findings, diagram: Diagram) -> list[str]:
    safe, mines = found.odds.safe.bit_count(), (found.odds.mines & ~diagram.flags).bit_count()
    said = []
    if safe:
        said.append(ngettext("%(num)s cell is safe.", "%(num)s cells are safe.", safe))
    elif found.odds.exact:
        said.append(_("No cell is safe, so a guess is needed."))
    elif not found.is_too_hard:
        said.append(_("The numbers alone prove no cell safe."))
    if mines:
        said.append(ngettext("%(num)s cell is a mine.", "%(num)s cells are mines.", mines))
    return said


def _has_too_many_flags(cell: int, diagram: Diagram) -> bool:
    return (diagram.grid.neighbours(cell) & diagram.flags).bit_count() > diagram.number(cell)


def _wide_inland(diagram: Diagram) -> Cells:
    """The cells that touch no number, if there are so many that a figure on each would be noise."""
    inland = diagram.unmarked & ~covered_by(diagram.clues.numbers)
    return inland if inland.bit_count() > _MOST_INLAND_FIGURES else 0
