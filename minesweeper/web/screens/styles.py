"""The style sheets, sent as one. Apart, they would cost a first visit a fifth of its time."""

from flask import Blueprint, Response

from minesweeper.web.lib import paths

blueprint = Blueprint("styles", __name__)

# In the order of the cascade.
_SHEETS = """
    base skins/modern skins/classic skins/contrast skins/forced-colours dialogs screens masthead
    board marks game picker messages result small-screens custom settings exercise learn study
    review timeline analysis statistics charts players home household race
"""


@blueprint.get("/static/<version>/css/all.css")
def sheet() -> Response:
    files = (paths.STATIC / "css" / f"{name}.css" for name in _SHEETS.split())
    return Response(b"".join(file.read_bytes() for file in files), mimetype="text/css")
