"""Refusals that name their cause and lead back to the game."""

from flask import Flask, Response, current_app, make_response, render_template
from werkzeug.exceptions import HTTPException, default_exceptions

from minesweeper.rules.errors import InvalidInputError
from minesweeper.web import answers, turns
from minesweeper.web.cookie import UnreadableCookieError

_EXPLANATIONS = {
    400: "That request could not be understood.",
    403: "That request came from another site, so it was refused.",
    404: "There is nothing at this address.",
    405: "This address cannot be opened that way.",
    413: "That is too large: the limit is {limit_kb} kB.",
    500: "Something went wrong on the server. Your game is as it was.",
}


def init_app(app: Flask) -> None:
    app.register_error_handler(InvalidInputError, _invalid_input)
    app.register_error_handler(UnreadableCookieError, lambda _: turns.start_afresh())
    app.register_error_handler(HTTPException, _http_error)


def _invalid_input(error: InvalidInputError) -> Response:
    response = answers.message(str(error)) if answers.for_htmx() else turns.page(str(error))
    response.status_code = 400
    return response


def _http_error(error: HTTPException) -> Response:
    code, text = error.code or 500, error.description or ""
    if code in _EXPLANATIONS and text == default_exceptions[code].description:
        text = _EXPLANATIONS[code].format(limit_kb=current_app.config["MAX_CONTENT_LENGTH"] // 1024)
    if answers.for_htmx():
        response = answers.message(text)
    else:
        response = make_response(render_template("error.html", title=error.name, text=text))
    response.status_code = code
    response.headers.update(error.get_headers())  # such as Allow
    return response
