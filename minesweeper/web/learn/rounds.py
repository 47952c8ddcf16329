"""A round in an address, and its score."""

from random import Random
from typing import NamedTuple

from flask import render_template, url_for

from minesweeper.learning import puzzle_code, rounds
from minesweeper.learning.exercise import Kind, Question
from minesweeper.learning.mistakes import mistake_from
from minesweeper.learning.mixed import DIFFICULTIES
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.rounds import Round
from minesweeper.learning.series import Series
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _
from minesweeper.web.coach import patterns
from minesweeper.web.learn import pictures
from minesweeper.web.lib import forms

_ENDPOINTS = {Kind.DRILL: "learn.page", Kind.PUZZLE: "learn.puzzles", Kind.RUSH: "learn.rush"}
# Without scripts, nothing knows the player's own.
_USUAL_DIFFICULTY = 3


class Miss(NamedTuple):
    name: str
    picture: pictures.Picture
    url: str


def requested(kind: Kind) -> Series:
    topic = _topic("drill") if kind is Kind.DRILL else Question.PROOF
    return Series(kind, topic, forms.is_hexagonal(), _so_far())


def deal(series: Series) -> Puzzle:
    """With what the device has said of its player."""
    own = forms.number("own", DIFFICULTIES) if forms.text("own") else _USUAL_DIFFICULTY
    return series.deal(own, _topic("costly") if forms.text("costly") else None, Random())


def address(series: Series) -> str:
    return url_for(
        _ENDPOINTS[series.kind],
        drill=series.topic.value if series.kind is Kind.DRILL else None,
        grid="hex" if series.hexagonal else None,
        round=rounds.encode(series.so_far) if series.so_far != Round() else None,
    )


def title(series: Series) -> str:
    if series.kind is not Kind.DRILL:
        return _("Rush") if series.kind is Kind.RUSH else _("Puzzles")
    topic = series.topic
    name = patterns.name(topic) if isinstance(topic, Pattern) else _("Best guess")
    return _("Drill: %(pattern)s", pattern=name)


def score_page(series: Series) -> str:
    return render_template(
        "learn/score.html",
        series=series,
        heading=title(series),
        again=address(series._replace(so_far=Round())),
        misses=[_miss(puzzle) for puzzle in series.so_far.misses],
    )


def _miss(missed: Puzzle) -> Miss:
    pattern, puzzle = mistake_from(missed)
    url = url_for("learn.mistakes", pattern=pattern.value, puzzle=puzzle_code.encode(puzzle))
    return Miss(patterns.name(pattern), pictures.solved(puzzle), url)


def _topic(name: str) -> Pattern | Question:
    key = forms.choice(name, [*(pattern.value for pattern in Pattern), Question.GUESS.value])
    return Question.GUESS if key == Question.GUESS.value else Pattern(key)


def _so_far() -> Round:
    if not forms.text("round"):
        return Round(forms.number("difficulty", DIFFICULTIES) if forms.text("difficulty") else 0)
    try:
        return rounds.decode(forms.text("round"))
    except ValueError:
        raise InvalidInputError(_("The exercise is damaged or incomplete.")) from None
