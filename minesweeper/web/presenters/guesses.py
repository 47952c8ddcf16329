"""The best guess in words: as a hint, and as what a player could have done instead."""

from minesweeper.logic.guessing import BestGuess, Reason
from minesweeper.translations import _
from minesweeper.web.presenters.board import Mark
from minesweeper.web.presenters.figures import percent


def marks(guess: BestGuess) -> dict[int, Mark]:
    title = _("Best guess: %(chance)s chance of a mine", chance=percent(guess.risk))
    return {guess.cell: Mark(title, hint="guess")}


def as_hint(guess: BestGuess) -> list[str]:
    sentences = [
        _(
            "No cell can be proven safe. The marked cell is the best guess, with a %(chance)s "
            "chance of a mine.",
            chance=percent(guess.risk),
        )
    ]
    if guess.wins is not None:
        sentences.append(
            _("With best play, your chance of winning is %(chance)s.", chance=percent(guess.wins))
        )
    if guess.risk > guess.rival_risk:
        sentences.append(_why_not_the_safest(guess))
    return sentences


def as_alternative(better: BestGuess) -> str:
    if better.wins is not None and better.rival_wins is not None:
        return _(
            "The marked cell was a better guess: its chance of winning was %(best)s, and yours "
            "%(own)s.",
            best=percent(better.wins),
            own=percent(better.rival_wins),
        )
    if better.risk < better.rival_risk:
        return _("The marked cell was a better guess, at %(risk)s.", risk=percent(better.risk))
    if better.reason is Reason.COIN_TOSS:
        return _("The marked cell was a better guess: it could head off a coin toss.")
    return _("The marked cell was a better guess: it was likelier to lead to a safe move.")


def _why_not_the_safest(guess: BestGuess) -> str:
    if guess.rival_wins is not None:
        return _(
            "The safest cell tells less, and gives only %(chance)s.",
            chance=percent(guess.rival_wins),
        )
    if guess.reason is Reason.POCKET:
        return _("It is not the safest, but these cells are sealed off: waiting cannot help.")
    if guess.reason is Reason.COIN_TOSS:
        return _("It is not the safest, but it can head off a coin toss.")
    return _("It is not the safest, but it is likelier to lead to a safe move.")
