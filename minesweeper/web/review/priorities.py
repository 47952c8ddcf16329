"""What the summary leads with, in words."""

from typing import NamedTuple

from minesweeper.analysis.priorities import Priority, Topic
from minesweeper.logic.patterns import Pattern
from minesweeper.translations import _, ngettext
from minesweeper.web.coach import patterns
from minesweeper.web.lib.formatting import rough_seconds


class Lead(NamedTuple):
    title: str
    reason: str
    steps: list[int]
    drill: Pattern | None
    is_on_guessing: bool


def lead(priority: Priority) -> Lead:
    is_on_guessing = priority.topic in (Topic.RISKY_GUESS, Topic.DITHERING)
    title, reason = _title(priority), _reason(priority)
    return Lead(title, reason, priority.steps, priority.pattern, is_on_guessing)


def _title(priority: Priority) -> str:
    pattern = priority.pattern
    if priority.topic is Topic.PATTERN and pattern:
        return _("Spot this pattern sooner: %(pattern)s.", pattern=patterns.name(pattern))
    return {
        Topic.FATAL_MOVE: _("Prove it before you click."),
        Topic.NEEDLESS_GUESSES: _("Guess only when you must."),
        Topic.RISKY_GUESS: _("Compare the risks before a guess."),
        Topic.DITHERING: _("Decide on a guess sooner."),
        Topic.UNUSED_FLAGS: _("Flag only what you will chord."),
        Topic.IDLE_CLICKS: _("Make each click count."),
        Topic.MISSED_CHORDS: _("Chord more."),
    }[priority.topic]


def _reason(priority: Priority) -> str:
    topic, times, time = priority.topic, priority.times, rough_seconds(priority.cost_ms)
    if topic is Topic.FATAL_MOVE:
        return _("Your last move lost the game, and the numbers could have saved it.")
    if topic is Topic.NEEDLESS_GUESSES:
        return ngettext(
            "You guessed %(num)s time while a cell could be proven safe.",
            "You guessed %(num)s times while a cell could be proven safe.",
            times,
        )
    if topic is Topic.RISKY_GUESS:
        return ngettext(
            "%(num)s forced guess had a much safer alternative.",
            "%(num)s forced guesses had a much safer alternative.",
            times,
        )
    if topic in (Topic.PATTERN, Topic.DITHERING):
        return ngettext(
            "It ended %(num)s long pause, which cost %(time)s.",
            "It ended %(num)s long pauses, which cost %(time)s.",
            times,
            time=time,
        )
    return _spare_clicks(topic, times, time)


def _spare_clicks(topic: Topic, count: int, time: str) -> str:
    if topic is Topic.UNUSED_FLAGS:
        return ngettext(
            "%(num)s flag was never used: about %(time)s at your pace.",
            "%(num)s flags were never used: about %(time)s at your pace.",
            count,
            time=time,
        )
    if topic is Topic.IDLE_CLICKS:
        return ngettext(
            "%(num)s click did nothing: about %(time)s at your pace.",
            "%(num)s clicks did nothing: about %(time)s at your pace.",
            count,
            time=time,
        )
    return ngettext(
        "Chords would have saved %(num)s click: about %(time)s at your pace.",
        "Chords would have saved %(num)s clicks: about %(time)s at your pace.",
        count,
        time=time,
    )
