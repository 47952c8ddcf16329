"""Taking a finished board elsewhere. These routes exist once for each slot."""

from flask import Blueprint, Response, render_template, request

from minesweeper.formats import board_files, share_code
from minesweeper.play.slots import UnreadableGameError
from minesweeper.rules.game import Game
from minesweeper.translations import _
from minesweeper.web.errors import GameNotOverError
from minesweeper.web.lib.urls import requested_origin
from minesweeper.web.sync import posted

blueprint = Blueprint("sharing", __name__)

_WRITERS = {"mbf": board_files.write_mbf, "mine": board_files.write_mine}


@blueprint.post("/share")
def share() -> str:
    game = _finished_game()
    kinds = list(_WRITERS) if board_files.can_hold(game.grid) else []
    code = share_code.encode(game)
    # Behind a proxy, only the browser is sure of the address.
    page = request.headers.get("HX-Current-URL", requested_origin())
    origin = "/".join(page.split("/")[:3])
    return render_template(
        "sharing/share.html", game=game, code=code, origin=origin, file_kinds=kinds
    )


# The page posts, so as to bring its game: the offline engine has no cookie to read.
@blueprint.route("/board.<any(mbf, mine):kind>", methods=["GET", "POST"])
def board_file(kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="board.{kind}"'}
    body = _WRITERS[kind](_finished_game().layout)
    return Response(body, mimetype="application/octet-stream", headers=headers)


def _finished_game() -> Game:
    try:
        game = posted.current().game
    except UnreadableGameError:
        message = _("Your saved game could not be read, so there is no board to give.")
        raise GameNotOverError(message) from None
    if not game.over:
        raise GameNotOverError(_("A board can be saved or shared once its game is over."))
    return game
