"""Short texts about a game, and the filters that write its figures."""

from flask import Flask

from minesweeper.formats.saved_game import Notice
from minesweeper.rules.cells import first
from minesweeper.rules.game import Game, Status

NOTICES = {
    Notice.NO_FLAG_LEFT: "No flags are left: there are as many on the board as mines.",
    Notice.NO_UNDO: "There is no move to undo: a first opening and a win are final.",
    Notice.STALE: "This game moved on in another tab. The board is now up to date, and that "
    "move was not played.",
    Notice.UNREADABLE: "Your saved game could not be read: its cookie is damaged, or comes from "
    "another server or a newer version. Here is a fresh board.",
}
UNPROTECTED_START = "This board is played as it was loaded, so the first click may be a mine."


def init_app(app: Flask) -> None:
    filters = [seconds, title, tags, count, whole_percent, odds_figure]
    app.jinja_env.filters.update({f"as_{function.__name__}": function for function in filters})


def standing_remark(game: Game) -> str:
    """What the game says when it has no news."""
    if game.status is Status.WON:
        return f"You won in {seconds(game.elapsed_ms)}{_against_the_time_to_beat(game)}."
    if game.status is Status.READY:
        return UNPROTECTED_START if game.layout.mines else ""
    if _may_need_a_guess(game):
        return "No guess-free board turned up in time, so this one may need a guess."
    return ""


def announcement(before: Game, after: Game) -> str:
    """The outcome of a move, for a screen reader. The end of a game has its own message."""
    old, new = before.position, after.position
    opened = new.opened & ~old.opened
    if after.over or old == new:
        return ""
    if opened.bit_count() == 1:
        return f"Opened: {after.layout.number(first(opened))}."
    if opened:
        return f"Opened {opened.bit_count()} cells."
    if len(after.moves) < len(before.moves):
        return "Undone."
    if new.flags & ~old.flags:
        return f"Flag {new.flags.bit_count()} of {after.setup.mine_count}."
    return "Question mark." if new.questions & ~old.questions else "Mark removed."


def title(game: Game) -> str:
    setup = game.setup
    grid = game.setup.grid
    if game.day:
        return f"Daily {game.day}"
    custom = f"{grid.width} × {grid.height} with {count(setup.mine_count, 'mine')}"
    options = {"hex": grid.hexagonal, "wrap-around": grid.wrap, "no guessing": game.proven}
    name = custom if setup.preset == "custom" else setup.preset.capitalize()
    return ", ".join([name, *(option for option in options if options[option])])


def tags(game: Game) -> list[str]:
    applies = {
        f"Daily {game.day}": game.day,
        "No guess needed": game.proven,
        "May need a guess": _may_need_a_guess(game),
        "Practice": game.practice,
        "Assisted": game.assisted,
        f"To beat: {seconds(game.to_beat_ms)}": game.to_beat_ms,
    }
    return [tag for tag in applies if applies[tag]]


def count(amount: int, noun: str, plural: str = "") -> str:
    return f"{amount} {noun if amount == 1 else plural or noun + 's'}"


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000 // 10:02} s"


def percent(chance: float) -> str:
    """To a tenth, but never rounded to certainty."""
    shown = chance if chance in (0, 1) else min(max(chance, 0.001), 0.999)
    bound = "<" if chance < shown else ">" if chance > shown else ""
    return f"{bound}{round(100 * shown, 1):g}\N{NO-BREAK SPACE}%"


def whole_percent(chance: float) -> str:
    """Short enough for a cell, but never rounded to certainty."""
    if 0 < chance < 0.01:
        return "<1"
    return ">99" if 0.99 < chance < 1 else str(round(100 * chance))


def odds_figure(chance: float) -> str:
    return f"{chance:.0f}" if chance in (0, 1) else f"{min(max(chance, 0.00001), 0.99999):.5f}"


def _against_the_time_to_beat(game: Game) -> str:
    if not game.to_beat_ms:
        return ""
    verb = "beats" if game.elapsed_ms < game.to_beat_ms else "does not beat"
    return f", which {verb} {seconds(game.to_beat_ms)}"


def _may_need_a_guess(game: Game) -> bool:
    return game.setup.no_guess and game.start is not None and not game.proven
