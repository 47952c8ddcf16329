"""Stepping through a finished game, which each post carries. Once for each slot."""

from flask import Blueprint, Response, render_template

from minesweeper.play import turns
from minesweeper.rules.game import Game
from minesweeper.translations import _
from minesweeper.web import forms, responses, sync
from minesweeper.web.errors import GameNotOverError
from minesweeper.web.presenters.review import review_step, review_summary
from minesweeper.web.urls import requested_slot

blueprint = Blueprint("review", __name__)


@blueprint.post("/review")
@sync.exempt
def review() -> str:
    field = "reviewed" if forms.text("reviewed") else "saved"  # or else the game on show
    game = _finished_game(field)
    return render_template(
        "responses/review.html",
        game=game,
        slot=requested_slot().value,
        encoded=forms.text(field),
        summary=review_summary(game),
        step=review_step(game, 0, with_odds=False),
    )


@blueprint.post("/review/step")
@sync.exempt
def step() -> str:
    game = _finished_game("reviewed")
    shown = review_step(game, _step_number(game), forms.switch("odds"), forms.page_number())
    return render_template("responses/review_step.html", game=game, step=shown)


@blueprint.post("/try")
@sync.exempt
def try_from_here() -> Response:
    game = forms.saved("reviewed").game
    return responses.redraw(turns.practise_from(game, _step_number(game), sync.fields()))


def _finished_game(field: str) -> Game:
    game = forms.saved(field).game
    if not game.over:
        raise GameNotOverError(_("A game can be reviewed once it is over."))
    return game


def _step_number(game: Game) -> int:
    return forms.number("step", range(len(game.moves) + 1))
