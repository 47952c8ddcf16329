"""Reading a request's fields into checked values. Every error names its field."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timezone
from enum import Enum
from typing import TypeVar

from flask import request

from minesweeper.dealing import daily
from minesweeper.formats import board_files, loading, recording, saved_game, share_code
from minesweeper.formats.saved_game import MAX_COUNTER, SavedGame
from minesweeper.learning import saved_exercise
from minesweeper.learning.exercise import Exercise
from minesweeper.play import clock
from minesweeper.play.commands import Command, Verb
from minesweeper.play.turns import MAX_BATCH, Batch
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.grid import HEIGHTS, WIDTHS, Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import PRESETS, Level, Mode, Setup
from minesweeper.translations import _

Member = TypeVar("Member", bound=Enum)

SIZE_FIELDS = ("width", "height", "mines")

_DIGITS = re.compile(r"[0-9]{1,16}")
_SCRIPT_INTEGERS = range(2**53)
# A Japanese or Chinese keyboard types these unless it is switched over.
_FROM_FULL_WIDTH = {0xFF10 + digit: str(digit) for digit in range(10)}
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_OWN_PATH = re.compile(r"(/[a-z]+)*/?\?[\w=&%.+-]*", re.ASCII)
_GESTURES = [verb.value for verb in Verb if verb.needs_cell]


class FieldError(InvalidInputError):
    """It knows its field, so that the form can be drawn again with the error beside that."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def is_htmx() -> bool:
    return request.headers.get("HX-Request") == "true"


def wants_whole_screen() -> bool:
    """An htmx request for a whole screen, and not for what has changed on the one on show."""
    return is_htmx() and request.headers.get("HX-Request-Type") == "full"


def is_flag_mode() -> bool:
    return text("mode") == "flag"


def brings_game() -> bool:
    """A plain form posts `saved` too, but no script has checked that it is the latest."""
    return is_htmx() and bool(text("saved"))


def text(name: str) -> str:
    fields = request.form if request.method == "POST" else request.args
    return fields.get(name, "").strip()


def choice(name: str, options: Sequence[str], default: str = "") -> str:
    return _one_of(name, text(name) or default, options)


def member(name: str, kind: type[Member]) -> Member:
    return kind(choice(name, [member.value for member in kind]))


def switch(name: str) -> bool:
    return choice(name, ["off", "on"], default="off") == "on"


def number(name: str, allowed: range) -> int:
    return _whole_number(name, text(name), allowed)


def counter(name: str) -> int | None:
    return number(name, range(MAX_COUNTER + 1)) if text(name) else None


def time_ms() -> int | None:
    """On the page's clock."""
    return _time_ms(text("time"))


def digits(name: str) -> str:
    """For a field that is only passed on: its digits, or else nothing."""
    return _digits_in(text(name))


def page_number() -> int:
    """Of the coach's advice. A page that does not exist is no error, as advice can change."""
    return max(int(digits("page") or 1), 1)


def command(verb: Verb, game: Game) -> Command:
    if not verb.needs_cell:
        return Command(verb, gentle=switch("gentle"))
    return _on_cell(verb, text("cell"), game)


def gestures(game: Game) -> Batch:
    """Each `gesture` field, with the `time` field that goes with it."""
    written = _texts("gesture") or [""]
    if len(written) > MAX_BATCH:
        message = _("One post can hold at most %(limit)s gestures.", limit=MAX_BATCH)
        raise FieldError("gesture", message)
    times = _texts("time") or [""] * len(written)
    if len(times) != len(written):
        raise FieldError("time", _("There must be one time for each gesture, or none at all."))
    return [
        (_gesture(gesture, game), _time_ms(time))
        for gesture, time in zip(written, times, strict=True)
    ]


def setup(preset: str) -> Setup:
    """A preset or a custom size, with the options that are ticked."""
    if preset in PRESETS:
        return _with_options(*PRESETS[preset])
    grid = _custom_grid()
    return _with_options(grid.width, grid.height, number("mines", range(1, grid.size)))


def size_so_far() -> tuple[Grid | None, int, int]:
    """The grid, height and mine count of a half-typed custom size: None or 0 where unreadable."""
    try:
        grid = _custom_grid()
    except FieldError:
        grid = None
    return grid, int(digits("height") or 0), int(digits("mines") or 0)


def any_day(name: str) -> date:
    try:
        return date.fromisoformat(text(name) if _DATE.fullmatch(text(name)) else "")
    except ValueError:
        raise FieldError(name, _("The date must be a real one, written YYYY-MM-DD.")) from None


def optional_day(name: str) -> date | None:
    return any_day(name) if text(name) else None


def day(earlier_too: bool) -> date:
    """The player's date, which no time zone puts more than a day from UTC's."""
    chosen = any_day("date")
    days_ahead = (chosen - utc_today()).days
    if days_ahead > 1:
        raise FieldError("date", _("That date has not come yet. Check your device’s clock."))
    if days_ahead < -1 and not earlier_too:
        raise FieldError("date", _("That date has passed. Check your device’s clock."))
    return chosen


def utc_today() -> date:
    return datetime.now(timezone.utc).date()


def saved(name: str) -> SavedGame:
    return saved_game.decode(text(name))


def reviewed() -> recording.Recording:
    found = recording.decode(text("reviewed"), text("notes"))
    return found._replace(clicks=counter("clicks") or found.clicks)


def exercise(name: str) -> Exercise:
    return saved_exercise.decode(text(name))


def is_hexagonal() -> bool:
    return choice("grid", ["square", "hex"], default="square") == "hex"


def shared_game(name: str) -> Game:
    with _blaming(name):
        game = share_code.decode_pasted(text(name))
    return daily.recognised(game, utc_today(), optional_day("unfinished_day"))


def pasted_game(name: str) -> Game:
    """A share code cannot pass for hexadecimal, as its second character is a letter after F."""
    if not board_files.is_hexadecimal(text(name)):
        return shared_game(name)
    with _blaming(name):
        return Game.practice_on(board_files.read_hexadecimal(text(name)))


def next_path() -> str:
    """Where to go after a plain form, under the app's root. It can name no other site."""
    return text("next") if _OWN_PATH.fullmatch(text("next")) else "/"


def offered_game() -> Game | None:
    """The one that the page's address links to."""
    return shared_game("board") if "board" in request.values else None


def board_file(name: str) -> Layout:
    if name not in request.files:
        raise FieldError(name, _("Choose a board file: .mbf or .mine."))
    with _blaming(name):
        board = board_files.read(request.files[name].read())
    if not isinstance(board, Layout):
        message = _("The file is a position, not a whole layout. Open it under “Load a board”.")
        raise FieldError(name, message)
    return board


def loaded() -> Game | Diagram | recording.Recording:
    """The file `board`, or else the text `code`."""
    file = request.files.get("board")
    if not file and not text("code"):
        field = "code" if file is None else "board"
        raise FieldError(field, _("Choose a file, or paste a link or a position."))
    with _blaming("board" if file else "code"):
        data = file.read() if file else request.form["code"].encode()
        found = loading.read(data, str(file.filename) if file else "")
    if isinstance(found, Game):
        return daily.recognised(found, utc_today(), optional_day("unfinished_day"))
    return found


def _texts(name: str) -> list[str]:
    return [value.strip() for value in request.form.getlist(name)]


def _time_ms(value: str) -> int | None:
    return clock.capped(_whole_number("time", value, _SCRIPT_INTEGERS)) if value else None


def _gesture(written: str, game: Game) -> Command:
    """A verb and a cell, such as "open 17"."""
    word, _space, cell = written.partition(" ")
    return _on_cell(Verb(_one_of("gesture", word, _GESTURES)), cell, game)


def _on_cell(verb: Verb, written_cell: str, game: Game) -> Command:
    cell = _whole_number("cell", written_cell, range(game.grid.size))
    return Command(verb, cell, question_marks=switch("marks"), auto_flag=switch("auto_flag"))


def _custom_grid() -> Grid:
    return _grid(number("width", WIDTHS), number("height", HEIGHTS))


def _grid(width: int, height: int) -> Grid:
    return Grid.at_least(width, height, is_hexagonal(), switch("wrap"))


def _with_options(width: int, height: int, mine_count: int) -> Setup:
    return Setup(_grid(width, height), mine_count, *_mode_and_level())


def _mode_and_level() -> tuple[Mode, Level | None]:
    """The Custom form names a mode in `guessing`. Programs have a switch for each mode instead."""
    level = member("level", Level) if text("level") else None
    if text("guessing"):
        return member("guessing", Mode), level
    is_no_guess, is_fair = switch("no_guess") or level is not None, switch("fair")
    if is_no_guess and is_fair:
        raise InvalidInputError(_("A game cannot be both fair and no-guess. Choose one."))
    if is_no_guess:
        return Mode.NO_GUESS, level
    return Mode.FAIR if is_fair else Mode.CLASSIC, None


def _one_of(name: str, value: str, options: Sequence[str]) -> str:
    if value not in options:
        message = _("The field %(field)s must be one of these: %(options)s.")
        raise FieldError(name, message % {"field": name, "options": ", ".join(options)})
    return value


def _digits_in(value: str) -> str:
    written = value.translate(_FROM_FULL_WIDTH)
    return written if _DIGITS.fullmatch(written) else ""


def _whole_number(name: str, value: str, allowed: range) -> int:
    if (written := _digits_in(value)) and int(written) in allowed:
        return int(written)
    typed_by_players = {
        "width": _("The width must be a whole number from %(least)s to %(most)s."),
        "height": _("The height must be a whole number from %(least)s to %(most)s."),
        "mines": _("The number of mines must be a whole number from %(least)s to %(most)s."),
    }
    any_other = _("The field %(field)s must be a whole number from %(least)s to %(most)s.")
    values = {"field": name, "least": allowed[0], "most": allowed[-1]}
    raise FieldError(name, typed_by_players.get(name, any_other) % values)


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    """The formats know what is wrong with a value, but not which field it came from."""
    try:
        yield
    except InvalidInputError as error:
        raise FieldError(field, str(error)) from None
