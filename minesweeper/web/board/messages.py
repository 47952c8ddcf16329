"""What the game says about itself, with no help from the solver."""

from minesweeper.formats.saved_game import Notice
from minesweeper.rules.cells import first
from minesweeper.rules.game import Game, Ruling, Status
from minesweeper.rules.setup import Level, Mode
from minesweeper.translations import _, in_a_row, ngettext
from minesweeper.web.lib.formatting import seconds


def notice(kind: Notice, game: Game) -> str:
    match kind:
        case Notice.NO_FLAG_LEFT:
            return _("No flags are left: there are as many on the board as mines.")
        case Notice.NO_UNDO:
            return _why_no_undo(game)
        case Notice.STALE:
            return stale_notice()
        case Notice.UNREADABLE:
            return _(
                "Your saved game could not be read: its cookie is damaged, or comes from another "
                "server or a newer version. Here is a fresh board."
            )
    return ""


def stale_notice() -> str:
    return _("This game moved on in another tab, so that move was not played.")


def ruling(kind: Ruling, game: Game) -> str:
    """What a fair game says of a guess. After a loss, the verdict has said what happened."""
    if game.status is Status.LOST:
        return ""
    match kind:
        case Ruling.FORCED:
            return _("That guess was forced, so it was safe.")
        case Ruling.SPARED:
            return _("That guess was forced, so a mine was moved out of your way.")
        case Ruling.TOO_TANGLED:
            return in_a_row(too_tangled_to_judge(), _("This game is now practice."))
    return ""


def too_tangled_to_judge() -> str:
    return _("That guess was too tangled to judge, so the mines stayed where they were.")


def status_message(game: Game) -> str:
    """What the game says when it has no news."""
    if game.status is Status.WON:
        return _win(game)
    if game.status is Status.READY and game.layout.mines:
        return _("This board is played as it was loaded, so the first click may be a mine.")
    if _may_need_a_guess(game):
        return _("No guess-free board turned up in time, so this one may need a guess.")
    if game.level and game.setup.level not in (None, game.level):
        return {
            Level.EASY: _("Your level did not turn up in time, so this board is an easy one."),
            Level.MEDIUM: _("Your level did not turn up in time, so this board is a medium one."),
            Level.HARD: _("Your level did not turn up in time, so this board is a hard one."),
        }[game.level]
    return ""


def announcement(before: Game, after: Game) -> str:
    """The outcome of a move, for a screen reader. The end of a game has its own message."""
    old, new = before.position, after.position
    opened = new.opened & ~old.opened
    if after.over or old == new:
        return ""
    if opened.bit_count() == 1:
        return _("Opened: %(number)s.", number=after.layout.number(first(opened)))
    if opened:
        return ngettext("Opened %(num)s cell.", "Opened %(num)s cells.", opened.bit_count())
    if len(after.moves) < len(before.moves):
        return _("Undone.")
    if new.flags & ~old.flags:
        flags, mines = new.flags.bit_count(), after.setup.mine_count
        return _("Flag %(flags)s of %(mines)s.", flags=flags, mines=mines)
    return _("Question mark.") if new.questions & ~old.questions else _("Mark removed.")


def tags(game: Game, latest: Ruling) -> list[str]:
    candidates = [
        (_may_need_a_guess(game), _("May need a guess")),
        (game.practice, _("Practice")),
        (game.assisted, _("Assisted")),
        (latest is Ruling.FORCED and not game.over, _("Forced guess")),
        (game.spared, _("Spared: %(times)s", times=game.spared)),
        (game.to_beat_ms, _("To beat: %(time)s", time=seconds(game.to_beat_ms))),
    ]
    return [tag for applies, tag in candidates if applies]


def _why_no_undo(game: Game) -> str:
    if game.status is Status.WON:
        return _("There is no move to undo: a win is final.")
    if game.folded:
        return _("Undo can go no further back: a game this long keeps only its latest moves.")
    if game.status is Status.READY:
        return _("There is no move to undo.")
    return _("There is no move to undo: the first opening is final.")


def _win(game: Game) -> str:
    """The time is not said here, since the result panel shows it."""
    to_beat = seconds(game.to_beat_ms)
    if game.lost_once:
        return _("You cleared it after all!")
    if not game.to_beat_ms:
        return _("You won!")
    if game.assisted:
        return _("You won with help, so your time is not set against %(time)s.", time=to_beat)
    if game.elapsed_ms < game.to_beat_ms:
        return _("You won, and your time beats %(time)s!", time=to_beat)
    return _("You won, but your time does not beat %(time)s.", time=to_beat)


def _may_need_a_guess(game: Game) -> bool:
    return game.setup.mode is Mode.NO_GUESS and game.start is not None and not game.proven
