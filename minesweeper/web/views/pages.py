"""Pages that hold no game."""

from flask import Blueprint, Response, render_template

from minesweeper.web import answers

blueprint = Blueprint("pages", __name__)


@blueprint.get("/help")
def help_page() -> str:
    return render_template("help/text.html" if answers.for_htmx() else "help/page.html")


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")
