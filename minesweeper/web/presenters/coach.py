"""What the solver finds, as sentences and as marks on the board."""

from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.hints import Guess, find_hint
from minesweeper.logic.odds import find_odds
from minesweeper.logic.review import Grade, Judgement, judge, judge_moves
from minesweeper.rules.cells import has
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game, Status
from minesweeper.rules.moves import Action, Move
from minesweeper.translations import _
from minesweeper.web.presenters import odds_map, proofs, remarks
from minesweeper.web.presenters.board import Mark
from minesweeper.web.presenters.figures import percent

# The losing click waits for this look at the whole game. If time runs out, there is no praise.
_PRAISE_LIMIT_S = 1.0


class Advice(NamedTuple):
    sentences: list[str]
    marks: dict[int, Mark]

    @classmethod
    def of(cls, *sentences: str, marks: dict[int, Mark] | None = None) -> "Advice":
        return cls(list(sentences), marks or {})

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


class Verdict(NamedTuple):
    headline: str
    advice: Advice


def remark(game: Game) -> Advice:
    """What the coach says without being asked."""
    if game.status is Status.LOST:
        return verdict(game).advice
    return Advice.of(remarks.status_remark(game))


def hint(game: Game) -> Advice:
    if game.status is Status.READY:
        return _before_the_start(game)
    if game.over:
        return remark(game)
    flags = game.position.flags
    found = find_hint(_clues(game), flags)
    if found is None:
        return Advice.of(_("This position is too tangled to solve in time, so there is no hint."))
    if isinstance(found, Guess):
        return _guess(found)
    wrong = has(flags, found.cell)
    claim = _("The marked flag is wrong.") if wrong else _("The marked cell is safe.")
    return Advice.of(claim, *proofs.reasons(found, game), marks=proofs.marks(found, flags))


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


def judgement(game: Game, move: Move) -> Judgement:
    return judge(game.position.targets(move, game.layout), find_odds(_clues(game), Budget()))


def appraisal(game: Game, move: Move) -> Advice:
    """What to make of opening cells with `move`, in this position."""
    return _explain(judgement(game, move), game)


def verdict(lost: Game) -> Verdict:
    """Why the game was lost."""
    if not lost.moves:
        text = _("You hit a mine with the first click, which could only be a guess.")
        return Verdict(_("Bad luck"), Advice.of(text))
    *earlier, move = lost.moves
    before = lost.rewind(len(earlier))
    judged = judgement(before, move)
    what_happened = _("You hit a mine.")
    if move.action is Action.CHORD:
        what_happened = _(
            "You hit a mine because a flag was wrong: a chord trusts the flags around it."
        )

    if judged.grade is Grade.FORCED:
        sentences = [what_happened, _forced_guess(judged)]
        if judged.is_sound and _was_faultless(before):
            sentences.append(_("Your play was faultless."))
        headline = _("Bad luck") if judged.is_sound else _("A risky guess")
        return Verdict(headline, Advice.of(*sentences))
    headline = _("A mistake") if judged.grade is Grade.NEEDLESS else _("Game over")
    if move.action is Action.CHORD:
        return Verdict(headline, Advice.of(what_happened))
    sentences, marks = _explain(judged, before)
    return Verdict(headline, Advice.of(what_happened, *sentences, marks=marks))


def _was_faultless(game: Game) -> bool:
    """Moves that were folded away or undone cannot be judged, and a hinted one is the coach's."""
    if game.folded or game.assisted:
        return False
    return all(judged.is_sound for judged in judge_moves(game, _PRAISE_LIMIT_S))


def _explain(judged: Judgement, game: Game) -> Advice:
    if judged.grade is Grade.PROVEN:
        return Advice.of(_("Proven safe."))
    if judged.grade is Grade.UNKNOWN:
        return Advice.of(_("The position was too tangled to judge in time."))
    if judged.grade is Grade.FORCED:
        return Advice.of(_forced_guess(judged))
    if judged.is_mistake:
        fault = _("That cell was provably a mine.")
    else:
        fault = _("That was a needless %(risk)s guess.", risk=percent(judged.risk))
    better = _better_move(game)
    return Advice.of(fault, *better.sentences, marks=better.marks)


def _better_move(game: Game) -> Advice:
    found = find_hint(_clues(game), flags=0)
    if found is None:
        return Advice.of()
    if isinstance(found, Guess):
        risk = percent(found.chance)
        return Advice.of(_("The best on offer was a %(risk)s guess.", risk=risk))
    sentences = _("The marked cell was safe."), *proofs.reasons(found, game)
    return Advice.of(*sentences, marks=proofs.marks(found, game.position.flags))


def _guess(guess: Guess) -> Advice:
    chance = percent(guess.chance)
    text = _(
        "No cell can be proven safe, so this is a guess: the marked cell is the least risky, "
        "with a %(chance)s chance of a mine.",
        chance=chance,
    )
    mark = Mark(_("Best guess: %(chance)s chance of a mine", chance=chance), hint="guess")
    return Advice.of(text, marks={guess.cell: mark})


def _forced_guess(judged: Judgement) -> str:
    risk, least = percent(judged.risk), percent(judged.least_risk)
    if risk == least:
        return _("A guess was unavoidable: your risk was %(risk)s, the best on offer.", risk=risk)
    return _(
        "A guess was unavoidable: your risk was %(risk)s, and %(least)s was the best on offer.",
        risk=risk,
        least=least,
    )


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
