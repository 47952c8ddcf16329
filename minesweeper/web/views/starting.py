"""Starting a game on a new board, and forgetting both games."""

from contextlib import suppress

from flask import Blueprint, Response, render_template

from minesweeper.dealing.daily import daily_game
from minesweeper.play import turns
from minesweeper.play.slots import Slot, UnreadableGameError
from minesweeper.rules.game import Game
from minesweeper.rules.setup import PRESETS
from minesweeper.web import cookie, forms, responses, sync
from minesweeper.web.presenters import picker

blueprint = Blueprint("starting", __name__)


@blueprint.post("/new")
def new() -> Response:
    if not forms.text("preset"):
        return _begin(Game.new(sync.current().game.setup))
    preset = forms.choice("preset", [*PRESETS, "custom", "daily"])
    if preset == "daily":
        return _begin(daily_game(forms.day(earlier_too=True), practice=True))
    return _begin(Game.new(forms.setup(preset)))


@blueprint.get("/density")
def density() -> str:
    """The Custom form's preview of what has been typed and ticked."""
    return render_template("responses/density.html", size=picker.size_preview(*forms.size_so_far()))


@blueprint.post("/daily/new")
def daily() -> Response:
    practice = forms.switch("practice")
    # The date of a game that has begun is not checked, as the server's clock may have changed.
    with suppress(UnreadableGameError):
        if (saved := sync.current()).game.day == forms.any_day("date"):
            return responses.redraw(saved)
    return _begin(daily_game(forms.day(earlier_too=False), practice))


@blueprint.post("/import")
def import_board() -> Response:
    return _begin(Game.practice_on(forms.board_file("board")))


@blueprint.post("/shared")
def shared() -> Response:
    game = forms.pasted_game("code")
    # A player who pastes a link cannot tell that it is a daily, whose attempt it would spend.
    if game.day and forms.switch("ask"):
        return responses.offer(game, sync.current())
    return _begin(game)


@blueprint.post("/forget")
def forget() -> Response:
    response = responses.redraw(Slot.GAME.unstarted())
    for slot in Slot:
        cookie.delete(response, slot)
    return response


def _begin(game: Game) -> Response:
    return responses.redraw(turns.begin(game, sync.turn()))
