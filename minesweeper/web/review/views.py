"""Reviewing a finished game, which each post carries. These routes exist once for each slot."""

from flask import Blueprint, Response, render_template

from minesweeper.analysis.game_analysis import analyse
from minesweeper.formats.recording import Recording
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
    recording = _finished()
    game, analysis = recording.game, analyse(recording, forms.counter("clicks") or 0)
    return render_template(
        "review/screen.html",
        game=game,
        headline=summary.headline(game),
        summary=summary.summary(analysis),
        timeline=timeline.timeline(analysis),
        rows=display.rows(game.rewind(0), {}),
        film=timeline.film(game),
        step=review_step(recording, len(game.moves), StepOptions()),
    )


@blueprint.post("/review/comment")
def comment() -> str:
    return render_template("review/comment.html", step=_chosen_step(_finished()))


@blueprint.post("/try")
def try_from_here() -> Response:
    recording = forms.reviewed()
    return responses.redraw(
        turns.practice_from(recording.game, _step_number(recording), posted.context())
    )


def _finished() -> Recording:
    recording = forms.reviewed()
    if not recording.game.over:
        raise GameNotOverError(_("A game can be reviewed once it is over."))
    return recording


def _chosen_step(recording: Recording) -> ShownStep:
    options = StepOptions(forms.switch("odds"), forms.switch("proof"), forms.page_number())
    return review_step(recording, _step_number(recording), options)


def _step_number(recording: Recording) -> int:
    return forms.number("step", range(len(recording.game.moves) + 1))
