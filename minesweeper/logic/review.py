"""Judging a game's moves by what the player could see at the time."""

from collections.abc import Iterator
from enum import Enum
from time import monotonic
from typing import NamedTuple

from minesweeper.logic.budget import TIME_LIMIT_S, Budget, TooHardError
from minesweeper.logic.deduction import settle
from minesweeper.logic.guessing import BestGuess, better_guess
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.odds import Odds, find_odds
from minesweeper.logic.pockets import forced_among
from minesweeper.rules.cells import Cells, each
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game
from minesweeper.rules.setup import Setup

REVIEW_LIMIT_S = 2.0
# A player cannot tell such chances apart, and the very safest cell is not always the best.
_SOUND_MARGIN = 0.05


class Grade(Enum):
    MARK = "mark"  # a flag or a question mark, which risks nothing
    PROVEN = "proven"
    FORCED = "forced"  # a guess, when no cell was provably safe, or in a sealed pocket
    NEEDLESS = "needless"  # any other guess, or a provable mine at any time
    UNKNOWN = "unknown"  # too hard to tell in the time allowed


class Judgement(NamedTuple):
    grade: Grade
    risk: float = 0.0  # of the riskiest cell opened
    least_risk: float = 0.0  # on offer

    @property
    def is_mistake(self) -> bool:
        """It opened a provable mine, which is no guess at all."""
        return self.risk == 1

    @property
    def is_sound(self) -> bool:
        """It risked nothing, or was a forced guess about as safe as any other."""
        if self.grade is Grade.FORCED:
            return self.risk <= self.least_risk + _SOUND_MARGIN
        return self.grade in (Grade.MARK, Grade.PROVEN)


class Appraisal(NamedTuple):
    judged: Judgement
    is_sealed: bool = False  # forced by its pocket, although a cell elsewhere was safe
    better: BestGuess | None = None  # than a forced guess

    @property
    def is_faultless(self) -> bool:
        return self.judged.grade in (Grade.MARK, Grade.PROVEN, Grade.FORCED) and not self.better


def judge(opened: Cells, odds: Odds) -> Judgement:
    """By the odds alone. `appraise` also knows of sealed pockets and better guesses."""
    if not opened & ~odds.safe:
        return Judgement(Grade.PROVEN)
    if opened & odds.mines:
        return Judgement(Grade.NEEDLESS, 1.0, min(odds.chances.values()))
    if not odds.exact:
        return Judgement(Grade.UNKNOWN)
    risk = max(odds.chances[cell] for cell in each(opened))
    grade = Grade.NEEDLESS if odds.safe else Grade.FORCED
    return Judgement(grade, risk, min(odds.chances.values()))


def appraise(game: Game, opened: Cells, budget: Budget) -> Appraisal:
    """What to make of opening those cells next."""
    clues = game.layout.clues(game.position.opened)
    return _appraise(game.setup, clues, find_odds(clues, budget), opened, budget)


def grade_moves(game: Game) -> Iterator[Grade]:
    return (judged.grade for judged in judge_moves(game, REVIEW_LIMIT_S))


def judge_moves(game: Game, limit_s: float) -> Iterator[Judgement]:
    return (appraisal.judged for appraisal in appraise_moves(game, limit_s))


def appraise_moves(game: Game, limit_s: float = REVIEW_LIMIT_S) -> Iterator[Appraisal]:
    deadline = monotonic() + limit_s
    safe = 0  # what was once proven stays proven, so most moves need no solving
    for move, position in zip(game.moves, game.positions(game.moves), strict=False):
        if not move.action.opens:
            yield Appraisal(Judgement(Grade.MARK))
            continue
        opened = position.targets(move, game.layout)
        time_left = deadline - monotonic()
        if opened & ~safe and time_left > 0:
            clues = game.layout.clues(position.opened)
            safe |= settle(clues.numbers).safe
            if opened & ~safe:
                budget = Budget(min(time_left, TIME_LIMIT_S))
                odds = find_odds(clues, budget)
                safe |= odds.safe
                yield _appraise(game.setup, clues, odds, opened, budget)
                continue
        yield Appraisal(Judgement(Grade.UNKNOWN if opened & ~safe else Grade.PROVEN))


def _appraise(setup: Setup, clues: Clues, odds: Odds, opened: Cells, budget: Budget) -> Appraisal:
    judged = judge(opened, odds)
    if judged.grade in (Grade.PROVEN, Grade.UNKNOWN) or judged.is_mistake:
        return Appraisal(judged)
    guessed = opened & ~odds.safe
    try:
        # A chord's cells may each be safe, but not all at once.
        if guessed.bit_count() > 1 and not Layouts(clues.without(guessed, 0), budget).count:
            return Appraisal(judged._replace(grade=Grade.NEEDLESS, risk=1.0))
        among = forced_among(setup.grid, clues, odds, guessed, budget)
    except TooHardError:
        return Appraisal(Judgement(Grade.UNKNOWN))
    if not among:
        return Appraisal(judged)
    forced = Judgement(Grade.FORCED, judged.risk, min(odds.chances[cell] for cell in each(among)))
    riskiest = max(each(guessed), key=odds.chances.__getitem__)
    # In a fair game, one forced guess is as safe as another.
    better = None if setup.fair else better_guess(setup.grid, clues, odds, riskiest, budget)
    return Appraisal(forced, is_sealed=bool(odds.safe), better=better)
