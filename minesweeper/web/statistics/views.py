"""What Statistics needs from the server. The history itself stays in the browser."""

from flask import Blueprint, render_template, request

from minesweeper.web.board.titles import category_title, common_titles
from minesweeper.web.lib import forms
from minesweeper.web.statistics.studies import as_stored

blueprint = Blueprint("statistics", __name__)


@blueprint.get("/statistics")
def page() -> str:
    board_title = category_title(forms.text("board"))
    return render_template("statistics/page.html", titles=common_titles(), board_title=board_title)


@blueprint.get("/titles")
def titles() -> dict[str, str]:
    """The title of each `category` that this release knows."""
    keys = request.args.getlist("category")
    return {key: title for key in keys if (title := category_title(key))}


@blueprint.post("/study")
def study() -> dict[str, object]:
    """The summary of one recording, which the browser stores."""
    return as_stored(forms.reviewed().game)
