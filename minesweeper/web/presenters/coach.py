"""Hints and odds, as sentences and as marks on the board."""

from minesweeper.formats.saved_game import Notice
from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import spell_out
from minesweeper.logic.guessing import BestGuess
from minesweeper.logic.hints import find_hint
from minesweeper.logic.odds import find_odds
from minesweeper.logic.proofs import Proof
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game, Status
from minesweeper.translations import _
from minesweeper.web.presenters import guesses, hints, odds_map, remarks
from minesweeper.web.presenters.advice import Advice
from minesweeper.web.presenters.board import Mark


def remark(game: Game) -> Advice:
    """What the coach says without being asked. A lost game gets one of the `verdicts` instead."""
    return Advice.of(remarks.status_remark(game))


def hint(game: Game, stage: Notice = Notice.HINT) -> Advice:
    """A guess has no stages: there is nothing to work out."""
    if game.status is Status.READY:
        return _before_the_start(game)
    if game.over:
        return remark(game)
    grid, clues = game.setup.grid, game.clues
    found = find_hint(clues, game.position.flags, grid, near=game.last_cell)
    if isinstance(found, BestGuess):
        return _guess(found, game)
    if not isinstance(found, Proof):
        return hints.too_tangled()
    why = spell_out(grid, clues, found, is_mine=False, budget=Budget())
    return hints.at_stage(stage, why, game)


def odds(game: Game) -> Advice:
    if game.status is Status.READY:
        return _before_the_start(game)
    if game.status is Status.WON:
        return remark(game)
    clues = _clues_before_the_loss(game) if game.status is Status.LOST else game.clues
    found = find_odds(clues, Budget())
    return Advice.of(
        *odds_map.sentences(found, clues, game), marks=odds_map.marks(found, clues, game)
    )


def _guess(guess: BestGuess, game: Game) -> Advice:
    if not game.setup.fair:
        return Advice.of(*guesses.as_hint(guess), marks=guesses.marks(guess))
    text = _(
        "No cell can be proven safe, so a guess is forced. In a fair game, the marked one is safe."
    )
    return Advice.of(text, marks={guess.cell: Mark(_("A forced guess, so safe"), hint="guess")})


def _before_the_start(game: Game) -> Advice:
    if game.layout.mines:
        return remark(game)
    return Advice.of(_("Any cell is safe: the mines are placed after your first click."))


def _clues_before_the_loss(lost: Game) -> Clues:
    if not lost.moves:  # the first click hit a mine, as it can on a loaded board
        return lost.layout.clues(opened=0)
    return lost.rewind(len(lost.moves) - 1).clues
