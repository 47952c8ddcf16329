"""What the coach makes of a move once it is played: in a review, and after a loss."""

from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.review import Appraisal, Grade, Judgement, appraise, appraise_moves
from minesweeper.rules.cells import has
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Move
from minesweeper.rules.setup import Mode
from minesweeper.translations import _
from minesweeper.web.board import messages
from minesweeper.web.coach import best_guess, mistakes
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing
from minesweeper.web.lib.formatting import percent

# The losing click waits for this look at the whole game. If time runs out, there is no praise.
_PRAISE_LIMIT_S = 1.0


class Verdict(NamedTuple):
    advice: Advice  # one sentence, with its reasons on later pages
    cause: str  # as histories hold it: "mistake", "luck", or empty if it could not be judged


def comment(game: Game, move: Move) -> Advice:
    """What to make of opening cells with `move`, in this position."""
    return _comment_on(_appraise(game, move), game, move)


def verdict(lost: Game) -> Verdict:
    """Why the game was lost."""
    if not lost.moves:
        return Verdict(Advice.of(_("Bad luck: the first click could only be a guess.")), "luck")
    *earlier, move = lost.moves
    before = lost.rewind(len(earlier))
    appraised = _appraise(before, move)
    advice = mistakes.with_wrong_flags(_why_lost(appraised, before, move), before, move)
    return Verdict(advice, _cause(appraised))


def _cause(appraised: Appraisal) -> str:
    if appraised.judged.grade is Grade.UNKNOWN:
        return ""
    return "mistake" if appraised.is_at_fault else "luck"


def _why_lost(appraised: Appraisal, before: Game, move: Move) -> Advice:
    advice = _comment_on(appraised, before, move)
    if appraised.judged.grade is not Grade.FORCED:
        return advice
    if before.setup.mode is Mode.FAIR:
        return Advice.of(messages.too_tangled_to_judge())
    drawing = Drawing(before)
    if appraised.better:
        cell = drawing.best_guess(appraised.better.cell)
        claim = _("You had to guess, but this cell %(cell)s gave better chances.", cell=cell)
    elif _was_faultless(before):
        claim = _("Bad luck: your play was faultless, and you had to guess.")
    else:
        claim = _("Bad luck: you had to guess, and no guess was clearly better.")
    return drawing.says(claim).because(advice)


def _appraise(game: Game, move: Move) -> Appraisal:
    return appraise(game, game.position.targets(move, game.layout), Budget.untimed())


def _was_faultless(game: Game) -> bool:
    """Moves that were folded away or undone cannot be judged, and a hinted one is the coach's."""
    if game.folded or game.assisted:
        return False
    return all(move.is_faultless for move in appraise_moves(game, _PRAISE_LIMIT_S))


def _comment_on(appraised: Appraisal, game: Game, move: Move) -> Advice:
    judged = appraised.judged
    if judged.grade is Grade.PROVEN:
        return Advice.of(_("Proven safe."))
    if judged.grade is Grade.UNKNOWN:
        return Advice.of(_("That guess was too tangled to judge."))
    if judged.grade is Grade.FORCED:
        return _forced_guess(appraised, game, move)
    return mistakes.as_advice(game, move, judged.risk)


def _forced_guess(appraised: Appraisal, game: Game, move: Move) -> Advice:
    judged, better, mines = appraised.judged, appraised.better, game.layout.mines
    said = []
    if appraised.is_sealed:
        said.append(_("Those cells were sealed off, so waiting could not help."))
    if game.setup.mode is Mode.FAIR:
        if game.position.targets(move, game.layout) & mines:
            return Advice.of(*said, messages.too_tangled_to_judge())
        return Advice.of(*said, _("A guess was unavoidable, so this fair game made it safe."))
    said.append(_risk_taken(judged))
    if better:
        advice = best_guess.as_alternative(better, game).prefaced(*said)
        was_a_mine = has(mines, better.cell)
        return advice.appended(_("As it happens, it was a mine.")) if was_a_mine else advice
    if percent(judged.risk) != percent(judged.least_risk):
        said.append(_("Even so, no other guess was clearly likelier to win."))
    return Advice.of(*said)


def _risk_taken(judged: Judgement) -> str:
    risk, least = percent(judged.risk), percent(judged.least_risk)
    if risk == least:
        return _("A guess was unavoidable: your risk was %(risk)s, the lowest on offer.", risk=risk)
    return _(
        "A guess was unavoidable: your risk was %(risk)s, and %(least)s was the lowest on offer.",
        risk=risk,
        least=least,
    )
