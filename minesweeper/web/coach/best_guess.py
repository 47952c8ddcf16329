"""The best guess in words: as a hint, and as what a player could have done instead."""

from markupsafe import escape

from minesweeper.logic.guessing import BestGuess, Reason
from minesweeper.rules.game import Game
from minesweeper.translations import _
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing
from minesweeper.web.lib.formatting import percent


def as_hint(guess: BestGuess, game: Game) -> Advice:
    drawing = Drawing(game)
    claim = drawing.says(
        _(
            "Nothing is certain, so this cell %(cell)s is the best guess, with a %(risk)s risk.",
            cell=drawing.best_guess(guess.cell),
            risk=escape(percent(guess.risk)),
        )
    )
    reasons = []
    if guess.wins is not None:
        reasons.append(
            _("With best play, your chance of winning is %(chance)s.", chance=percent(guess.wins))
        )
    if guess.risk > guess.rival_risk:
        reasons.append(why_not_the_safest(guess))
    return claim.because(Advice(reasons, claim.marks)) if reasons else claim


def as_alternative(better: BestGuess, game: Game) -> Advice:
    drawing = Drawing(game)
    return drawing.says(_why_better(better, drawing.best_guess(better.cell)))


def _why_better(better: BestGuess, cell: str) -> str:
    if better.wins is not None and better.rival_wins is not None:
        return _(
            "This cell %(cell)s would win %(best)s of the time, and yours only %(own)s.",
            cell=cell,
            best=escape(percent(better.wins)),
            own=escape(percent(better.rival_wins)),
        )
    if better.risk < better.rival_risk:
        risk = escape(percent(better.risk))
        return _("This cell %(cell)s was better, with a risk of %(risk)s.", cell=cell, risk=risk)
    if better.reason is Reason.POCKET:
        return _("This cell %(cell)s was likelier to clear that area.", cell=cell)
    if better.reason is Reason.COIN_TOSS:
        return _("This cell %(cell)s was better: leaving it risked a coin toss.", cell=cell)
    return _("This cell %(cell)s was likelier to lead to a safe move.", cell=cell)


def why_not_the_safest(guess: BestGuess) -> str:
    if guess.rival_wins is not None:
        return _(
            "The safest cell tells less, and wins only %(chance)s of the time.",
            chance=percent(guess.rival_wins),
        )
    if guess.reason is Reason.POCKET:
        return _("It is not the safest, but these cells are sealed off: waiting cannot help.")
    if guess.reason is Reason.COIN_TOSS:
        return _("It is not the safest, but leaving it could mean a coin toss later.")
    return _("It is not the safest, but it is likelier to lead to a safe move.")
