"""Reading the posted fields. Every error names its field."""

import re
from datetime import date, datetime, timezone

from flask import request

from minesweeper.dealing import daily
from minesweeper.formats import saved_game, share_code
from minesweeper.formats.saved_game import MAX_COUNTER, SavedGame
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
from minesweeper.rules.setup import PRESETS, Setup

_DIGITS = re.compile(r"[0-9]{1,10}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def text(name: str) -> str:
    return request.form.get(name, "").strip()


def switch(name: str) -> bool:
    return choice(name, ["off", "on"], default="off") == "on"


def choice(name: str, options: list[str], default: str = "") -> str:
    value = text(name) or default
    if value not in options:
        raise InvalidInputError(f"The {name} must be {', '.join(options[:-1])} or {options[-1]}.")
    return value


def number(name: str, allowed: range, subject: str = "") -> int:
    value = text(name)
    if not _DIGITS.fullmatch(value) or int(value) not in allowed:
        raise InvalidInputError(
            f"The {subject or name} must be a whole number from {allowed[0]} to {allowed[-1]}."
        )
    return int(value)


def digits(name: str) -> str:
    """For a field that is only passed on: its digits, or else nothing."""
    return text(name) if _DIGITS.fullmatch(text(name)) else ""


def counter(name: str) -> int | None:
    return number(name, range(MAX_COUNTER + 1)) if text(name) else None


def preset() -> str:
    return choice("preset", [*PRESETS, "custom", "daily"])


def setup(preset: str) -> Setup:
    hexagonal = choice("grid", ["square", "hex"], default="square") == "hex"
    wrap, no_guess = switch("wrap"), switch("no_guess")
    if preset in PRESETS:
        return Setup.named(preset, hexagonal, wrap, no_guess)
    grid = Grid.at_least(number("width", WIDTHS), number("height", HEIGHTS), hexagonal, wrap)
    return Setup(grid, number("mines", range(1, grid.size), "number of mines"), no_guess)


def day(earlier_too: bool) -> date:
    """The player's date, which no time zone puts more than a day from UTC's."""
    try:
        chosen = date.fromisoformat(text("date") if _DATE.fullmatch(text("date")) else "")
    except ValueError:
        raise InvalidInputError("The date must be a real one, written YYYY-MM-DD.") from None
    days_ahead = (chosen - utc_today()).days
    if days_ahead > 1:
        raise InvalidInputError("That date has not come yet. Check your device's clock.")
    if days_ahead < -1 and not earlier_too:
        raise InvalidInputError("That date has passed, so its board can only be practice.")
    return chosen


def utc_today() -> date:
    return datetime.now(timezone.utc).date()


def saved(name: str = "saved") -> SavedGame:
    return saved_game.decode(text(name))


def shared_game(pasted: str) -> Game:
    # People paste the code or the whole link, from a sentence, or broken into lines by mail.
    code = "".join(pasted.split()).strip(".,;:!?()<>\"'")
    in_link = re.search(r"[?&]board=([^&#]*)", code)
    return daily.recognised(share_code.decode(in_link[1] if in_link else code), utc_today())
