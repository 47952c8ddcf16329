"""The little that Statistics needs from the server. The games themselves stay in the browser."""

from flask import Blueprint, request

from minesweeper.web.board.titles import category_title

blueprint = Blueprint("statistics", __name__)


@blueprint.get("/titles")
def titles() -> dict[str, str]:
    """The title of each `category` that this release knows."""
    keys = request.args.getlist("category")
    return {key: title for key in keys if (title := category_title(key))}
