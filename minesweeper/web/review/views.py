"""Reviewing a finished game. These routes exist once for each slot."""

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from minesweeper.formats import review_link
from minesweeper.formats.recording import Recording
from minesweeper.play import turns
from minesweeper.rules.errors import InvalidInputError
from minesweeper.translations import _
from minesweeper.web.coach import analysis_link
from minesweeper.web.errors import GameNotOverError
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.lib.urls import requested_slot
from minesweeper.web.review import screen
from minesweeper.web.review.step import ShownStep, StepOptions, review_step, route_step
from minesweeper.web.sync import cookie, posted

blueprint = Blueprint("review", __name__)


@blueprint.route("/review", methods=["GET", "POST"])
def page() -> str:
    """A post brings the game. A link gets the cookie's."""
    show = screen.route_page if forms.switch("fewest") else screen.page
    if link := forms.text("link"):
        try:
            return show(review_link.decode(link), forms.digits("step"))
        except InvalidInputError as error:
            return screen.missing(str(error))
    recording = _posted() if request.method == "POST" else _in_cookie()
    if not (recording and recording.can_be_reviewed):
        return screen.missing()
    return show(recording, forms.digits("step"))


@blueprint.post("/review/comment")
def comment() -> str:
    return render_template(
        "review/comment.html", step=_chosen_step(_finished()), slot=requested_slot().value
    )


@blueprint.post("/review/analyse")
def analyse() -> ResponseReturnValue:
    recording = _finished()
    address = analysis_link.to_game(recording.game.rewind(_step_number(recording)))
    if not forms.is_htmx():
        return redirect(address, 303)
    return render_template("analysis/link.html", analysis_address=address, oob=True)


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
    return Recording(found.saved.game, id=found.saved.id) if found and is_meant else None


def _finished() -> Recording:
    recording = forms.reviewed()
    if not recording.can_be_reviewed:
        raise GameNotOverError(_("A game can be reviewed once it is over."))
    return recording


def _chosen_step(recording: Recording) -> ShownStep:
    if forms.switch("fewest"):
        return route_step(recording.game, _step_number(recording))
    options = StepOptions(forms.switch("odds"), forms.switch("proof"), forms.page_number())
    return review_step(recording, _step_number(recording), options)


def _step_number(recording: Recording) -> int:
    return forms.number("step", range(len(recording.game.moves) + 1))
