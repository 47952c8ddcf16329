"""The page, and all that can be done with its board. These routes exist once for each slot."""

from dataclasses import replace

from flask import Blueprint, Response

from minesweeper.formats.saved_game import SavedGame
from minesweeper.play import turns
from minesweeper.play.commands import Command, Verb
from minesweeper.web.coach import analysis_link
from minesweeper.web.game import responses
from minesweeper.web.lib import forms
from minesweeper.web.sync import posted

blueprint = Blueprint("board", __name__)


@blueprint.get("/")
def page() -> Response:
    return responses.page(offer=forms.offered_game())


@blueprint.post("/<any(reveal, flag, chord, hint, odds, 'hide-odds'):verb>")
def move(verb: str) -> Response:
    return _play(Verb(verb), posted.on_show())


@blueprint.post("/undo")
def undo() -> Response:
    """With `earlier`, what is undone is the start of this game, which replaced that one."""
    return take_back() if forms.text("earlier") else _play(Verb.UNDO, posted.on_show())


@blueprint.post("/toggle-odds")
def toggle_odds() -> Response:
    before = posted.on_show()
    return _play(Verb.HIDE_ODDS if turns.shows_odds(before) else Verb.ODDS, before)


@blueprint.post("/analyse")
def analyse() -> Response:
    before = posted.on_show()
    after = turns.apply(before, Command(Verb.ANALYSE), posted.context())
    return responses.changes(before, after, analysis_address=analysis_link.to_game(after.game))


@blueprint.post("/gesture")
def gesture() -> Response:
    before = posted.on_show()
    after, had_effect = turns.apply_batch(before, forms.gestures(before.game), posted.context())
    return responses.changes(before, after, had_effect)


@blueprint.post("/proof")
def proof() -> Response:
    """Another `page` of the advice on show."""
    saved = posted.on_show()
    return responses.changes(saved, saved)


@blueprint.post("/replay")
def replay() -> Response:
    return responses.redraw(turns.replay(posted.on_show(), posted.context()))


@blueprint.post("/take-back")
def take_back() -> Response:
    """Return to the unfinished game that the one in this slot replaced."""
    saved = turns.take_back(forms.saved("earlier"), forms.switch("rehearsed"), posted.context())
    return responses.redraw(saved)


@blueprint.post("/resume")
def resume() -> Response:
    """Draw the game that the device has in this slot, under the `board` that is on offer."""
    saved = turns.assist_if_rehearsed(posted.current_or_blank(), posted.context())
    # A game that a plain form began is on the server's clock, which ran on behind other screens.
    saved = replace(saved, started_ms=0) if forms.brings_game() else saved
    return responses.redraw(saved, offer=forms.offered_game())


@blueprint.post("/cookie")
def refresh_cookie() -> Response:
    """Put the game that the device has been playing into the cookie."""
    return responses.only_cookie(posted.current())


def _play(verb: Verb, before: SavedGame) -> Response:
    after = turns.apply(before, forms.command(verb, before.game), posted.context())
    return responses.changes(before, after)
