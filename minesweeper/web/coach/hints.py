"""A hint in up to three stages: where to look, which pattern, and then the whole proof."""

from minesweeper.formats.saved_game import Notice
from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import Explanation, spell_out
from minesweeper.logic.guessing import BestGuess
from minesweeper.logic.hints import find_hint
from minesweeper.logic.proofs import Proof
from minesweeper.rules.cells import Cells, each, has, only
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Mode
from minesweeper.translations import _
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import best_guess, patterns, proof_marks, proofs
from minesweeper.web.coach.advice import Advice, before_the_start, status


def hint(game: Game, stage: Notice = Notice.HINT) -> Advice:
    """A guess has no stages: there is nothing to work out."""
    if game.status is Status.READY:
        return before_the_start(game)
    if game.over:
        return status(game)
    grid, clues = game.setup.grid, game.clues
    found = find_hint(clues, game.position.flags, grid, near=game.last_cell)
    if isinstance(found, BestGuess):
        return _guess(found, game)
    if not isinstance(found, Proof):
        return too_tangled()
    why = spell_out(grid, clues, found, is_mine=False, budget=Budget())
    return at_stage(stage, why, game)


def at_stage(stage: Notice, why: Explanation, game: Game) -> Advice:
    if stage is Notice.NUDGE:
        marks = lit(area_of(why, game.setup.grid))
        return Advice.of(_("Look at the bright cells. Ask again to hear the pattern."), marks=marks)
    if stage is Notice.PATTERN:
        pattern = why.match.pattern
        sentences = [patterns.rule(pattern), _("Ask again for the answer.")]
        return Advice(sentences, proof_marks.pattern(why), pattern)
    flags = game.position.flags
    return proofs.whole_proof(why, game.clues, flags).prefaced(_claim(why, flags))


def too_tangled() -> Advice:
    return Advice.of(_("This position is too tangled to solve in time, so there is no hint."))


def area_of(why: Explanation, grid: Grid) -> Cells:
    """Where to look for it."""
    return grid.reach(_key_numbers(why)) | only(why.cell)


def lit(cells: Cells) -> dict[int, Mark]:
    return dict.fromkeys(each(cells), Mark(_("Look here"), sign="area"))


def _key_numbers(why: Explanation) -> Cells:
    """Those that the argument rests on. A count of mines may use none: then the cell stands in."""
    if why.trial:
        return why.numbers or only(why.cell)
    return why.match.numbers | why.inferences[-1].numbers or only(why.cell)


def _claim(why: Explanation, flags: Cells) -> str:
    if why.is_mine:
        return _("There is a mine to flag.")
    return _("The framed flag is wrong.") if has(flags, why.cell) else _("The framed cell is safe.")


def _guess(guess: BestGuess, game: Game) -> Advice:
    if game.setup.mode is not Mode.FAIR:
        return Advice.of(*best_guess.as_hint(guess), marks=best_guess.marks(guess))
    text = _(
        "No cell can be proven safe, so a guess is forced. In a fair game, the marked one is safe."
    )
    return Advice.of(text, marks={guess.cell: Mark(_("A forced guess, so safe"), hint="guess")})
