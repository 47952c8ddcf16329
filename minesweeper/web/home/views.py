"""The frame that a script fills with the results in the address's fragment."""

from flask import Blueprint, render_template

blueprint = Blueprint("home", __name__)


@blueprint.get("/result")
def page() -> str:
    return render_template("home/result.html")
