"""A turn is a post that can change a game. It takes a saved game to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.play import clock
from minesweeper.play.commands import Command, Verb, carry_out
from minesweeper.play.slots import Slot
from minesweeper.rules.errors import MinesweeperError
from minesweeper.rules.game import Game, NoFlagLeftError, Ruling, Status

# Commands that share a post, each with its own time on the page's clock.
Batch = Sequence[tuple[Command, int | None]]
MAX_BATCH = 50

_AIDS = {Verb.HINT: Notice.HINT, Verb.ODDS: Notice.ODDS}
# A gentle hint moves on by one of these each time that it is asked for.
_NEXT_STAGE = {Notice.NUDGE: Notice.PATTERN, Notice.PATTERN: Notice.HINT, Notice.HINT: Notice.HINT}


@dataclass(frozen=True)
class TurnContext:
    """What the sender says about its post. A program with only a cookie jar says nothing."""

    slot: Slot
    time_ms: int | None = None  # on the page's clock; without it, the server's clock serves
    rehearsed_day: date | None = None  # whose board was practised while its daily was unfinished
    keeps_odds: bool = False  # odds that are on show outlast a move


class Played(NamedTuple):
    """What came of a batch."""

    saved: SavedGame
    had_effect: list[bool]  # for each command, up to the one that ended the game


class NotPlayedError(MinesweeperError):
    """There is nothing to play. The sender only needs to be shown `saved`."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        self.saved = saved


class StalePageError(NotPlayedError):
    """The sender shows another game, or an older state of this one."""


def revision_tag(saved: SavedGame) -> str:
    return f"{saved.id.hex()}.{saved.revision}"


def shows_hint(saved: SavedGame) -> bool:
    """Whether a hint is on show, at any of its stages."""
    return saved.notice in _NEXT_STAGE


def shows_odds(saved: SavedGame) -> bool:
    """Before the first click and after a win, asking for odds gets only a message."""
    return saved.notice is Notice.ODDS and saved.game.status in (Status.PLAYING, Status.LOST)


def refuse_stale(saved: SavedGame, shown_tag: str) -> None:
    """Refuse a post that was meant for another position.

    Tab A still shows revision 7 after tab B has moved to 8. A's click was aimed at a board that no
    longer exists, and could hit a mine that its player has since flagged.
    """
    if shown_tag and shown_tag != revision_tag(saved):
        raise StalePageError(saved)


def apply(saved: SavedGame, command: Command, context: TurnContext) -> SavedGame:
    if context.slot.awaits_start(saved.game):
        raise NotPlayedError(saved)
    saved = assist_if_rehearsed(saved, context)
    elapsed_ms = clock.elapsed_ms(saved) if context.time_ms is None else context.time_ms
    try:
        game = carry_out(command, saved.game, elapsed_ms)
    except NoFlagLeftError:
        return replace(saved, notice=Notice.NO_FLAG_LEFT)
    aid = _aid(command, saved.notice)
    hides_odds = command.verb is Verb.HIDE_ODDS and saved.notice is Notice.ODDS
    if game is saved.game and not (aid or hides_odds):
        return _unchanged(saved, command)
    if (
        context.keeps_odds
        and shows_odds(saved)
        and not hides_odds
        and game.status is Status.PLAYING
    ):
        aid = aid or Notice.ODDS
    started_ms = clock.started_ms(game, saved) if context.time_ms is None else 0
    after = SavedGame(game, saved.id, saved.revision + 1, aid, started_ms)
    return _with_ruling_since(saved, after)


def apply_batch(saved: SavedGame, batch: Batch, context: TurnContext) -> Played:
    before = saved
    had_effect = []
    was_flag_refused = False
    for command, time_ms in batch:
        if saved.game.over:
            break
        revision = saved.revision
        saved = apply(saved, command, replace(context, time_ms=time_ms))
        had_effect.append(saved.revision != revision)
        was_flag_refused |= saved.notice is Notice.NO_FLAG_LEFT
    # In "flag 3, open 17", the flag is refused and the second gesture clears the notice of that.
    # The player would see no flag and no reason, so the notice is put back.
    game = saved.game
    is_out_of_flags = game.position.flags.bit_count() >= game.setup.mine_count
    if was_flag_refused and is_out_of_flags and not game.over:
        saved = replace(saved, notice=Notice.NO_FLAG_LEFT)
    return Played(_with_ruling_since(before, saved), had_effect)


def assist_if_rehearsed(saved: SavedGame, context: TurnContext) -> SavedGame:
    """Practice on an unfinished daily's board may have shown the player its mines."""
    game = saved.game
    is_rehearsed = game.day is not None and game.day == context.rehearsed_day and not game.practice
    return replace(saved, game=game.assist()) if is_rehearsed else saved


def begin(game: Game, context: TurnContext) -> SavedGame:
    """Another game for the slot, under a new id."""
    started_ms = clock.started_ms(game) if context.time_ms is None else 0
    return SavedGame(game, revision=1, started_ms=started_ms)


def replay(saved: SavedGame, context: TurnContext) -> SavedGame:
    """The same mines again, if they have been dealt."""
    return begin(saved.game.replay(), context) if saved.game.layout.mines else saved


def practice_from(finished: Game, move_count: int, context: TurnContext) -> SavedGame:
    context.slot.check_accepts(finished)
    return begin(finished.practice_from(move_count), context)


def take_back(earlier: SavedGame, rehearsed: bool, context: TurnContext) -> SavedGame:
    """Return to a game that was replaced.

    A player who pressed Replay and played on has seen some of its mines, so it becomes assisted.
    """
    context.slot.check_accepts(earlier.game)
    if rehearsed:
        return replace(earlier, game=earlier.game.assist(), revision=earlier.revision + 1)
    return earlier


def _aid(command: Command, on_show: Notice) -> Notice:
    if command.verb is Verb.HINT and command.gentle:
        return _NEXT_STAGE.get(on_show, Notice.NUDGE)
    return _AIDS.get(command.verb, Notice.NONE)


def _with_ruling_since(before: SavedGame, after: SavedGame) -> SavedGame:
    """A batch may hold several guesses, and other moves after them. Only one ruling is told.

    It is the highest, so a mine that was moved outranks a guess that was safe anyway.
    """
    if after.revision == before.revision:
        return after
    new = after.game.rulings[len(before.game.rulings) :]
    return replace(after, ruling=max((ruling for _number, ruling in new), default=Ruling.NONE))


def _unchanged(saved: SavedGame, command: Command) -> SavedGame:
    """After a command that did nothing. The revision stays, so that no other tab goes stale."""
    if command.verb is Verb.UNDO:
        return replace(saved, notice=Notice.NO_UNDO)
    is_aided = shows_hint(saved) or saved.notice is Notice.ODDS
    return saved if is_aided else replace(saved, notice=Notice.NONE)
