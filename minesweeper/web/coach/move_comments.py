"""What the coach makes of a move once it is played: in a review, and after a loss."""

from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.review import Appraisal, Grade, Judgement, appraise, appraise_moves
from minesweeper.rules.cells import has
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action, Move
from minesweeper.rules.setup import Mode
from minesweeper.translations import _
from minesweeper.web.board import messages
from minesweeper.web.coach import best_guess, mistakes
from minesweeper.web.coach.advice import Advice
from minesweeper.web.lib.formatting import percent

# The losing click waits for this look at the whole game. If time runs out, there is no praise.
_PRAISE_LIMIT_S = 1.0


class Verdict(NamedTuple):
    headline: str
    advice: Advice
    cause: str  # as histories hold it: "mistake", "luck", or empty if it could not be judged


def comment(game: Game, move: Move) -> Advice:
    """What to make of opening cells with `move`, in this position."""
    return _comment_on(_appraise(game, move), game, move)


def verdict(lost: Game) -> Verdict:
    """Why the game was lost."""
    if not lost.moves:
        text = _("You hit a mine with the first click, which could only be a guess.")
        return Verdict(_("Bad luck"), Advice.of(text), "luck")
    *earlier, move = lost.moves
    before = lost.rewind(len(earlier))
    appraised = _appraise(before, move)
    if lost.setup.mode is Mode.FAIR and not appraised.judged.is_mistake:
        return _in_a_fair_game(appraised, before, move)
    return Verdict(_headline(appraised), _why_lost(appraised, before, move), _cause(appraised))


def _cause(appraised: Appraisal) -> str:
    if appraised.judged.grade is Grade.UNKNOWN:
        return ""
    return "mistake" if appraised.is_at_fault else "luck"


def _why_lost(appraised: Appraisal, before: Game, move: Move) -> Advice:
    if move.action is Action.CHORD:
        return _after_a_chord(appraised, before, move)
    advice = _comment_on(appraised, before, move)
    if appraised.judged.is_mistake:  # its first sentence says what was hit
        return advice
    if appraised.is_faultless and _was_faultless(before):
        advice = advice.appended(_("Your play was faultless."))
    return advice.prefaced(_("You hit a mine."))


def _after_a_chord(appraised: Appraisal, before: Game, move: Move) -> Advice:
    if appraised.judged.grade is Grade.FORCED:
        advice = _comment_on(appraised, before, move)
    else:
        advice = mistakes.as_advice(before, move)
    what_happened = _("You hit a mine because a flag was wrong: a chord trusts its flags.")
    return mistakes.with_wrong_flags(advice, before, move).prefaced(what_happened)


def _appraise(game: Game, move: Move) -> Appraisal:
    return appraise(game, game.position.targets(move, game.layout), Budget.untimed())


def _in_a_fair_game(appraised: Appraisal, before: Game, move: Move) -> Verdict:
    """The rule decided it, whatever the odds were."""
    if appraised.judged.grade is not Grade.NEEDLESS:
        advice = Advice.of(_("You hit a mine."), messages.too_tangled_to_judge())
        return Verdict(_("Bad luck"), advice, _cause(appraised))
    what_happened = _("You hit a mine: in a fair game, a needless guess always does.")
    if move.action is Action.CHORD:
        what_happened = _(
            "You hit a mine: that chord trusted a flag that was not proven, and in a fair game "
            "a needless guess always fails."
        )
    advice = mistakes.with_wrong_flags(mistakes.as_advice(before, move), before, move)
    return Verdict(_("A mistake"), advice.prefaced(what_happened), "mistake")


def _headline(appraised: Appraisal) -> str:
    judged = appraised.judged
    if judged.grade is Grade.FORCED:
        if not appraised.better:
            return _("Bad luck")
        return _("Not the best guess") if judged.is_sound else _("A risky guess")
    return _("A mistake") if judged.grade is Grade.NEEDLESS else _("Game over")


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
        return Advice.of(_("The position was too tangled to judge."))
    if judged.grade is Grade.FORCED:
        return _forced_guess(appraised, game, move)
    advice = mistakes.as_advice(game, move)
    if not judged.is_mistake:
        return advice.prefaced(_("That was a needless %(risk)s guess.", risk=percent(judged.risk)))
    if move.action is Action.CHORD:
        return advice.prefaced(_("Those cells could not all be safe, so a flag had to be wrong."))
    return advice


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
        said.append(best_guess.as_alternative(better))
        if has(mines, better.cell):
            said.append(_("As it happens, it was a mine."))
    elif percent(judged.risk) != percent(judged.least_risk):
        said.append(_("Even so, no other guess was clearly likelier to win."))
    return Advice.of(*said, marks=best_guess.marks(better) if better else {})


def _risk_taken(judged: Judgement) -> str:
    risk, least = percent(judged.risk), percent(judged.least_risk)
    if risk == least:
        return _("A guess was unavoidable: your risk was %(risk)s, the lowest on offer.", risk=risk)
    return _(
        "A guess was unavoidable: your risk was %(risk)s, and %(least)s was the lowest on offer.",
        risk=risk,
        least=least,
    )
