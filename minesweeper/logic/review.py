"""Judging a game's moves by what the player could see at the time."""

from collections.abc import Iterator
from enum import Enum
from time import monotonic
from typing import NamedTuple

from minesweeper.logic.budget import TIME_LIMIT_S, Budget
from minesweeper.logic.deduction import settle
from minesweeper.logic.odds import Odds, find_odds
from minesweeper.rules.cells import Cells, each
from minesweeper.rules.game import Game

REVIEW_LIMIT_S = 2.0
# A player cannot tell such chances apart, and the very safest cell is not always the best.
_SOUND_MARGIN = 0.05


class Grade(Enum):
    MARK = "mark"  # a flag or a question mark, which risks nothing
    PROVEN = "proven"
    FORCED = "forced"  # a guess, when no cell was provably safe
    NEEDLESS = "needless"  # a guess when one was, or a provable mine at any time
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


def judge(opened: Cells, odds: Odds) -> Judgement:
    if not opened & ~odds.safe:
        return Judgement(Grade.PROVEN)
    if opened & odds.mines:
        return Judgement(Grade.NEEDLESS, 1.0, min(odds.chances.values()))
    if not odds.exact:
        return Judgement(Grade.UNKNOWN)
    risk = max(odds.chances[cell] for cell in each(opened))
    grade = Grade.NEEDLESS if odds.safe else Grade.FORCED
    return Judgement(grade, risk, min(odds.chances.values()))


def grade_moves(game: Game) -> Iterator[Grade]:
    return (judged.grade for judged in judge_moves(game, REVIEW_LIMIT_S))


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
                odds = find_odds(clues, Budget(min(time_left, TIME_LIMIT_S)))
                safe |= odds.safe
                yield judge(opened, odds)
                continue
        yield Judgement(Grade.UNKNOWN if opened & ~safe else Grade.PROVEN)
