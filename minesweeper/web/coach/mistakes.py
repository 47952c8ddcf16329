"""What was wrong with a move, proven on the board, and what to have played instead."""

from functools import reduce

from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import explain
from minesweeper.logic.guessing import BestGuess
from minesweeper.logic.hints import find_hint
from minesweeper.logic.oversights import find_oversight, trusted_flags
from minesweeper.rules.cells import each, has
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action, Move
from minesweeper.rules.setup import Mode
from minesweeper.translations import _, ngettext, one_or_several
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import best_guess, proofs
from minesweeper.web.coach.advice import Advice
from minesweeper.web.lib.formatting import percent


def as_advice(game: Game, move: Move) -> Advice:
    """The wrong flag, then the mine, then the safe move: each that could be proven."""
    wrong_flag, mine, safe = find_oversight(game, move)
    faults = []
    if wrong_flag is not None:
        claim = _("The framed flag was on a safe cell.")
        faults.append(_proof(game, wrong_flag, is_mine=False).prefaced(claim))
    if mine is not None:
        claim = _("The numbers prove that this was a mine.")
        if move.action is Action.CHORD:
            claim = _("The numbers prove that the chord opened a mine.")
        faults.append(_proof(game, mine, is_mine=True).prefaced(claim))
    if not faults:
        return _instead(game, safe)
    advice = reduce(Advice.then, faults)
    if wrong_flag is not None:  # the safe move was under it
        return advice
    instead = _instead(game, safe)
    # The better move is pointed out at once. Its own proof, with other numbers, has to wait.
    pointed = {
        cell: advice.marks.get(cell, Mark(mark.title))._replace(hint=mark.hint)
        for cell, mark in instead.marks.items()
        if mark.hint
    }
    first = advice.appended(*instead.sentences[:1])._replace(marks=advice.marks | pointed)
    return first if safe is None else first.then(instead)


def with_wrong_flags(advice: Advice, game: Game, move: Move) -> Advice:
    """Once the game is lost, the chord's wrong flags are known even if nothing proved them."""
    wrong = trusted_flags(game, move) & game.layout.safe
    proven = [cell for cell, mark in advice.marks.items() if mark.hint == "wrong-flag"]
    if not wrong or any(has(wrong, cell) for cell in proven):
        return advice
    marks = {
        cell: advice.marks.get(cell, Mark(""))._replace(title=_("Wrong flag"), hint="wrong-flag")
        for cell in each(wrong)
    }
    why = ngettext(
        "No number proved the framed flag: it was a guess.",
        "No number proved the framed flags: they were guesses.",
        one_or_several(len(marks)),
    )
    return advice._replace(marks=advice.marks | marks).prefaced(why)


def _proof(game: Game, cell: int, is_mine: bool) -> Advice:
    clues = game.clues
    why = explain(game.setup.grid, clues, cell, is_mine, Budget())
    return proofs.whole_proof(why, clues, game.position.flags)


def _instead(game: Game, safe: int | None) -> Advice:
    if safe is not None:
        claim = _("The framed cell was the nearest safe move.")
        if has(game.position.flags, safe):
            claim = _("The nearest safe move was under the framed flag.")
        return _proof(game, safe, is_mine=False).prefaced(claim)
    found = find_hint(game.clues, flags=0, grid=game.setup.grid)
    if not isinstance(found, BestGuess):
        return Advice.of()
    if game.setup.mode is Mode.FAIR:
        return Advice.of(_("A guess was forced, so any one cell but a provable mine was safe."))
    text = _("The best on offer was the marked cell, a %(risk)s guess.", risk=percent(found.risk))
    return Advice.of(text, marks=best_guess.marks(found))
