"""The page, and all that can be done with its board. These routes exist once for each slot."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from flask import Blueprint, Response, request

from minesweeper.dealing.deal import deal
from minesweeper.formats.saved_game import Notice
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.web import answers, forms, turns
from minesweeper.web.cookie import UnreadableCookieError

blueprint = Blueprint("play", __name__)


@blueprint.get("/")
def page() -> Response:
    code = request.args.get("board")
    return turns.page(code=code, offer=None if code is None else forms.shared_game(code))


@blueprint.post("/reveal")
def reveal() -> Response:
    return _move(Action.REVEAL)


@blueprint.post("/flag")
def flag() -> Response:
    return _move(Action.CYCLE if forms.switch("marks") else Action.FLAG)


@blueprint.post("/chord")
def chord() -> Response:
    return _move(Action.CHORD)


@blueprint.post("/undo")
def undo() -> Response:
    return turns.play(Game.undo, if_unchanged=Notice.NO_UNDO)


@blueprint.post("/hint")
def hint() -> Response:
    return turns.play(Game.assist, Notice.HINT)


@blueprint.post("/odds")
def odds() -> Response:
    return turns.play(Game.assist, Notice.ODDS)


@blueprint.post("/replay")
def replay() -> Response:
    saved = turns.current()
    if answer := turns.catch_up(saved):
        return answer
    return turns.begin(saved.game.replay()) if saved.game.layout.mines else answers.redraw(saved)


@blueprint.post("/try")
def try_from_here() -> Response:
    game = forms.saved("reviewed").game
    turns.check_fits_slot(game)
    return turns.begin(game.practice_from(forms.number("step", range(len(game.moves) + 1))))


@blueprint.post("/resume")
def resume() -> Response:
    """Draw this slot's game: on a change of slot, or when a game comes back from the device."""
    return answers.redraw(turns.current())


@blueprint.post("/take-back")
def take_back() -> Response:
    """Return to the unfinished game that the one in this slot replaced."""
    earlier = forms.saved("earlier")
    turns.check_fits_slot(earlier.game)
    if forms.switch("rehearsed"):  # its mines have been practised on meanwhile
        earlier = replace(earlier, game=earlier.game.assist(), revision=earlier.revision + 1)
    with suppress(UnreadableCookieError):  # such a cookie holds no game to protect
        if answer := turns.catch_up(turns.current()):
            return answer
    return turns.restore(earlier)


def _move(action: Action) -> Response:
    def play(game: Game, elapsed_ms: int) -> Game:
        cell = forms.number("cell", range(game.setup.grid.size))
        if action is Action.REVEAL and game.needs_deal(cell):
            game = game.with_deal(*deal(game.setup, cell, Random()))
        return game.play(action, cell, elapsed_ms)

    return turns.play(play)
