"""Help, as a page of its own or as the text of its dialog."""

from flask import Blueprint, render_template

from minesweeper.web.lib import forms

blueprint = Blueprint("help", __name__)


@blueprint.get("/help")
def page() -> str:
    return render_template("help/text.html" if forms.is_htmx() else "help/page.html")
