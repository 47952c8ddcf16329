"""Starting the daily. Once begun, it has the routes of any game, under `/daily/`."""

from flask import Blueprint, Response

from minesweeper.dealing.daily import daily_game
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.sync import posted

blueprint = Blueprint("daily_start", __name__)


@blueprint.post("/daily/new")
def new() -> Response:
    saved, practice = posted.current_or_blank(), forms.switch("practice")
    # The date of a game that has begun is not checked, as the server's clock may have changed.
    if saved.game.day == forms.any_day("date"):
        return responses.redraw(saved)
    return responses.new_game(daily_game(forms.day(earlier_too=forms.switch("late")), practice))
