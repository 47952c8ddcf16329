"""Help, and the list of keys."""

from flask import Blueprint, render_template

blueprint = Blueprint("help", __name__)


@blueprint.get("/help")
def page() -> str:
    return render_template("help/page.html")


@blueprint.get("/help/keys")
def keys() -> str:
    return render_template("help/keys.html")
