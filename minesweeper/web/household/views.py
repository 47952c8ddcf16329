"""The frame that a script fills with the result in the address's fragment."""

from flask import Blueprint, render_template

blueprint = Blueprint("household", __name__)


@blueprint.get("/result")
def page() -> str:
    return render_template("household/result.html")
