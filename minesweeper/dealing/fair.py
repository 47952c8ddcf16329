"""Fair games: a forced guess is always safe, and a needless one always finds a mine.

Just before a guess, the mines are dealt again if they do not lie that way. Every layout that fits
the open numbers leaves the game's moves true, so only the layout is replaced.
"""

from contextlib import suppress
from dataclasses import replace
from random import Random

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.counting import weighted_choice
from minesweeper.logic.deduction import settle
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.odds import find_odds
from minesweeper.logic.pockets import forced_among
from minesweeper.rules.cells import Cells, each, only
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Move


def made_fair(game: Game, move: Move, random: Random) -> Game:
    """The game with its mines where `move` deserves them. If time runs out, the layout stands."""
    targets = game.position.targets(move, game.layout)
    with suppress(TooHardError):
        if targets and (mines := _dealt_again(game, targets, random, Budget())):
            spared = game.spared if targets & mines else game.spared + 1
            return replace(game, layout=Layout(game.setup.grid, mines), spared=spared)
    return game


def _dealt_again(game: Game, targets: Cells, random: Random, budget: Budget) -> Cells:
    """The new mines, or 0 if they stay."""
    clues = game.clues
    if not targets & ~settle(clues.numbers).safe:
        return 0
    odds = find_odds(clues, budget)
    guessed = targets & ~odds.safe
    if not (guessed and odds.exact) or guessed & odds.mines:
        return 0
    is_forced = forced_among(game.setup.grid, clues, odds, guessed, budget)
    hits_a_mine = guessed & game.layout.mines
    if is_forced and hits_a_mine:
        return _with_no_mine_in(guessed, clues, random, budget)
    if not (is_forced or hits_a_mine):
        return _with_a_mine_in(guessed, clues, random, budget)
    return 0


def _with_no_mine_in(cells: Cells, clues: Clues, random: Random, budget: Budget) -> Cells:
    """0 if there is no such layout: a chord's cells may each be safe, but not all at once."""
    layouts = Layouts(clues.without(cells, 0), budget)
    return layouts.draw(random) if layouts.count else 0


def _with_a_mine_in(cells: Cells, clues: Clues, random: Random, budget: Budget) -> Cells:
    # Sorting the layouts by the first of these cells that they mine counts each of them once.
    by_first_mine = {
        cell: Layouts(clues.without(cells & (only(cell) - 1), only(cell)), budget)
        for cell in each(cells)
    }
    cell = weighted_choice({cell: some.count for cell, some in by_first_mine.items()}, random)
    return only(cell) | by_first_mine[cell].draw(random)
