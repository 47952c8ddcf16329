"""Reviewing a finished game, which each post carries. These routes exist once for each slot."""

from flask import Blueprint, Response, render_template

from minesweeper.analysis.report import report_on
from minesweeper.formats.replay import Replay
from minesweeper.play import turns
from minesweeper.translations import _
from minesweeper.web.board import display
from minesweeper.web.errors import GameNotOverError
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.review import summary, timeline
from minesweeper.web.review.step import ShownStep, StepOptions, review_step
from minesweeper.web.sync import posted

blueprint = Blueprint("review", __name__)


@blueprint.post("/review/screen")
def screen() -> str:
    replay = _finished()
    game, report = replay.game, report_on(replay, forms.counter("clicks") or 0)
    return render_template(
        "review/screen.html",
        game=game,
        headline=summary.headline(game),
        summary=summary.summary(report),
        timeline=timeline.timeline(report),
        rows=display.rows(game.rewind(0), {}),
        film=timeline.film(game),
        step=review_step(replay, len(game.moves), StepOptions()),
    )


@blueprint.post("/review/comment")
def comment() -> str:
    return render_template("review/comment.html", step=_chosen_step(_finished()))


@blueprint.post("/try")
def try_from_here() -> Response:
    replay = forms.reviewed()
    return responses.redraw(turns.practice_from(replay.game, _step_number(replay), posted.turn()))


def _finished() -> Replay:
    replay = forms.reviewed()
    if not replay.game.over:
        raise GameNotOverError(_("A game can be reviewed once it is over."))
    return replay


def _chosen_step(replay: Replay) -> ShownStep:
    options = StepOptions(forms.switch("odds"), forms.switch("proof"), forms.page_number())
    return review_step(replay, _step_number(replay), options)


def _step_number(replay: Replay) -> int:
    return forms.number("step", range(len(replay.game.moves) + 1))
