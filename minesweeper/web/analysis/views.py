"""The analysis board. Each request brings its position, and none but Play touches a game."""

from random import Random

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from minesweeper.formats import loading
from minesweeper.logic.diagrams import practice_on
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.setup import Setup
from minesweeper.translations import ngettext
from minesweeper.web.analysis.shown import Question, ShownDiagram
from minesweeper.web.game import picker, responses
from minesweeper.web.lib import forms

blueprint = Blueprint("analysis", __name__, url_prefix="/analysis")

_BEGINNER = Setup.named("beginner")
_BLANK = Diagram(_BEGINNER.grid, _BEGINNER.mine_count)


@blueprint.get("")
def page() -> ResponseReturnValue:
    try:
        diagram = _diagram()
    except InvalidInputError as error:
        return screen(_BLANK, error=str(error)), 200 if forms.is_htmx() else 400
    return screen(diagram, _question(diagram), notice=_on_flags_left_out())


@blueprint.post("")
def answer() -> str:
    """The editor has drawn its change already. This brings what the coach makes of it."""
    diagram = _diagram()
    shown = ShownDiagram(diagram, _question(diagram))
    return render_template("analysis/answer.html", shown=shown, is_whole=forms.switch("whole"))


@blueprint.post("/play")
def play() -> Response:
    return responses.new_game(practice_on(_diagram(), Random()))


def screen(diagram: Diagram, question: Question | None = None, **context: str) -> str:
    shown = ShownDiagram(diagram, question or Question())
    presets = picker.picker(_BEGINNER).presets
    return render_template("analysis/page.html", shown=shown, presets=presets, **context)


def _diagram() -> Diagram:
    # Not stripped, as in a plain grid the first space may be a cell.
    text = request.values.get("position", "")
    return loading.read_position(text) if text.strip() else _BLANK


def _question(diagram: Diagram) -> Question:
    cell = forms.number("cell", range(diagram.grid.size)) if forms.text("cell") else None
    return Question(cell, forms.switch("rank"), forms.page_number())


def _on_flags_left_out() -> str:
    if not (count := int(forms.digits("unproven") or 0)):
        return ""
    return ngettext(
        "%(num)s flag was left out, as the numbers do not prove it.",
        "%(num)s flags were left out, as the numbers do not prove them.",
        count,
    )
