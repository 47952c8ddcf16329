"""The one or two things in an analysis that are most worth working on."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.analysis import pace
from minesweeper.analysis.game_analysis import Analysis
from minesweeper.analysis.reasons import overlooked_pattern
from minesweeper.logic.oversights import find_oversight
from minesweeper.logic.patterns import Pattern
from minesweeper.logic.review import Grade
from minesweeper.rules.game import Game, Status

_MOST_PRIORITIES = 2
# What costs less than this share of the game's time, or this long, is not worth attention.
_LEAST_SHARE = 0.02
_LEAST_COST_MS = 300
# A delay that is not this many times the usual one is only the player's pace.
_HESITATION = 2


class Topic(Enum):
    FATAL_MOVE = auto()  # it lost the game, and the numbers could have prevented it
    NEEDLESS_GUESSES = auto()
    RISKY_GUESS = auto()
    PATTERN = auto()  # pauses that it ended
    DITHERING = auto()  # pauses that a guess ended
    UNUSED_FLAGS = auto()
    IDLE_CLICKS = auto()
    MISSED_CHORDS = auto()


class Priority(NamedTuple):
    topic: Topic
    steps: list[int]
    times: int  # how often it happened, or the clicks that it cost
    cost_ms: int = 0
    pattern: Pattern | None = None


def priorities(analysis: Analysis) -> list[Priority]:
    """A risk comes first, since speed is no use in a lost game. Then what cost the most time."""
    least_ms = max(_LEAST_SHARE * analysis.game.elapsed_ms, _LEAST_COST_MS)
    costs = [cost for cost in _costs(analysis) if cost.cost_ms >= least_ms]
    costs.sort(key=lambda cost: -cost.cost_ms)
    risk = _worst_risk(analysis)
    return ([risk, *costs] if risk else costs)[:_MOST_PRIORITIES]


def _worst_risk(analysis: Analysis) -> Priority | None:
    game, appraisals = analysis.game, analysis.appraisals
    needless = [step for step, one in enumerate(appraisals) if one.judged.grade is Grade.NEEDLESS]
    if needless:
        is_fatal = game.status is Status.LOST and needless[-1] == len(appraisals) - 1
        pattern = _pattern_missed_at(game, needless[-1])
        if is_fatal:
            return Priority(Topic.FATAL_MOVE, needless[-1:], 1, pattern=pattern)
        return Priority(Topic.NEEDLESS_GUESSES, needless, len(needless), pattern=pattern)
    risky = [step for step, one in enumerate(appraisals) if one.is_at_fault]
    return Priority(Topic.RISKY_GUESS, risky, len(risky)) if risky else None


def _pattern_missed_at(game: Game, step: int) -> Pattern | None:
    before = game.rewind(step)
    oversight = find_oversight(before, list(game.moves)[step])
    cell = next((cell for cell in oversight if cell is not None), None)
    return None if cell is None else overlooked_pattern(before, cell)


def _costs(analysis: Analysis) -> Iterator[Priority]:
    """A pause costs what it took over the usual delay, and a spare click costs one such delay."""
    usual_ms = pace.usual_delay_ms(analysis.game)
    for reason, all_pauses in analysis.pauses_by_reason.items():
        pauses = [pause for pause in all_pauses if pause.ms >= _HESITATION * usual_ms]
        pattern = reason if isinstance(reason, Pattern) else None
        topic = Topic.PATTERN if pattern else Topic.DITHERING
        cost_ms = sum(pause.ms - usual_ms for pause in pauses)
        yield Priority(topic, sorted(pause.step for pause in pauses), len(pauses), cost_ms, pattern)
    flags = Topic.UNUSED_FLAGS, analysis.unused_flags, len(analysis.unused_flags)
    chords = Topic.MISSED_CHORDS, analysis.chord_steps, analysis.chord_saving
    idle = Topic.IDLE_CLICKS, analysis.idle_steps, analysis.idle_count
    # Side by side, "flag less" and "chord more" would contradict each other.
    style = chords if analysis.chord_saving > len(analysis.unused_flags) else flags
    for topic, steps, count in style, idle:
        yield Priority(topic, steps, count, count * usual_ms)
