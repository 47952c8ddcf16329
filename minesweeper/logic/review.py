"""Judging a game's moves by what the player could see at the time.

A `Grade` is the kind of move, and a `Judgement` adds its risk. An `Appraisal` adds whether another
guess was better, which is slow to find out.
"""

from collections.abc import Iterator
from enum import Enum
from math import isclose
from time import monotonic
from typing import NamedTuple

from minesweeper.logic.budget import TIME_LIMIT_S, Budget, TooHardError
from minesweeper.logic.deduction import settle
from minesweeper.logic.guessing import BestGuess, Reason, better_guess
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.odds import Odds, find_odds
from minesweeper.logic.pockets import forced_among
from minesweeper.rules.cells import Cells, each
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Mode

REVIEW_LIMIT_S = 2.0
# A player cannot tell such chances apart, and the very safest cell is not always the best.
_SOUND_MARGIN = 0.05


class Grade(Enum):
    MARK = "mark"  # a flag or a question mark, which risks nothing
    PROVEN = "proven"
    FORCED = "forced"  # a guess, when no cell was provably safe, or in a sealed pocket
    NEEDLESS = "needless"  # any other guess, or a provable mine at any time
    UNKNOWN = "unknown"  # too hard to tell within the budget


class Judgement(NamedTuple):
    grade: Grade
    risk: float = 0.0  # of hitting a mine
    least_risk: float = 0.0  # on offer

    @property
    def is_mistake(self) -> bool:
        """It was certain to hit a mine, which is no guess at all."""
        return self.risk == 1

    @property
    def is_sound(self) -> bool:
        """It risked nothing, or was a forced guess about as safe as any other."""
        if self.grade is Grade.FORCED:
            return self.risk <= self.least_risk + _SOUND_MARGIN
        return self.grade in (Grade.MARK, Grade.PROVEN)


class Appraisal(NamedTuple):
    """A judgement, with what only a further search can add about a forced guess."""

    judged: Judgement
    is_faultless: bool = False
    is_sealed: bool = False  # forced by its pocket, although a cell elsewhere was safe
    better: BestGuess | None = None

    @property
    def is_at_fault(self) -> bool:
        """The move was needless, or a forced guess both riskier and worse than another."""
        if self.judged.grade is Grade.FORCED:
            return self.better is not None and not self.judged.is_sound
        return self.judged.grade is Grade.NEEDLESS


def judge(opened: Cells, odds: Odds) -> Judgement:
    """By the odds alone: it knows no sealed pockets, and takes a chord for its riskiest cell."""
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
    grid, clues = game.grid, game.clues
    odds = find_odds(clues, budget)
    judged = _judge_in_full(grid, clues, odds, opened, budget)
    if judged.grade is not Grade.FORCED:
        return Appraisal(judged, is_faultless=judged.is_sound)
    # In a fair game, one forced guess is as safe as another.
    better = (
        None
        if game.setup.mode is Mode.FAIR
        else _better(grid, clues, odds, opened, judged.risk, budget)
    )
    return Appraisal(judged, is_faultless=not better, is_sealed=bool(odds.safe), better=better)


def judge_moves(game: Game, limit_s: float) -> Iterator[Judgement]:
    deadline = monotonic() + limit_s
    safe = 0  # what was once proven stays proven, so most moves need no solving
    for move, position in zip(game.moves, game.positions(game.moves), strict=False):
        if not move.action.opens:
            yield Judgement(Grade.MARK)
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
                yield _judge_in_full(game.grid, clues, odds, opened, budget)
                continue
        yield Judgement(Grade.UNKNOWN if opened & ~safe else Grade.PROVEN)


def appraise_moves(game: Game, limit_s: float = REVIEW_LIMIT_S) -> list[Appraisal]:
    """Every move is judged first. Better guesses are looked for in the time that is left."""
    deadline = monotonic() + limit_s
    appraisals = [
        Appraisal(judged, is_faultless=judged.grade in (Grade.MARK, Grade.PROVEN))
        for judged in judge_moves(game, limit_s)
    ]
    for step, move in enumerate(game.moves):
        time_left = deadline - monotonic()
        if appraisals[step].judged.grade is Grade.FORCED and time_left > 0:
            before = game.rewind(step)
            opened = before.position.targets(move, game.layout)
            appraised = appraise(before, opened, Budget(min(time_left, TIME_LIMIT_S)))
            if monotonic() < deadline:
                appraisals[step] = appraised
    return appraisals


def _judge_in_full(
    grid: Grid, clues: Clues, odds: Odds, opened: Cells, budget: Budget
) -> Judgement:
    """Like `judge`, but it knows sealed pockets, and the risk of a whole chord."""
    judged = judge(opened, odds)
    if judged.grade in (Grade.PROVEN, Grade.UNKNOWN) or judged.is_mistake:
        return judged
    guessed, risk = opened & ~odds.safe, judged.risk
    try:
        if guessed.bit_count() > 1:
            # A chord takes all its chances at once, and its cells may never all be safe.
            survived = Layouts(clues.without(guessed, 0), budget).count
            risk = 1 - survived / Layouts(clues, budget).count
        among = forced_among(grid, clues, odds, guessed, budget) if risk < 1 else 0
    except TooHardError:
        return Judgement(Grade.UNKNOWN)
    if not among:
        return Judgement(Grade.NEEDLESS, risk, judged.least_risk)
    return Judgement(Grade.FORCED, risk, min(odds.chances[cell] for cell in each(among)))


def _better(
    grid: Grid, clues: Clues, odds: Odds, opened: Cells, risk: float, budget: Budget
) -> BestGuess | None:
    riskiest = max(each(opened), key=odds.chances.__getitem__)
    better = better_guess(grid, clues, odds, riskiest, budget)
    if isclose(risk, odds.chances[riskiest]):
        return better
    # A chord made several guesses at once, where one would have done.
    cell = better.cell if better else riskiest
    return BestGuess(cell, Reason.NEXT_MOVE, odds.chances[cell], risk)
