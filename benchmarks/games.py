"""Seeded games to measure on."""

from collections.abc import Iterator
from math import dist
from random import Random

from minesweeper.dealing.deal import deal
from minesweeper.formats import saved_game
from minesweeper.formats.saved_game import SavedGame
from minesweeper.logic.budget import Budget
from minesweeper.logic.deduction import settle
from minesweeper.logic.odds import find_odds
from minesweeper.rules.cells import each, first, has, only
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup

EXPERT = Setup.named("expert")
LARGEST = Setup(Grid(50, 40), 400)


def whole_game(setup: Setup, seed: int) -> Iterator[Game]:
    """Every state of a win by a player who flags, reasons perfectly and is lucky in guesses."""
    random = Random(seed)
    start = random.randrange(setup.grid.size)
    game = Game.new(setup).with_deal(*deal(setup, start, random)).play(Action.REVEAL, start)
    while not game.over:
        yield game
        clues = game.clues
        safe, mines, _ = settle(clues.numbers)
        if unflagged := mines & ~game.position.flags:
            game = game.play(Action.FLAG, first(unflagged))
        elif safe:
            game = game.play(Action.REVEAL, first(safe))
        else:
            chances = find_odds(clues, Budget()).chances
            lucky = each(game.layout.safe & clues.covered)
            game = game.play(Action.REVEAL, min(lucky, key=lambda cell: chances.get(cell, 1)))
    yield game


def paced_game(setup: Setup, seed: int) -> Game:
    """A win by a hand that works its way across the board, chords at times, and stops to think."""
    random, grid = Random(seed), setup.grid
    game = next(whole_game(setup, seed))

    def distance(cell: int) -> float:
        return dist(divmod(cell, grid.width), divmod(game.last_cell or 0, grid.width))

    while not game.over:
        opened, flags, _questions = game.position
        clues = game.layout.clues(opened)
        safe, mines, _ = settle(clues.numbers)
        thought_ms = 0.0 if safe else random.lognormvariate(7, 0.6)
        if not safe:
            chances = find_odds(clues, Budget()).chances
            lucky = each(game.layout.safe & clues.covered)
            safe = only(min(lucky, key=lambda cell: chances.get(cell, 1)))
        cell = min(each(safe | mines & ~flags), key=distance)
        action = Action.FLAG if has(mines, cell) else Action.REVEAL
        for number in each(grid.neighbours(cell) & opened if action is Action.REVEAL else 0):
            if not grid.neighbours(number) & game.layout.mines & ~flags and random.random() < 0.5:
                action, cell = Action.CHORD, number
                break
        delay_ms = thought_ms + random.lognormvariate(5.2, 0.5) + 25 * distance(cell)
        game = game.play(action, cell, game.elapsed_ms + round(delay_ms))
    return game


def late_game(setup: Setup) -> tuple[Game, int]:
    """A game ten moves from its end, and a cell that opens only itself."""
    game = list(whole_game(setup, seed=1))[-11]
    return game, first(game.layout.safe & ~game.layout.zeros & ~game.position.opened)


def encoded(game: Game) -> str:
    return saved_game.encode(SavedGame(game, revision=1))
