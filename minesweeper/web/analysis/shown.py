"""All that the analysis board shows of one diagram."""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.formats import diagram_code, mine_text
from minesweeper.logic import diagrams, ranking
from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.clashes import Clash
from minesweeper.logic.diagrams import Findings
from minesweeper.logic.explanations import explain
from minesweeper.rules.cells import cells_of, has
from minesweeper.rules.diagram import Diagram
from minesweeper.translations import _
from minesweeper.web.analysis import findings, guesses
from minesweeper.web.analysis.guesses import ShownGuess
from minesweeper.web.board import display
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import proofs
from minesweeper.web.coach.advice import Advice


class Question(NamedTuple):
    """What the player has asked, beyond the odds."""

    cell: int | None = None  # for its proof, or for what it could show
    wants_ranking: bool = False
    page: int = 1  # of that proof


class ShownDiagram:
    def __init__(self, diagram: Diagram, question: Question) -> None:
        self.diagram = diagram
        self.question = question
        self.code = diagram_code.encode(diagram)
        self.guesses: list[ShownGuess] = []
        found = diagrams.study(diagram, Budget())
        if isinstance(found, Clash):
            self.page = findings.on_a_clash(found, diagram).page(1)
            self.marks = self.page.advice.marks
            self.can_be_played = self.can_be_ranked = False
            self.on_the_figures = ""
            return
        self.page = self._advice(found).page(question.page)
        self.marks = _over_odds(self.page.advice.marks, findings.odds_marks(found, diagram))
        self.can_be_played = diagrams.can_be_played(diagram, found)
        self.can_be_ranked = found.needs_guess and not (self.is_ranked or diagram.is_blank)
        is_plain = not (self.guesses or self.page.advice.pattern)
        self.on_the_figures = findings.on_the_figures(found, diagram) if is_plain else ""

    @property
    def text(self) -> str:
        return mine_text.write(self.diagram)

    @property
    def is_ranked(self) -> bool:
        return any(guess.letter for guess in self.guesses)

    @property
    def signs(self) -> set[str]:
        marks = [*self.marks.values(), *(guess.mark for guess in self.guesses)]
        return {mark.sign for mark in marks if mark}

    def rows(self) -> list[list[display.Cell]]:
        return display.rows(self.diagram, self.marks)

    def marked_cells(self) -> Iterator[display.Cell]:
        return display.cells(self.diagram, cells_of(self.marks), self.marks)

    def _advice(self, found: Findings) -> Advice:
        diagram, odds, cell = self.diagram, found.odds, self.question.cell
        if cell is not None and not has(diagram.unmarked, cell):
            cell = None
        if cell is not None and has(odds.safe | odds.mines, cell):
            is_mine = has(odds.mines, cell)
            why = explain(diagram.grid, diagram.clues, cell, is_mine, Budget(), diagram.flags)
            return proofs.steps(why, diagram)
        try:
            return self._on_guesses(found, cell)
        except TooHardError:
            return Advice.of(_("This position is too tangled to look any further ahead."))

    def _on_guesses(self, found: Findings, cell: int | None) -> Advice:
        """The ranking if it is asked for, and then the player's own choice of an undecided cell."""
        diagram, odds = self.diagram, found.odds
        said = []
        if self.question.wants_ranking and found.needs_guess:
            ranked = ranking.rank(diagram.grid, diagram.clues, odds)
            self.guesses = guesses.lettered(ranked, found, diagram)
            said.append(guesses.on_a_ranking(ranked, found))
        if cell is not None and not found.is_too_hard:
            said.append(guesses.on_one_cell(cell, diagram))
        if cell is not None and odds.exact:
            prospect = ranking.prospect(diagram.grid, diagram.clues, odds, cell)
            self.guesses.append(guesses.shown(prospect, found, diagram))
        if not said:
            return findings.summary(found, diagram)
        return said[0]._replace(marks=said[-1].marks | said[0].marks)


def _over_odds(said: dict[int, Mark], odds: dict[int, Mark]) -> dict[int, Mark]:
    """Every covered cell keeps its odds. A proof is easier to follow with no figure in sight."""
    is_proof = any(mark.is_in_proof or mark.hint for mark in said.values())
    if is_proof:
        odds = {cell: mark._replace(sign="", shows_odds=False) for cell, mark in odds.items()}
    both = odds | said
    for cell in odds.keys() & said.keys():
        title = "\n".join(dict.fromkeys(filter(None, [said[cell].title, odds[cell].title])))
        both[cell] = said[cell]._replace(
            title=title,
            odds=odds[cell].odds,
            shows_odds=not is_proof and 0 < (odds[cell].odds or 0) < 1,
        )
    return both
