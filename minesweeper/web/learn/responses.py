"""An exercise's screen, and what a move changes. Without scripts, it travels in the address."""

from flask import Response, make_response, redirect, render_template, url_for

from minesweeper.learning.exercise import Exercise
from minesweeper.web.learn.shown import ShownExercise
from minesweeper.web.lib import forms


def page(exercise: Exercise, **context: object) -> str:
    return _render("learn/exercise.html", exercise, flag_mode=forms.is_flag_mode(), **context)


def changes(before: Exercise, after: Exercise, analysis_address: str = "") -> Response:
    if not forms.is_htmx():
        return make_response(redirect(analysis_address or _address(after), 303))
    # The page files a verdict whenever it gets one, so only the move that brings it about says so.
    verdict = None if before.verdict else after.verdict
    html = _render(
        "game/move.html",
        after,
        before=before.puzzle.game,
        verdict=verdict,
        analysis_address=analysis_address,
    )
    return make_response(html)


def _render(template: str, exercise: Exercise, **context: object) -> str:
    shown = ShownExercise(exercise, forms.page_number())
    return render_template(template, shown=shown, slot_url=url_for("learn.page"), **context)


def _address(exercise: Exercise) -> str:
    cell = forms.digits("cell")
    return url_for(
        "learn.page",
        at=ShownExercise(exercise).encoded,
        page=forms.digits("page") or None,
        mode="flag" if forms.is_flag_mode() else None,
        _anchor=f"c{cell}" if cell else None,
    )
