"""Starting a game on a board of the player's choice."""

from flask import Blueprint, Response, render_template

from minesweeper.dealing.daily import daily_game
from minesweeper.rules.game import Game
from minesweeper.rules.setup import PRESETS
from minesweeper.web.game import picker, responses
from minesweeper.web.lib import forms
from minesweeper.web.sync import posted

blueprint = Blueprint("starting", __name__)


@blueprint.post("/new")
def new() -> Response:
    if not forms.text("preset"):
        setup = posted.current().game.setup
        if forms.text("change"):
            setup = picker.changed(setup, forms.choice("change", picker.CHANGES))
        return responses.new_game(Game.new(setup))
    preset = forms.choice("preset", [*PRESETS, "custom", "daily"])
    if preset == "daily":
        return responses.new_game(daily_game(forms.day(earlier_too=True), practice=True))
    return responses.new_game(Game.new(forms.setup(preset)))


@blueprint.get("/density")
def density() -> str:
    """The Custom form's preview of what has been typed and ticked."""
    return render_template(
        "game/custom_preview.html", size=picker.size_preview(*forms.size_so_far())
    )
