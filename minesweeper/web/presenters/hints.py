"""A hint in up to three stages: where to look, which pattern, and then the whole proof.

The coach gives these in a game, and the tutor in an exercise.
"""

from minesweeper.formats.saved_game import Notice
from minesweeper.logic.explanations import Explanation
from minesweeper.rules.cells import Cells, each, has, only
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.translations import _
from minesweeper.web.presenters import patterns, proof_marks, proofs
from minesweeper.web.presenters.advice import Advice
from minesweeper.web.presenters.board import Mark


def at_stage(stage: Notice, why: Explanation, game: Game) -> Advice:
    if stage is Notice.NUDGE:
        marks = where_to_look(why, game.setup.grid)
        return Advice.of(_("Look at the bright cells. Ask again to hear the pattern."), marks=marks)
    if stage is Notice.PATTERN:
        pattern = why.match.pattern
        sentences = [patterns.rule(pattern), _("Ask again for the answer.")]
        return Advice(sentences, proof_marks.pattern(why), pattern)
    flags = game.position.flags
    return proofs.whole_proof(why, game.clues, flags).prefaced(_claim(why, flags))


def too_tangled() -> Advice:
    return Advice.of(_("This position is too tangled to solve in time, so there is no hint."))


def where_to_look(why: Explanation, grid: Grid) -> dict[int, Mark]:
    area = grid.reach(_key_numbers(why)) | only(why.cell)
    return dict.fromkeys(each(area), Mark(_("Look here"), sign="area"))


def _key_numbers(why: Explanation) -> Cells:
    """Those that the argument turns on. A count of mines may use none: then the cell stands in."""
    if why.trial:
        return why.numbers or only(why.cell)
    return why.match.numbers | why.steps[-1].numbers or only(why.cell)


def _claim(why: Explanation, flags: Cells) -> str:
    if why.is_mine:
        return _("There is a mine to flag.")
    return _("The framed flag is wrong.") if has(flags, why.cell) else _("The framed cell is safe.")
