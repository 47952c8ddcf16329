"""The review's screen."""

from flask import render_template, url_for

from minesweeper.analysis.game_analysis import analyse, fewest_clicks
from minesweeper.formats import recording, review_link
from minesweeper.formats.recording import Recording
from minesweeper.play.slots import Slot
from minesweeper.rules.game import Game
from minesweeper.web.board import display
from minesweeper.web.lib import forms
from minesweeper.web.lib.urls import requested_slot, slot_url
from minesweeper.web.review import summary, timeline
from minesweeper.web.review.step import ShownStep, StepOptions, review_step, route_step


def page(recorded: Recording, step_asked_for: str, address: str = "") -> str:
    """A loss opens on its fatal decision, and any other game at its end."""
    game, analysis = recorded.game, analyse(recorded)
    opening_step = len(game.before_the_loss().moves)
    step_number = min(int(step_asked_for or opening_step), len(game.moves))
    step = review_step(recorded, step_number, StepOptions(page=forms.page_number()))
    recorded = recorded._replace(clicks=analysis.clicks)
    return render_template(
        "review/game.html",
        address=address,
        other_view=_other_view(recorded, address or forms.text("link"), fewest="on"),
        trail=recorded.trail,
        # The pointer's trail would make it too long for a chat.
        share_link=_address(recorded._replace(trail=None)),
        headline=summary.headline(game),
        player_name=recorded.player,
        totals=summary.totals(analysis),
        summary=summary.summary(analysis),
        timeline=timeline.timeline(game, analysis.pauses, analysis.appraisals),
        **_on_stage(game, step, step_number, recorded),
    )


def route_page(recorded: Recording, step_asked_for: str) -> str:
    """The fewest clicks on the same board, from the start."""
    route = fewest_clicks(recorded.game)
    step_number = min(int(step_asked_for or 0), len(route.moves))
    context = _on_stage(route, route_step(route, step_number), step_number, recorded)
    return render_template(
        "review/route.html",
        other_view=_other_view(recorded, forms.text("link"), fewest=None),
        route=recording.encode(Recording(route)),
        comparison=summary.comparison(recorded, route),
        timeline=timeline.timeline(route, [], []),
        **context,
    )


def _on_stage(game: Game, step: ShownStep, number: int, recorded: Recording) -> dict[str, object]:
    """A script gets the game as a film. Without one, the page has a single step."""
    slot, has_film = requested_slot(), forms.is_htmx()
    return {
        "game": game,
        "day": recorded.game.day,
        "encoded": recording.encode(recorded),
        "step": step,
        "step_number": number,
        "rows": display.rows(game.rewind(0), {}) if has_film else step.rows(),
        "played": () if has_film else step.played,
        "film": timeline.film(game) if has_film else None,
        "slot": slot.value,
        "game_url": slot_url(slot),
    }


def linked(recorded: Recording, step: str = "") -> str:
    """A game that the device does not have, and that the screen's address must therefore hold."""
    return page(recorded, step, _address(recorded, step))


def missing(reason: str = "") -> str:
    slot = requested_slot()
    context = {"slot": slot.value, "game_url": slot_url(slot), "reason": reason}
    return render_template("review/no_game.html", is_named=bool(forms.text("game")), **context)


def _other_view(recorded: Recording, link: str, fewest: str | None) -> str:
    """From the game to its fewest clicks, or back. A game that came in a link stays in it."""
    return url_for(
        f"{requested_slot().value}.review.page",
        game=recorded.id.hex() if link else forms.text("game") or None,
        fewest=fewest,
    ) + "".join(link.partition("#")[1:])


def _address(recorded: Recording, step: str = "") -> str:
    path = url_for(f"{Slot.GAME.value}.review.page", game=recorded.id.hex(), step=step or None)
    return f"{path}#{review_link.fragment(recorded)}"
