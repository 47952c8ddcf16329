"""Starting a game on a new board, and forgetting both games."""

from contextlib import suppress

from flask import Blueprint, Response, request

from minesweeper.dealing.daily import daily_game
from minesweeper.formats import board_files
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.web import answers, cookie, forms, turns
from minesweeper.web.cookie import Slot, UnreadableCookieError

blueprint = Blueprint("starting", __name__)


@blueprint.post("/new")
def new() -> Response:
    if not forms.text("preset"):
        return turns.begin(Game.new(turns.current().game.setup))
    if (preset := forms.preset()) == "daily":
        return turns.begin(daily_game(forms.day(earlier_too=True), practice=True))
    return turns.begin(Game.new(forms.setup(preset)))


@blueprint.post("/daily/new")
def daily() -> Response:
    day = forms.day(earlier_too=False)
    practice = forms.switch("practice")
    with suppress(UnreadableCookieError):
        if (saved := turns.current()).game.day == day:
            return answers.redraw(saved)
    return turns.begin(daily_game(day, practice))


@blueprint.post("/import")
def import_board() -> Response:
    if "board" not in request.files:
        raise InvalidInputError("Choose a board file: .mbf or .mine.")
    return turns.begin(Game.practice_on(board_files.read(request.files["board"].read())))


@blueprint.post("/shared")
def shared() -> Response:
    return turns.begin(forms.shared_game(forms.text("code")))


@blueprint.post("/forget")
def forget() -> Response:
    response = answers.redraw(turns.unstarted())
    for slot in Slot:
        cookie.delete(response, slot)
    return response
