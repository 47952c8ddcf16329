"""A game, summed up for Statistics: what each pattern cost, what it risked, and what lost it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from math import dist, prod
from statistics import fmean, linear_regression
from typing import NamedTuple

from minesweeper.analysis.reasons import Reasoning, Sight, overlooked_pattern
from minesweeper.logic.budget import WORK_LIMIT, Budget, TooHardError
from minesweeper.logic.oversights import find_oversight
from minesweeper.logic.patterns import Pattern
from minesweeper.logic.review import Grade, appraise, judge_moves
from minesweeper.rules.game import Game, Status
from minesweeper.rules.setup import Mode

_LIMIT_S = 1.0  # for naming the moves, and as much for judging them
# Any longer, and the player has looked away.
_LONGEST_THOUGHT_MS = 20_000
_LEAST_USUAL_CLICKS = 8


class Loss(Enum):
    """What lost a game, unless it was a pattern."""

    SLIP = "slip"  # single numbers showed it
    NEEDLESS = "needless"
    RISKY = "risky"  # a forced guess, where another was much better
    FORCED = "forced"
    UNKNOWN = "unknown"


class Cost(NamedTuple):
    moves: int
    extra_ms: int  # over as many usual clicks, and so perhaps negative


class Study(NamedTuple):
    solved: float  # of the 3BV
    usual_ms: int  # 0 if the game was too short to tell, and so has no costs
    costs: dict[Reasoning, Cost]
    survival: float  # the chance of surviving all of its guesses
    loss: Pattern | Loss | None


class _Click(NamedTuple):
    reason: Reasoning
    ms: int
    travel: float  # in cells, from the click before

    @property
    def is_usual(self) -> bool:
        return isinstance(self.reason, Pattern) and self.reason.size == 1


def study(game: Game) -> Study:
    layout, clicks = game.layout, list(_clicks(game))
    usual = [click for click in clicks if click.is_usual]
    is_timed = len(usual) >= _LEAST_USUAL_CLICKS and len({click.travel for click in usual}) > 1
    return Study(
        solved=layout.three_bv(game.position.opened) / layout.three_bv(game.grid.cells),
        usual_ms=round(fmean(click.ms for click in usual)) if is_timed else 0,
        costs=_costs(clicks, usual) if is_timed else {},
        survival=prod(1 - risk for risk in _risks(game)),
        loss=what_lost(game) if game.status is Status.LOST else None,
    )


def has_flags(game: Game) -> bool:
    return any(position.flags for position in game.positions(game.moves))


def what_lost(game: Game) -> Pattern | Loss:
    if not game.moves:
        return Loss.FORCED
    *_earlier, move = game.moves
    before = game.before_the_loss()
    appraised = appraise(before, before.position.targets(move, game.layout), Budget.untimed())
    if appraised.judged.grade is Grade.FORCED:
        return Loss.RISKY if appraised.is_at_fault else Loss.FORCED
    if appraised.judged.grade is Grade.UNKNOWN:
        return Loss.UNKNOWN
    wrong_flag, mine, _safe = find_oversight(before, move)
    if (overlooked := mine if wrong_flag is None else wrong_flag) is None:
        return Loss.NEEDLESS
    if not (pattern := overlooked_pattern(before, overlooked)):
        return Loss.UNKNOWN
    return pattern if pattern.size > 1 else Loss.SLIP


def _clicks(game: Game) -> Iterator[_Click]:
    """Someone who plays without flags remembers the mines that a pattern has shown them."""
    layout, last, budget, remembered = game.layout, game.start or 0, Budget(_LIMIT_S), 0
    for move, position in zip(game.moves, game.positions(game.moves), strict=False):
        travel = dist(divmod(last, game.grid.width), divmod(move.cell, game.grid.width))
        last = move.cell
        sight = Sight(layout, position, position.flags & layout.mines | remembered)
        with suppress(TooHardError):
            reason, mines = sight.read(move, budget.portion(WORK_LIMIT))
            remembered |= mines
            if move.delay_ms:  # one tap can place several flags, and only the first has a delay
                yield _Click(reason, min(move.delay_ms, _LONGEST_THOUGHT_MS), travel)


def _costs(clicks: list[_Click], usual: list[_Click]) -> dict[Reasoning, Cost]:
    """A pattern often lies far off, so it is set against a usual click that goes as far."""
    per_cell, base = linear_regression([one.travel for one in usual], [one.ms for one in usual])
    extras = defaultdict(list)
    for click in clicks:
        if not click.is_usual:
            extras[click.reason].append(click.ms - (base + per_cell * click.travel))
    return {reason: Cost(len(each), round(sum(each))) for reason, each in extras.items()}


def _risks(game: Game) -> Iterator[float]:
    """In a fair game, a forced guess is safe and a needless one fails."""
    if game.setup.mode is Mode.FAIR:
        return iter([1.0] if game.status is Status.LOST else [])
    return (judged.risk for judged in judge_moves(game, _LIMIT_S))
