"""A turn takes a saved game to the next. docs/protocol.md shows retries and stale tabs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from minesweeper.formats.saved_game import Notice, SavedGame
from minesweeper.play import clock
from minesweeper.play.commands import Command, Verb, carry_out
from minesweeper.play.slots import Slot
from minesweeper.rules.errors import MinesweeperError
from minesweeper.rules.game import Game, Ruling, Status
from minesweeper.rules.position import NoFlagLeftError

# Commands that share a post, each with its own time on the page's clock.
Batch = Sequence[tuple[Command, int | None]]
MAX_BATCH = 50

_AIDS = {Verb.HINT: Notice.HINT, Verb.ODDS: Notice.ODDS}
# A gentle hint moves on by one of these each time that it is asked for.
_NEXT_STAGE = {Notice.NUDGE: Notice.PATTERN, Notice.PATTERN: Notice.HINT, Notice.HINT: Notice.HINT}


@dataclass(frozen=True)
class Sync:
    """What the sender says about its post. A program with only a cookie jar says nothing."""

    slot: Slot
    request: int = 0  # the same in each retry of one post
    revision: str = ""  # the `revision_tag` of the game that the sender shows
    time_ms: int | None = None  # on the page's clock; without it, the server's clock serves
    rehearsed_day: date | None = None  # whose board was practised while its daily was unfinished
    keeps_odds: bool = False  # odds that are on show outlast a move


class Played(NamedTuple):
    """What came of a batch."""

    saved: SavedGame
    idle: list[int]  # the commands that changed nothing, counted from 0
    dropped: int  # how many came after the one that ended the game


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
    """At any of its stages."""
    return saved.notice in _NEXT_STAGE


def shows_odds(saved: SavedGame) -> bool:
    """Before the first click and after a win, asking for odds gets only a remark."""
    return saved.notice is Notice.ODDS and saved.game.status in (Status.PLAYING, Status.LOST)


def refuse_retry_or_stale(saved: SavedGame, sync: Sync) -> None:
    """Refuse a post that has been played already, or that was meant for another position."""
    # A move was played, but its answer was lost and the page posts it again. Its revision is
    # out of date too, so retries are looked for first.
    if sync.request and sync.request == saved.request:
        raise NotPlayedError(saved)
    # Tab A still shows revision 7 after tab B has moved to 8. A's click was aimed at a board
    # that no longer exists, and could hit a mine that its player has since flagged.
    if sync.revision and sync.revision != revision_tag(saved):
        raise StalePageError(saved)


def apply(saved: SavedGame, command: Command, sync: Sync) -> SavedGame:
    if sync.slot.awaits_start(saved.game):
        raise NotPlayedError(saved)
    saved = assist_if_rehearsed(saved, sync)
    elapsed_ms = clock.elapsed_ms(saved) if sync.time_ms is None else sync.time_ms
    try:
        game = carry_out(command, saved.game, elapsed_ms)
    except NoFlagLeftError:
        return replace(saved, notice=Notice.NO_FLAG_LEFT)
    aid = _aid(command, saved.notice)
    hides_odds = command.verb is Verb.HIDE_ODDS and saved.notice is Notice.ODDS
    if game is saved.game and not (aid or hides_odds):
        return _unchanged(saved, command)
    if sync.keeps_odds and shows_odds(saved) and not hides_odds and game.status is Status.PLAYING:
        aid = aid or Notice.ODDS
    started_ms = clock.started_ms(game, saved) if sync.time_ms is None else 0
    after = SavedGame(game, saved.id, saved.revision + 1, sync.request, aid, started_ms)
    return _with_ruling_since(saved, after)


def apply_batch(saved: SavedGame, batch: Batch, sync: Sync) -> Played:
    before = saved
    idle: list[int] = []
    was_flag_refused = False
    for index, (command, time_ms) in enumerate(batch):
        revision = saved.revision
        saved = apply(saved, command, replace(sync, time_ms=time_ms))
        if saved.game.over:
            return Played(_with_ruling_since(before, saved), idle, dropped=len(batch) - index - 1)
        if saved.revision == revision:
            idle.append(index)
        was_flag_refused |= saved.notice is Notice.NO_FLAG_LEFT
    # In "flag 3, open 17", the flag is refused and the second gesture clears the notice of that.
    # The player would see no flag and no reason, so the notice is put back.
    if was_flag_refused and saved.game.position.flags.bit_count() == saved.game.setup.mine_count:
        saved = replace(saved, notice=Notice.NO_FLAG_LEFT)
    return Played(_with_ruling_since(before, saved), idle, dropped=0)


def assist_if_rehearsed(saved: SavedGame, sync: Sync) -> SavedGame:
    """Practice on an unfinished daily's board may have shown the player its mines."""
    game = saved.game
    is_rehearsed = game.day is not None and game.day == sync.rehearsed_day and not game.practice
    return replace(saved, game=game.assist()) if is_rehearsed else saved


def begin(game: Game, sync: Sync) -> SavedGame:
    """Another game for the slot, under a new id."""
    started_ms = clock.started_ms(game) if sync.time_ms is None else 0
    return SavedGame(game, revision=1, request=sync.request, started_ms=started_ms)


def replay(saved: SavedGame, sync: Sync) -> SavedGame:
    """The same mines again, if they have been dealt."""
    return begin(saved.game.replay(), sync) if saved.game.layout.mines else saved


def practice_from(finished: Game, move_count: int, sync: Sync) -> SavedGame:
    sync.slot.check_accepts(finished)
    return begin(finished.practice_from(move_count), sync)


def take_back(earlier: SavedGame, rehearsed: bool, sync: Sync) -> SavedGame:
    """Return to a game that was replaced.

    A player who pressed Replay and played on has seen some of its mines, so it becomes assisted.
    """
    sync.slot.check_accepts(earlier.game)
    if rehearsed:
        earlier = replace(earlier, game=earlier.game.assist(), revision=earlier.revision + 1)
    return replace(earlier, request=sync.request)


def _aid(command: Command, on_show: Notice) -> Notice:
    if command.verb is Verb.HINT and command.gentle:
        return _NEXT_STAGE.get(on_show, Notice.NUDGE)
    return _AIDS.get(command.verb, Notice.NONE)


def _with_ruling_since(before: SavedGame, after: SavedGame) -> SavedGame:
    """A batch may hold several guesses, and other moves after them. The greatest news is told."""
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
