"""Fair games: a forced guess is always safe, and a needless one always finds a mine.

Just before a guess, the mines are dealt again if they do not lie that way. Every layout that fits
the open numbers leaves the game's moves true, so only the layout is replaced.
"""

from dataclasses import replace
from random import Random

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.counting import weighted_choice
from minesweeper.logic.deduction import settle
from minesweeper.logic.hints import provable
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.odds import find_odds
from minesweeper.logic.pockets import forced_among
from minesweeper.rules.cells import Cells, each, only
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game, Ruling
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Move


def made_fair(game: Game, move: Move, random: Random) -> Game:
    """The game with its mines where `move` deserves them, and with the ruling on that move."""
    try:
        return _judged(game, game.position.targets(move, game.layout), random)
    except TooHardError:
        return game.with_ruling(Ruling.TOO_TANGLED)


def _judged(game: Game, targets: Cells, random: Random) -> Game:
    if not targets:
        return game
    clues = game.clues
    if not targets & ~settle(clues.numbers).safe:
        return game
    budget = Budget.untimed()
    odds = find_odds(clues, budget)
    safe, mines = provable(clues, odds, Budget.untimed())
    guessed = targets & ~safe
    if not guessed or guessed & mines:
        return game
    if not odds.exact:
        raise TooHardError
    hits_a_mine = guessed & game.layout.mines
    if not forced_among(game.grid, clues, odds, guessed, budget):
        return game if hits_a_mine else _laid(game, _with_a_mine_in(guessed, clues, random))
    if not hits_a_mine:
        return game.with_ruling(Ruling.FORCED)
    elsewhere = _with_no_mine_in(guessed, clues, random)
    return _laid(game, elsewhere).with_ruling(Ruling.SPARED) if elsewhere else game


def _laid(game: Game, mines: Cells) -> Game:
    return replace(game, layout=Layout(game.grid, mines))


def _with_no_mine_in(cells: Cells, clues: Clues, random: Random) -> Cells:
    """0 if there is no such layout: a chord's cells may each be safe, but not all at once."""
    layouts = Layouts(clues.without(cells, 0), Budget.untimed())
    return layouts.draw(random) if layouts.count else 0


def _with_a_mine_in(cells: Cells, clues: Clues, random: Random) -> Cells:
    budget = Budget.untimed()
    # Sorting the layouts by the first of these cells that they mine counts each of them once.
    by_first_mine = {
        cell: Layouts(clues.without(cells & (only(cell) - 1), only(cell)), budget)
        for cell in each(cells)
    }
    cell = weighted_choice({cell: some.count for cell, some in by_first_mine.items()}, random)
    return only(cell) | by_first_mine[cell].draw(random)
