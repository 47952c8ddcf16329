"""Reviewing a finished game. These routes exist once for each slot."""

from flask import Blueprint, Response, render_template, request

from minesweeper.analysis.game_analysis import analyse
from minesweeper.formats.recording import Recording
from minesweeper.play import turns
from minesweeper.translations import _
from minesweeper.web.board import display
from minesweeper.web.errors import GameNotOverError
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.lib.urls import requested_slot, slot_url
from minesweeper.web.review import summary, timeline
from minesweeper.web.review.step import ShownStep, StepOptions, review_step
from minesweeper.web.sync import cookie, posted

blueprint = Blueprint("review", __name__)


@blueprint.route("/review", methods=["GET", "POST"])
def page() -> str:
    """A script posts the game, and gets it as a film. A link gets one step of the cookie's game."""
    slot, has_film = requested_slot(), request.method == "POST"
    context = {"slot": slot.value, "game_url": slot_url(slot)}
    recording = _posted() if has_film else _in_cookie()
    if not (recording and recording.game.over):
        return render_template("review/no_game.html", is_named=bool(forms.text("game")), **context)
    game, analysis = recording.game, analyse(recording, forms.counter("clicks") or 0)
    step_number = min(int(forms.digits("step") or len(game.moves)), len(game.moves))
    step = review_step(recording, step_number, StepOptions(page=forms.page_number()))
    return render_template(
        "review/page.html",
        game=game,
        headline=summary.headline(game),
        summary=summary.summary(analysis),
        timeline=timeline.timeline(analysis),
        step=step,
        step_number=step_number,
        rows=display.rows(game.rewind(0), {}) if has_film else step.rows(),
        played=() if has_film else step.played,
        film=timeline.film(game) if has_film else None,
        **context,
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


def _posted() -> Recording | None:
    return forms.reviewed() if forms.text("reviewed") else None


def _in_cookie() -> Recording | None:
    """An address may name a game from the browser's history, which the server does not have."""
    found = cookie.read_if_readable(requested_slot())
    is_meant = found and forms.text("game") in ("", found.saved.id.hex())
    return Recording(found.saved.game) if found and is_meant else None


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
