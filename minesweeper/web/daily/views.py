"""Starting the daily. Once begun, it has the routes of any game, under `/daily/`."""

from contextlib import suppress

from flask import Blueprint, Response

from minesweeper.dealing.daily import daily_game
from minesweeper.play.slots import UnreadableGameError
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.sync import posted

blueprint = Blueprint("daily_start", __name__)


@blueprint.post("/daily/new")
def new() -> Response:
    practice = forms.switch("practice")
    # The date of a game that has begun is not checked, as the server's clock may have changed.
    with suppress(UnreadableGameError):
        if (saved := posted.current()).game.day == forms.any_day("date"):
            return responses.redraw(saved)
    return responses.new_game(daily_game(forms.day(earlier_too=False), practice))
