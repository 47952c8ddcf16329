"""Taking a finished board elsewhere. These routes exist once for each slot."""

from flask import Blueprint, Response, abort, render_template

from minesweeper.formats import board_files, share_code
from minesweeper.rules.game import Game
from minesweeper.web import turns
from minesweeper.web.cookie import Slot, UnreadableCookieError

blueprint = Blueprint("sharing", __name__)

_WRITERS = {"mbf": board_files.write_mbf, "mine": board_files.write_mine}


@blueprint.post("/share")
def share() -> str:
    game = _finished_game()
    code = share_code.encode(game)
    slot = Slot.of_request()
    return render_template("answers/share.html", game=game, code=code, slot=slot)


# A post can carry the game, which is how it is saved offline.
@blueprint.route("/board.<any(mbf, mine):kind>", methods=["GET", "POST"])
def board_file(kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="board.{kind}"'}
    body = _WRITERS[kind](_finished_game().layout)
    return Response(body, mimetype="application/octet-stream", headers=headers)


def _finished_game() -> Game:
    try:
        game = turns.current().game
    except UnreadableCookieError:
        abort(409, "Your saved game could not be read, so there is no board to give.")
    if not game.over:
        abort(409, "A board can be saved or shared once its game is over.")
    return game
