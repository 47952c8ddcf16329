"""The frame that a script fills with the players."""

from flask import Blueprint, render_template

blueprint = Blueprint("players", __name__)


@blueprint.get("/players")
def page() -> str:
    return render_template("players/page.html")
