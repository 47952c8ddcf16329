"""Like a game's responses, for an exercise. Without scripts, it travels in the address."""

from flask import Response, make_response, redirect, render_template, request, url_for

from minesweeper.learning.exercise import Exercise
from minesweeper.web.game.responses import cookie_contents, page_showing
from minesweeper.web.learn.contents import learn_contents
from minesweeper.web.learn.shown import ShownExercise
from minesweeper.web.lib import forms


def page(exercise: Exercise, is_unchosen: bool) -> Response:
    """If the player has not chosen this exercise, the contents of Learn lie open over it."""
    return page_showing(
        _shown(exercise),
        cookies=cookie_contents(),
        contents=learn_contents() if is_unchosen else None,
        **_context(is_unchosen),
    )


def redraw(exercise: Exercise, is_unchosen: bool = False) -> Response:
    if not forms.is_htmx():
        return _redirect_to_page(exercise)
    shown = _shown(exercise)
    return make_response(render_template("game/redraw.html", shown=shown, **_context(is_unchosen)))


def changes(before: Exercise, after: Exercise) -> Response:
    if not forms.is_htmx():
        return _redirect_to_page(after)
    html = render_template("game/move.html", shown=_shown(after), before=before.puzzle.game)
    return make_response(html)


def _shown(exercise: Exercise) -> ShownExercise:
    return ShownExercise(exercise, forms.page_number())


def _context(is_unchosen: bool) -> dict[str, object]:
    return {"slot": "learn", "slot_url": url_for("learn.page"), "is_unchosen": is_unchosen}


def _redirect_to_page(exercise: Exercise) -> Response:
    cell = forms.digits("cell")
    url = url_for(
        "learn.page",
        at=_shown(exercise).encoded,
        page=forms.digits("page") or None,
        mode="flag" if request.form.get("mode") == "flag" else None,
        _anchor=f"c{cell}" if cell else None,
    )
    return make_response(redirect(url, 303))
