"""A hint in up to three stages: where to look, which pattern, and then the answer."""

from minesweeper.formats.saved_game import Notice
from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import Explanation, spell_out
from minesweeper.logic.guessing import BestGuess
from minesweeper.logic.hints import find_hint
from minesweeper.logic.proofs import Proof
from minesweeper.rules.cells import Cells, has, only
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Mode
from minesweeper.translations import _
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import best_guess, patterns, proofs
from minesweeper.web.coach.advice import Advice, before_the_start, status
from minesweeper.web.coach.drawing import Drawing, marks, proof_numbers


def hint(game: Game, stage: Notice = Notice.HINT) -> Advice:
    """A guess has no stages: there is nothing to work out."""
    if game.status is Status.READY:
        return before_the_start(game)
    if game.over:
        return status(game)
    grid, clues = game.grid, game.clues
    found = find_hint(clues, game.position.flags, grid, near=game.last_cell)
    if isinstance(found, BestGuess):
        return _guess(found, game)
    if not isinstance(found, Proof):
        return too_tangled()
    why = spell_out(grid, clues, found, is_mine=False, budget=Budget())
    return at_stage(stage, why, game)


def at_stage(stage: Notice, why: Explanation, game: Game) -> Advice:
    if stage is Notice.NUDGE:
        area = marks("area", area_of(why, game.grid))
        return Advice.of(_("Look at the bright cells, or ask again for the pattern."), marks=area)
    if stage is Notice.PATTERN:
        pattern = why.match.pattern
        sentences = [patterns.rule(pattern), _("Ask again for the answer.")]
        return Advice(sentences, pattern_marks(why), pattern)
    return proofs.summed_up(_claim(why, game), why, game)


def pattern_marks(why: Explanation) -> dict[int, Mark]:
    """The numbers, and the mines that a reduced pattern takes off them."""
    used = {cell: mark._replace(sign="number") for cell, mark in proof_numbers(why.numbers).items()}
    return marks("found-mine", why.match.known_mines) | marks("number", why.match.numbers) | used


def too_tangled() -> Advice:
    return Advice.of(_("This position is too tangled to solve in time, so there is no hint."))


def area_of(why: Explanation, grid: Grid) -> Cells:
    """Where to look for it."""
    return grid.reach(_key_numbers(why)) | only(why.cell)


def _key_numbers(why: Explanation) -> Cells:
    """Those that the argument rests on. A count of mines may use none: then the cell stands in."""
    if why.trial:
        return why.numbers or only(why.cell)
    return why.match.numbers | why.inferences[-1].numbers or only(why.cell)


def _claim(why: Explanation, game: Game) -> Advice:
    drawing = Drawing(game)
    if why.is_mine:
        cell = drawing.mark("mine", only(why.cell))
        return drawing.says(_("This cell %(cell)s is a mine.", cell=cell))
    cell = drawing.safe_move(why.cell)
    if has(game.position.flags, why.cell):
        return drawing.says(_("This flag %(flag)s is wrong.", flag=cell))
    return drawing.says(_("This cell %(cell)s is safe.", cell=cell))


def _guess(guess: BestGuess, game: Game) -> Advice:
    if game.setup.mode is not Mode.FAIR:
        return best_guess.as_hint(guess, game)
    drawing = Drawing(game)
    cell = drawing.mark("safe", only(guess.cell))
    drawing.marks[guess.cell] = drawing.marks[guess.cell]._replace(hint="guess")
    return drawing.says(
        _("A guess is forced, so in a fair game this cell %(cell)s is safe.", cell=cell)
    )
