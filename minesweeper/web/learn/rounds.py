"""A round in an address, and its score."""

from random import Random
from typing import NamedTuple

from flask import render_template, url_for

from minesweeper.learning import puzzle_code, score
from minesweeper.learning.exercise import Kind, Question
from minesweeper.learning.mistakes import mistake_from
from minesweeper.learning.mixed import DIFFICULTIES
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.rounds import Round
from minesweeper.learning.score import Score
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


def requested(kind: Kind) -> Round:
    topic = _topic("drill") if kind is Kind.DRILL else Question.PROOF
    return Round(kind, topic, forms.is_hexagonal(), _so_far())


def deal(this_round: Round) -> Puzzle:
    """With what the device has said of its player."""
    own = forms.number("own", DIFFICULTIES) if forms.text("own") else _USUAL_DIFFICULTY
    return this_round.deal(own, _topic("costly") if forms.text("costly") else None, Random())


def address(this_round: Round) -> str:
    return url_for(
        _ENDPOINTS[this_round.kind],
        drill=this_round.topic.value if this_round.kind is Kind.DRILL else None,
        grid="hex" if this_round.hexagonal else None,
        round=score.encode(this_round.so_far) if this_round.so_far != Score() else None,
    )


def title(this_round: Round) -> str:
    if this_round.kind is not Kind.DRILL:
        return _("Rush") if this_round.kind is Kind.RUSH else _("Puzzles")
    topic = this_round.topic
    name = patterns.name(topic) if isinstance(topic, Pattern) else _("Best guess")
    return _("Drill: %(pattern)s", pattern=name)


def score_page(this_round: Round) -> str:
    return render_template(
        "learn/score.html",
        this_round=this_round,
        heading=title(this_round),
        again=address(this_round._replace(so_far=Score())),
        misses=[_miss(puzzle) for puzzle in this_round.so_far.misses],
    )


def _miss(missed: Puzzle) -> Miss:
    pattern, puzzle = mistake_from(missed)
    url = url_for("learn.mistakes", pattern=pattern.value, puzzle=puzzle_code.encode(puzzle))
    return Miss(patterns.name(pattern), pictures.solved(puzzle), url)


def _topic(name: str) -> Pattern | Question:
    key = forms.choice(name, [*(pattern.value for pattern in Pattern), Question.GUESS.value])
    return Question.GUESS if key == Question.GUESS.value else Pattern(key)


def _so_far() -> Score:
    if not forms.text("round"):
        return Score(forms.number("difficulty", DIFFICULTIES) if forms.text("difficulty") else 0)
    try:
        return score.decode(forms.text("round"))
    except ValueError:
        raise InvalidInputError(_("The exercise is damaged or incomplete.")) from None
