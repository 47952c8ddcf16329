"""Stepping through a finished game. The game is posted each time, and no cookie is touched."""

from flask import Blueprint, abort, render_template

from minesweeper.logic.review import grade_moves
from minesweeper.rules.cells import each, only
from minesweeper.rules.game import Game
from minesweeper.web import board, coach, forms
from minesweeper.web.coach import Advice

blueprint = Blueprint("review", __name__, url_prefix="/review")


@blueprint.post("")
def review() -> str:
    game = _reviewed_game()
    return render_template(
        "answers/review.html",
        game=game,
        encoded=forms.text("reviewed"),
        grades=[grade.value for grade in grade_moves(game)],
        **_step(game, 0),
    )


@blueprint.post("/step")
def step() -> str:
    game = _reviewed_game()
    number = forms.number("step", range(len(game.moves) + 1))
    return render_template("answers/review_step.html", game=game, **_step(game, number))


def _reviewed_game() -> Game:
    game = forms.saved("reviewed").game
    if not game.over:
        abort(409, "A game can be reviewed once it is over.")
    return game


def _step(game: Game, number: int) -> dict[str, object]:
    """The position after that many moves, and what to make of the move that came next."""
    shown = game.rewind(number)
    moves = list(game.moves)
    played = 0
    if number == len(moves):
        advice = coach.remark(game)
    elif (move := moves[number]).action.opens:
        advice = coach.appraisal(shown, move)
        played = shown.position.targets(move, game.layout)
    else:
        advice = Advice("A mark, which risks nothing.", {})
        played = only(move.cell)
    marks = coach.odds(shown).marks if forms.switch("odds") else advice.marks
    return {
        "step": number,
        "text": advice.text,
        "rows": board.rows(shown, marks),
        "played": set(each(played)),
    }
