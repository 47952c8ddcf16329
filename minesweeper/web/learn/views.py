"""Lessons and drills. Each post brings its exercise, and none reads or sets a cookie."""

from flask import Blueprint, Response, render_template

from minesweeper.learning import puzzle_code
from minesweeper.learning.exercise import Exercise, Kind
from minesweeper.learning.lessons import Lesson
from minesweeper.learning.mistakes import mistakes_in
from minesweeper.logic.patterns import Pattern
from minesweeper.play.commands import Verb
from minesweeper.web.coach import analysis_link
from minesweeper.web.learn import responses, rounds
from minesweeper.web.learn.contents import learn_contents
from minesweeper.web.lib import forms

blueprint = Blueprint("learn", __name__, url_prefix="/learn")


@blueprint.route("/", methods=["GET", "POST"])
def page() -> str:
    """An exercise, or with none chosen the contents. A post brings one that is under way."""
    if exercise := _under_way() or _chosen():
        return responses.page(exercise)
    if forms.text("drill"):
        return _next_in_round(Kind.DRILL)
    return render_template("learn/contents.html", contents=learn_contents(forms.is_hexagonal()))


@blueprint.route("/puzzles", methods=["GET", "POST"])
def puzzles() -> str:
    return _next_in_round(Kind.PUZZLE)


@blueprint.route("/rush", methods=["GET", "POST"])
def rush() -> str:
    return _next_in_round(Kind.RUSH)


@blueprint.post("/deal/<any(drill, puzzle, rush):kind>")
def deal(kind: str) -> dict[str, str]:
    """A round's next puzzle, which the page asks for while the player is on the one before."""
    return {"puzzle": puzzle_code.encode(rounds.deal(rounds.requested(Kind(kind))))}


@blueprint.get("/guessing")
def guessing() -> str:
    return render_template("learn/guessing.html")


@blueprint.route("/my-mistakes", methods=["GET", "POST"])
def mistakes() -> str:
    """Only the browser knows the player's mistakes. It posts the one that is due, if any is."""
    if exercise := _under_way():
        return responses.page(exercise)
    if not (code := forms.text("puzzle")):
        return render_template("learn/mistakes.html")
    pattern, puzzle = forms.member("pattern", Pattern), puzzle_code.decode(code)
    exercise = Exercise.mistake(pattern, puzzle, forms.counter("seen") or 0)
    return responses.page(exercise, mistake=code)


@blueprint.post("/mistakes")
def find_mistakes() -> list[dict[str, str]]:
    """The posted game's mistakes, as puzzles that the browser stores for My mistakes."""
    found = mistakes_in(forms.saved("saved").game)
    return [
        {"pattern": pattern.value, "puzzle": puzzle_code.encode(puzzle)}
        for pattern, puzzle in found
    ]


@blueprint.post("/<any(reveal, flag, chord):verb>")
def move(verb: str) -> Response:
    before = forms.exercise("saved")
    command = forms.command(Verb(verb), before.puzzle.game)
    return responses.changes(before, before.after([command]))


@blueprint.post("/gesture")
def gesture() -> Response:
    before = forms.exercise("saved")
    commands, times = zip(*forms.gestures(before.puzzle.game), strict=True)
    return responses.changes(before, before.after(commands, times[-1] or 0))


@blueprint.post("/hint")
def hint() -> Response:
    before = forms.exercise("saved")
    return responses.changes(before, before.hinted())


@blueprint.post("/analyse")
def analyse() -> Response:
    before = forms.exercise("saved")
    return responses.changes(before, before.analysed(), analysis_link.to_game(before.puzzle.game))


@blueprint.post("/proof")
def proof() -> Response:
    exercise = forms.exercise("saved")
    return responses.changes(exercise, exercise)


def _under_way() -> Exercise | None:
    return forms.exercise("at") if forms.text("at") else None


def _chosen() -> Exercise | None:
    if forms.text("lesson"):
        return Exercise.lesson(forms.member("lesson", Lesson))
    if forms.text("pattern"):
        return Exercise.book(forms.member("pattern", Pattern), forms.is_hexagonal())
    return None


def _next_in_round(kind: Kind) -> str:
    """A post may bring the exercise that is under way, or a puzzle that was dealt ahead."""
    if exercise := _under_way():
        return responses.page(exercise)
    this_round = rounds.requested(kind)
    if this_round.is_over:
        return rounds.score_page(this_round)
    code = forms.text("puzzle")
    puzzle = puzzle_code.decode(code) if code else rounds.deal(this_round)
    return responses.page(this_round.exercise(puzzle))
