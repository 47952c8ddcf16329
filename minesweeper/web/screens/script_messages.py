"""What the page's scripts say, by name. static/js/lib/messages.js fills in the values."""

from minesweeper.formats import loading
from minesweeper.logic.patterns import Pattern
from minesweeper.translations import _, pgettext, plural_forms, sentence_pair
from minesweeper.web.board import display, messages
from minesweeper.web.coach import patterns
from minesweeper.web.lib import formatting

Messages = dict[str, str | dict[int, str]]


def script_messages() -> Messages:
    cells: Messages = {f"cell.{state}": label for state, label in display.labels().items()}
    game = cells | _play() | _connection() | _standing() | _statistics() | _learning()
    return _conventions() | game | _study() | _data() | _players() | _daily() | _household()


def _conventions() -> Messages:
    return {"decimalMark": formatting.decimal_mark(), "sentencePair": sentence_pair()}


def _play() -> Messages:
    return {
        "seconds": _("%(seconds)s s"),
        "percent": _("%(percent)s\u00a0%%"),
        "place": display.place_label(),
        "zoom.in": _("Zoom in"),
        "zoom.out": _("Zoom out"),
        "review.step": _("%(time)s, with %(step)s of %(total)s moves made"),
        "review.spoiler": _(
            "That link shows this daily’s mines. Play it first, then open the link."
        ),
        "review.kept": _("Pinned. You will find it under “Load a board”."),
        "review.ofGame": _("Review: %(date)s, %(time)s"),
        "lastSize": _("%(width)s×%(height)s · %(mines)s"),
        "paused": _("The game is paused."),
        "takeBack": _("Undo brings back your unfinished game."),
        "daily.giveUp": _(
            "The daily of %(date)s is unfinished. Starting this one gives it up. Start anyway?"
        ),
        "daily.giveUpStreak": _(
            "The daily of %(date)s is unfinished. Starting this one gives it up, and ends any "
            "streak. Start anyway?"
        ),
        "daily.rehearsing": _(
            "Your attempt at this daily is unfinished. If you play on here, it will be assisted."
        ),
        "boardTooLarge": loading.size_refusal(),
        "boardIsPicture": loading.picture_refusal(),
        "boardIsBackup": _("That file is no board. A backup goes under Settings, “Import data”."),
        "filesLeftOut": _("Left out: %(files)s."),
        "score.won": _("Won in %(time)s"),
        "score.assisted": _("Won in %(time)s (assisted)"),
        "score.lost": _("Lost after %(time)s"),
        "score.practice.won": _("Won in %(time)s (practice)"),
        "score.practice.lost": _("Lost after %(time)s (practice)"),
        "copy.done": _("Copied."),
        "copy.scoreDone": _("Score copied."),
        "copy.refused": _(
            "This browser did not allow copying. Select the text and copy it yourself."
        ),
    }


def _connection() -> Messages:
    return {
        "server.starting": _("The server is not answering. Starting the game on this device…"),
        "server.retrying": _(
            "The server is not answering. Your moves and the clock are held until it does."
        ),
        "device.starting": _("Starting the game on this device…"),
        "device.retrying": _(
            "The game cannot start on this device, and your setting keeps it from the server. "
            "Switch off any data saver and reload, or change “Play on this device” under Settings."
        ),
        "loading": _("Loading…"),
        "notLoaded": _("Part of the page did not load. Reload it once the server can be reached."),
        "stale": messages.stale_notice(),
        "offline.off": _("Offline play is off"),
        "offline.notReady": _("Offline play is not ready"),
        "offline.loading": _("Preparing offline play…"),
        "offline.ready": _("Ready to play offline"),
        "offline.unstored": _("Offline play could not be stored: it lasts while this page is open"),
        "offline.away": _("Playing offline, on this device"),
        "offline.preferred": _("Playing on this device"),
    }


def _standing() -> Messages:
    return {
        "efficiency": _("Efficiency %(percent)s"),
        "standing.notSaved": _("This result is not saved. Export a backup to keep it."),
        "standing.secondDaily": _("Not counted: an earlier attempt at this daily is your result."),
        "standing.assisted": _("A win with help sets no record."),
        "standing.cleared": _("Your statistics keep it as a loss."),
        "standing.personalBest": _("Personal best"),
        "standing.firstBest": _("New best time!"),
        "standing.best": _("New best time, by %(time)s!"),
        "standing.won": _("Your record is %(time)s."),
        "standing.late": _("It was late, so your streak stays as it is."),
    }


def _statistics() -> Messages:
    return {
        "tally": _("%(won)s of %(played)s won"),
        "tallyWithBest": _("%(won)s of %(played)s won · best %(time)s"),
        "sitting.this": _("This sitting"),
        "sitting.last": _("Last sitting, %(date)s"),
        "sitting.first": _("Your first on this board."),
        "sitting.rate": _("%(rate)s, against your usual %(usual)s."),
        "sitting.median": _("Median %(time)s."),
        "sitting.asUsual": _("Median %(time)s, as usual."),
        "sitting.faster": _("Median %(time)s: %(gap)s faster than usual."),
        "sitting.slower": _("Median %(time)s: %(gap)s slower than usual."),
        "form.noWin": _("No timed win yet"),
        "form.wins": plural_forms("%(num)s win", "Last %(num)s wins"),
        "form.games": plural_forms("%(num)s game", "Last %(num)s games"),
        "trend.median": _("Median of the last %(count)s"),
        "result.won": _("Won"),
        "result.assisted": _("Won, assisted"),
        "result.lost": _("Lost"),
        "result.mistake": _("Lost, mistake"),
        "result.luck": _("Lost, bad luck"),
        "input.mouse": _("mouse"),
        "input.touch": _("touch"),
        "input.keys": _("keyboard"),
        "board.unplayed": _("Not played"),
    }


def _learning() -> Messages:
    return {
        "learn.score": _("%(accuracy)s right · %(time)s"),
        "learn.accuracy": _("%(accuracy)s right"),
        "learn.noMistakes": _(
            "Where you blunder, guess needlessly or ask for a hint, the position comes back here."
        ),
        "learn.due": plural_forms("%(num)s position is waiting.", "%(num)s positions are waiting."),
        "learn.noneDue": _("None is waiting."),
        "learn.later": _("Nothing for now. The next comes back on %(date)s."),
        "learn.allSolved": _("You have solved them all."),
        "learn.bestRush": _("Your best is %(score)s."),
        "learn.isBestRush": _("That is your best score."),
        "next.lesson": _("Lesson %(number)s of %(total)s."),
        "next.mistakes": _("My mistakes"),
        "next.puzzles": _("Mixed positions, at difficulty %(number)s."),
    }


def _study() -> Messages:
    causes: Messages = {f"cause.{pattern.value}": patterns.name(pattern) for pattern in Pattern}
    return causes | {
        "cause.guess": _("Deciding on guesses"),
        "cause.slip": _("Slips on easy cells"),
        "cause.needless": _("Needless guesses"),
        "cause.risky": _("Poor guesses"),
        "cause.forced": _("Unlucky guesses"),
        "cause.unknown": _("Unknown"),
        "studying": plural_forms("Studying %(num)s more game…", "Studying %(num)s more games…"),
        "focus.early": _("Too early to tell"),
        "focus.tooFew": _("It takes %(least)s recorded games without help. So far: %(num)s."),
        "focus.none": _("Nothing stands out"),
        "focus.restsOn": plural_forms("From %(num)s game.", "From your last %(num)s games."),
        "focus.slow": plural_forms(
            "That costs you %(time)s a game, by your last %(num)s game.",
            "That costs you %(time)s a game, by your last %(num)s games.",
        ),
        "focus.losing": _(
            "That lost %(lost)s of your last %(num)s games, which took %(share)s of your time."
        ),
        "costs.basis": plural_forms(
            "Over your usual click of %(time)s, in your last %(num)s game.",
            "Over your usual click of %(time)s, in your last %(num)s games.",
        ),
        "costs.change": _("Only a clear change from their first half to the second is shown."),
        "luck.gave": plural_forms(
            "Luck gave you about %(num)s win.", "Luck gave you about %(num)s wins."
        ),
        "luck.took": plural_forms(
            "Luck cost you about %(num)s win.", "Luck cost you about %(num)s wins."
        ),
        "luck.even": _("Luck evened out."),
    }


def _data() -> Messages:
    return {
        "storage.failed": _(
            "This browser’s storage is blocked or full, so new statistics and settings will not "
            "be kept."
        ),
        "storage.newer": _("Some stored data comes from a newer version. It is left as it is."),
        "storage.setAside": _(
            "Some stored data could not be read. It has been set aside, not deleted."
        ),
        "storage.noRecordings": _(
            "This browser has no room for recordings, or blocks them. Results are not affected."
        ),
        "storage.notExported": _("The recordings could not be read, so the backup lacks them."),
        "storage.noRoomForPin": _(
            "This browser’s storage is blocked or full, so the pin is unchanged."
        ),
        "storage.cleared": _("Your local game data has been cleared."),
        "backup.added": plural_forms("Added %(num)s game.", "Added %(num)s games."),
        "backup.addedSome": plural_forms(
            "Added %(num)s game (%(known)s already here).",
            "Added %(num)s games (%(known)s already here).",
        ),
        "backup.overturned": _(
            "The file has an earlier attempt at the daily of %(date)s, which now counts: "
            "%(result)s."
        ),
        "backup.streak": _("The daily streak goes from %(from)s to %(to)s."),
        "backup.settings": _("Settings that were not chosen here now follow the file."),
        "backup.ownGames": _(
            "The games that were here now belong to “%(name)s”. Change that name under Players."
        ),
        "backup.noRoomForRecordings": _(
            "This browser’s storage has no room for the file’s recordings."
        ),
        "backup.offer": _("%(file)s is a backup. Import it?"),
        "backup.about": _("%(name)s: %(news)s"),
        "backup.offerSeveral": _("Import %(files)s?"),
        "backup.shown": _("Your unfinished game is back."),
        "backup.waiting": _("A game from the file waits under “Back to my unfinished game”."),
        "backup.full": _("This browser’s storage is %(share)s full."),
        "backup.makeRoom": _("To make room, export your data and then clear it."),
        "backup.due": plural_forms(
            "%(num)s of your games is in no backup, and browsers can erase their storage.",
            "%(num)s of your games are in no backup, and browsers can erase their storage.",
        ),
        "backup.unchanged": _("Nothing was changed."),
        "backup.unreadable": _("The file could not be opened."),
        "backup.tooLarge": _("The file is over %(limit)s MB."),
        "backup.empty": _("The file is empty."),
        "backup.notJson": _("The file is not JSON."),
        "backup.notText": _("The file is not plain text. If it is a backup, save it as UTF-8."),
        "backup.cutShort": _("The file is cut short or damaged."),
        "backup.foreign": _("The file is not a backup from this game."),
        "backup.newer": _("The backup comes from a newer version. Upgrade the game first."),
        "backup.badField": _("The backup is damaged: the field %(field)s cannot be read."),
        "backup.badGame": _(
            "The backup is damaged: the field %(field)s of game %(number)s cannot be read."
        ),
        "backup.noRoom": _(
            "The backup is too large for this browser’s storage, or that is blocked."
        ),
    }


def _players() -> Messages:
    return {
        "name.limit": _("Up to %(limit)s characters"),
        "name.missing": _("Type a name."),
        "name.tooLong": _("A name can have at most %(limit)s characters."),
        "name.taken": _("There is a player of that name already."),
        "players.tooMany": _("This device can hold at most %(limit)s players."),
        "players.switched": _("%(name)s is playing."),
        "players.added": _("Added: %(name)s"),
        "players.removed": _("Removed: %(name)s"),
        "players.rename": _("Rename %(name)s"),
        "players.remove": _("Remove %(name)s"),
        "players.removal": _(
            "This removes %(name)s from this browser, with all their scores, daily results, "
            "lessons, settings and games in progress. It cannot be taken back."
        ),
        "players.data": _("The data of %(name)s"),
        "players.clear": _(
            "This removes the scores, daily results, lessons, settings and games in progress of "
            "%(name)s from this browser, and of nobody else. It cannot be taken back."
        ),
        "players.confirmClear": _("Delete the data of %(name)s"),
        "players.cleared": _("The data of %(name)s has been cleared."),
        "destination.unnamed": _("No name"),
        "destination.games": plural_forms("%(num)s finished game", "%(num)s finished games"),
        "destination.new": _("To a new player"),
        "destination.player": _("To %(name)s"),
        "destination.here": _("Together with the games here"),
        "destination.nowhere": _("Leave them out"),
        "players.numbered": _("Player %(number)s"),
    }


def _daily() -> Messages:
    return {
        "daily.won": _("Won in %(time)s"),
        "daily.assisted": _("Won in %(time)s (assisted)"),
        "daily.lost": _("Lost"),
        "daily.unfinished": _("Unfinished"),
        "daily.unplayed": _("Not played"),
        "result.late": _("%(result)s, late"),
        "day.won": _("%(date)s: won"),
        "day.assisted": _("%(date)s: won, assisted"),
        "day.lost": _("%(date)s: lost"),
        "day.practised": _("%(date)s: practice only"),
        "day.unfinished": _("%(date)s: unfinished"),
        "day.unplayed": _("%(date)s: not played"),
        "daily.streak": plural_forms("%(num)s day in a row", "%(num)s days in a row"),
        "daily.noStreak": _("No streak"),
        "daily.longest": _("Longest streak: %(num)s"),
        "daily.next": _("Next board in %(hours)s\u00a0h %(minutes)s\u00a0min"),
        "daily.chatTitle": _("Minesweeper daily, %(date)s"),
        "place.plain": _("Place %(place)s of %(total)s"),
        "place.ahead": _("%(time)s ahead of %(name)s"),
        "place.behind": _("%(time)s behind %(name)s"),
        "ghosts.toBeat": _("To beat"),
        "ghosts.hide": _("Hide ghosts"),
        "ghosts.show": _("Show ghosts"),
        "race.leads": _("In the lead: %(leads)s."),
        "race.lead": _("%(name)s from %(time)s"),
        "race.gained": _(
            "You gained most on %(name)s between %(from)s and %(to)s of the board: %(time)s."
        ),
        "race.lost": _(
            "%(name)s gained most on you between %(from)s and %(to)s of the board: %(time)s."
        ),
    }


def _household() -> Messages:
    return {
        "household.you": _("You"),
        "household.assisted": _("Assisted"),
        "household.result": _("Result"),
        "household.ofMedian": _("Of own median"),
        "household.noMedian": _("No median yet"),
        "household.late": pgettext("daily", "Late"),
        "household.remove": _("Remove the reported result of %(name)s"),
        "share.send": _("Send result"),
        "share.copy": _("Copy result"),
        "copy.resultDone": _("Copied. Paste it into your chat."),
        "report.added": _("Added to your table: %(names)s."),
        "report.known": _("Your table has everyone in this link already."),
        "report.damaged": _(
            "This link to a daily result is damaged or cut short, so nothing was added. Ask for "
            "it again."
        ),
        "report.newer": _(
            "This link comes from a newer version of the game, so nothing was added."
        ),
        "report.early": _(
            "The date in this link has not come yet, so nothing was added. Check your device’s "
            "clock."
        ),
    }
