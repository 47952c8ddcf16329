"""Scripted players, whose slowness and errors are planted, for a study to find."""

from dataclasses import dataclass, field
from math import dist
from random import Random

from minesweeper.dealing.deal import deal
from minesweeper.logic.budget import Budget
from minesweeper.logic.deduction import at_a_glance, deduce
from minesweeper.logic.hints import find_hint
from minesweeper.logic.odds import find_odds
from minesweeper.logic.patterns import View, match_pair
from minesweeper.rules.cells import each, has, only
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup


@dataclass(frozen=True)
class Player:
    """It takes the nearest of the simplest steps. Its hand is uneven, and slower from afar."""

    thinks_ms: dict[str, int] = field(default_factory=dict)  # by pattern, or "guess"
    errs: dict[str, float] = field(default_factory=dict)  # how often, by pattern or kind of loss
    flags: bool = True
    luck: str = "plain"  # or "good" or "bad": which way a guess goes, where it could go either

    def play(self, setup: Setup, seed: int) -> Game:
        random, grid = Random(seed), setup.grid
        start = random.randrange(grid.size)
        game = Game.new(setup).with_deal(*deal(setup, start, random)).play(Action.REVEAL, start)
        known, last, thought_ms = 0, start, 0
        while not game.over:
            by_distance = list(grid.by_distance(game.clues.covered & ~known, last))
            name, cell, is_mine = self._choose(game, known, by_distance, random)
            known |= only(cell) if is_mine else 0
            thought_ms += self.thinks_ms.get(name, 0)
            if is_mine and not self.flags:
                continue
            travel = dist(divmod(cell, grid.width), divmod(last, grid.width))
            ms = random.lognormvariate(5.2, 0.5) + 25 * travel + thought_ms
            action = Action.FLAG if is_mine else Action.REVEAL
            game, last, thought_ms = game.play(action, cell, game.elapsed_ms + round(ms)), cell, 0
        return game

    def _choose(self, game, known, by_distance, random):
        """The name of its reason, a cell, and whether it takes that for a mine."""

        def nearest(cells):
            return next(cell for cell in by_distance if has(cells, cell))

        def does(error):
            return random.random() < self.errs.get(error, 0)

        name, safe, mines = _simplest_step(game, known, by_distance)
        if name == "guess":
            return name, self._guess(game, by_distance, does("risky")), False
        if mines and does(name):
            return name, nearest(mines), False
        if safe and does("needless"):
            odds = find_odds(game.clues, Budget())
            if unproven := game.clues.covered & ~odds.safe & ~odds.mines:
                return "guess", nearest(unproven), False
        cell = nearest(mines or safe)
        return name, cell, has(mines, cell)

    def _guess(self, game, by_distance, is_reckless):
        chances = find_odds(game.clues, Budget()).chances
        open_to_chance = [cell for cell in by_distance if chances[cell] < 1]
        if is_reckless:
            return max(open_to_chance, key=chances.get)
        if self.luck == "plain":
            return find_hint(game.clues, 0, game.grid).cell
        least = min(chances.values())
        safest = [cell for cell in open_to_chance if chances[cell] == least]
        return max(safest, key=lambda cell: has(game.layout.mines, cell) == (self.luck == "bad"))


def _simplest_step(game, known, by_distance):
    view = View.of(game.grid, game.clues, 0, known)
    safe, mines = at_a_glance(view.numbers)
    if safe or mines:
        cell = next(cell for cell in by_distance if has(safe | mines, cell))
        return "slip", safe & only(cell), mines & only(cell)
    if pairs := next(deduce(view.numbers, Budget()), []):
        pair = next(one for cell in by_distance for one in pairs if has(one.safe | one.mines, cell))
        keys = [number for number in view.numbers if number.cell in each(pair.keys)]
        return match_pair(*keys, view).pattern.value, pair.safe, pair.mines
    odds = find_odds(game.clues, Budget())
    return ("longer", odds.safe, 0) if odds.safe else ("guess", 0, 0)
