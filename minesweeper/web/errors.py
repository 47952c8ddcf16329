"""What each error becomes: a refusal that names its cause, or a board that is up to date."""

from flask import Flask, Response, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from minesweeper.formats import loading
from minesweeper.play.slots import UnreadableGameError
from minesweeper.play.turns import NotPlayedError, StalePageError
from minesweeper.rules.errors import InvalidInputError, MinesweeperError
from minesweeper.translations import _
from minesweeper.web.game import picker, responses
from minesweeper.web.lib import forms
from minesweeper.web.lib.forms import FieldError
from minesweeper.web.lib.security import MAX_BODY_BYTES, OtherHostError
from minesweeper.web.lib.urls import requested_host


class GameNotOverError(MinesweeperError):
    """What was asked for would give the mines away."""


def init_app(app: Flask) -> None:
    app.register_error_handler(NotPlayedError, lambda error: responses.redraw(error.saved))
    app.register_error_handler(StalePageError, lambda error: responses.stale(error.saved))
    app.register_error_handler(UnreadableGameError, lambda error: responses.fresh_board())
    app.register_error_handler(InvalidInputError, _refused_form)
    app.register_error_handler(GameNotOverError, _too_early)
    app.register_error_handler(OtherHostError, _other_host)
    app.register_error_handler(HTTPException, _http_error)


def _refused_form(error: InvalidInputError) -> ResponseReturnValue:
    """The form again, with what was typed and the error beside its field."""
    if request.blueprint == "learn":  # which has no form to send back
        return _explain(400, _("Bad request"), str(error))
    # A bad link has no form to come back to.
    field = error.field if isinstance(error, FieldError) and request.method == "POST" else None
    context: dict[str, object] = {"refused": field, "error": str(error), "typed": request.form}
    if field in forms.SIZE_FIELDS:
        context["typed_size"] = picker.size_preview(*forms.size_so_far())
    if forms.is_htmx():
        return render_template("game/refusal.html", message=str(error), **context), 400
    if field in ("code", "board"):
        return render_template("sharing/load.html", message=str(error), **context), 400
    return responses.page(str(error), **context), 400


def _too_early(error: GameNotOverError) -> Response:
    return _explain(409, _("Not yet"), str(error))


def _other_host(_error: OtherHostError) -> Response:
    message = _(
        "That request came from another site, so it was refused: %(origin)s is not %(host)s. "
        "If a proxy stands in front of the game, it must pass on the Host header with its port, "
        "or send X-Forwarded-Host and be named in MINESWEEPER_TRUSTED_PROXIES.",
        origin=request.origin,
        host=requested_host(),
    )
    return _explain(403, _("Forbidden"), message)


def _http_error(error: HTTPException) -> Response:
    code = error.code or 500
    too_large = _("That is too large: the limit is %(limit)s kB.", limit=MAX_BODY_BYTES // 1024)
    explanations = {
        403: (_("Forbidden"), _("That request came from another site, so it was refused.")),
        404: (_("Not found"), _("There is nothing at this address.")),
        405: (_("Not allowed"), _("This address cannot be opened that way.")),
        413: (
            _("Too large"),
            loading.size_refusal() if request.endpoint == "loading.load" else too_large,
        ),
        500: (_("Server error"), _("Something went wrong on the server. Your game is as it was.")),
    }
    any_other = _("Bad request"), _("That request could not be understood.")
    response = _explain(code, *explanations.get(code, any_other))
    response.headers.update(error.get_headers())  # such as Allow
    return response


def _explain(code: int, title: str, message: str) -> Response:
    template = "game/error.html" if forms.is_htmx() else "screens/error.html"
    return make_response(render_template(template, title=title, message=message), code)
