"""The best guess in words: as a hint, and as what a player could have done instead."""

from minesweeper.logic.guessing import BestGuess, Reason
from minesweeper.translations import _
from minesweeper.web.board.display import Mark
from minesweeper.web.lib.formatting import percent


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
            "But the marked cell would win %(best)s of the time, and yours only %(own)s.",
            best=percent(better.wins),
            own=percent(better.rival_wins),
        )
    if better.risk < better.rival_risk:
        return _(
            "The marked cell was a better guess, with a risk of %(risk)s.",
            risk=percent(better.risk),
        )
    if better.reason is Reason.POCKET:
        return _("But the marked cell was likelier to clear those cells.")
    if better.reason is Reason.COIN_TOSS:
        return _("But the marked cell was better: leaving it risked a coin toss.")
    return _("But the marked cell was better: it was likelier to lead to a safe move.")


def _why_not_the_safest(guess: BestGuess) -> str:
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
