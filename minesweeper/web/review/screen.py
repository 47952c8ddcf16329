"""The review's screen."""

from flask import render_template, url_for

from minesweeper.analysis.game_analysis import analyse
from minesweeper.formats import recording, review_link
from minesweeper.formats.recording import Recording
from minesweeper.play.slots import Slot
from minesweeper.web.board import display
from minesweeper.web.lib import forms
from minesweeper.web.lib.urls import requested_slot, slot_url
from minesweeper.web.review import summary, timeline
from minesweeper.web.review.step import StepOptions, review_step


def page(recorded: Recording, step_asked_for: str, address: str = "") -> str:
    """A script gets the game as a film. Without one, the page has a single step."""
    slot = requested_slot()
    game, analysis, has_film = recorded.game, analyse(recorded), forms.is_htmx()
    step_number = min(int(step_asked_for or len(game.moves)), len(game.moves))
    step = review_step(recorded, step_number, StepOptions(page=forms.page_number()))
    recorded = recorded._replace(clicks=analysis.clicks)
    return render_template(
        "review/page.html",
        game=game,
        address=address,
        encoded=recording.encode(recorded),
        trail=recorded.trail,
        # The pointer's trail would make it too long for a chat.
        share_link=_address(recorded._replace(trail=None)),
        headline=summary.headline(game),
        player_name=recorded.player,
        totals=summary.totals(analysis),
        summary=summary.summary(analysis),
        timeline=timeline.timeline(analysis),
        step=step,
        step_number=step_number,
        rows=display.rows(game.rewind(0), {}) if has_film else step.rows(),
        played=() if has_film else step.played,
        film=timeline.film(game) if has_film else None,
        slot=slot.value,
        game_url=slot_url(slot),
    )


def linked(recorded: Recording, step: str = "") -> str:
    """A game that the device does not have, and that the screen's address must therefore hold."""
    return page(recorded, step, _address(recorded, step))


def missing(reason: str = "") -> str:
    slot = requested_slot()
    context = {"slot": slot.value, "game_url": slot_url(slot), "reason": reason}
    return render_template("review/no_game.html", is_named=bool(forms.text("game")), **context)


def _address(recorded: Recording, step: str = "") -> str:
    path = url_for(f"{Slot.GAME.value}.review.page", game=recorded.id.hex(), step=step or None)
    return f"{path}#{review_link.fragment(recorded)}"
