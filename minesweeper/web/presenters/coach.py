"""Hints and odds, as sentences and as marks on the board."""

from minesweeper.formats.saved_game import Notice
from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import spell_out
from minesweeper.logic.guessing import BestGuess
from minesweeper.logic.hints import find_hint
from minesweeper.logic.odds import find_odds
from minesweeper.logic.proofs import Proof
from minesweeper.rules.cells import has
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game, Status
from minesweeper.translations import _
from minesweeper.web.presenters import guesses, odds_map, proofs, remarks
from minesweeper.web.presenters.advice import Advice
from minesweeper.web.presenters.board import Mark
from minesweeper.web.presenters.verdicts import verdict


def remark(game: Game) -> Advice:
    """What the coach says without being asked."""
    if game.status is Status.LOST:
        return verdict(game).advice
    return Advice.of(remarks.status_remark(game))


def hint(game: Game, stage: Notice = Notice.HINT) -> Advice:
    """A guess has no stages: there is nothing to work out."""
    if game.status is Status.READY:
        return _before_the_start(game)
    if game.over:
        return remark(game)
    flags = game.position.flags
    grid, clues = game.setup.grid, _clues(game)
    found = find_hint(clues, flags, grid, near=game.last_cell)
    if isinstance(found, BestGuess):
        return _guess(found, game)
    if not isinstance(found, Proof):
        return Advice.of(_("This position is too tangled to solve in time, so there is no hint."))
    why = spell_out(grid, clues, found, is_mine=False, budget=Budget())
    if stage is Notice.NUDGE:
        return proofs.where_to_look(why, grid)
    if stage is Notice.PATTERN:
        return proofs.which_pattern(why)
    wrong = has(flags, found.cell)
    claim = _("The framed flag is wrong.") if wrong else _("The framed cell is safe.")
    return proofs.whole_proof(why, clues, flags).after(claim)


def odds(game: Game) -> Advice:
    if game.status is Status.READY:
        return _before_the_start(game)
    if game.status is Status.WON:
        return remark(game)
    clues = _clues(game)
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


def _clues(game: Game) -> Clues:
    """What the player can see; after a loss, what they could see before it."""
    if game.status is Status.LOST:
        return game.layout.clues(
            game.rewind(len(game.moves) - 1).position.opened if game.moves else 0
        )
    return game.layout.clues(game.position.opened)
