"""What a diagram's numbers prove, and the ways between a diagram and a game."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.clashes import Clash, smallest_clash
from minesweeper.logic.coin_tosses import coin_tosses
from minesweeper.logic.hints import find_provable
from minesweeper.logic.layouts import Layouts
from minesweeper.logic.odds import Odds, find_odds
from minesweeper.rules.cells import Cells, each, first
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Setup
from minesweeper.translations import _


class Findings(NamedTuple):
    """Of a diagram that is not known to be impossible."""

    odds: Odds  # The flags are among its mines. With no count of mines, it is never exact.
    is_too_hard: bool
    coin_tosses: Cells = 0

    @property
    def needs_guess(self) -> bool:
        chances = self.odds.chances.values()
        return self.odds.exact and not self.odds.safe and any(chance < 1 for chance in chances)


def study(diagram: Diagram, budget: Budget) -> Findings | Clash:
    grid, flags = diagram.grid, diagram.flags
    clues = diagram.clues.without(0, flags)
    with suppress(TooHardError):
        if not Layouts(clues, budget).count:
            return smallest_clash(clues, diagram.uncounted_clues.without(0, flags), budget)
    found = find_odds(clues, budget)
    safe, mines = found.safe, found.mines | flags
    certain = dict.fromkeys(each(safe), 0.0) | dict.fromkeys(each(mines), 1.0)
    if diagram.mine_count is None or not found.exact:
        return Findings(Odds(safe, mines, certain, exact=False), is_too_hard=not found.exact)
    odds = Odds(safe, mines, {**found.chances, **certain}, exact=True)
    return Findings(odds, is_too_hard=False, coin_tosses=coin_tosses(grid, diagram.clues, odds))


def diagram_of(game: Game) -> Diagram:
    """What the player sees, or saw before a fatal click.

    A diagram takes a flag for a mine, so it gets only the flags that the numbers prove.
    """
    game = game.before_the_loss()
    digits = {cell: game.number(cell) for cell in each(game.position.opened)}
    _safe, mines = find_provable(game.clues) if game.flags else (0, 0)
    return Diagram(game.grid, game.setup.mine_count, digits, game.flags & mines)


def can_be_played(diagram: Diagram, findings: Findings) -> bool:
    has_safe_cell = diagram.unmarked & ~findings.odds.mines
    return bool(findings.odds.exact and diagram.mine_count and diagram.digits and has_safe_cell)


def practice_on(diagram: Diagram, random: Random) -> Game:
    """A game at that position, on any one of the layouts that fit it."""
    findings = study(diagram, Budget.untimed())
    if isinstance(findings, Clash) or not can_be_played(diagram, findings):
        raise InvalidInputError(_("No game can be dealt from this position."))
    grid, flags = diagram.grid, diagram.flags
    mines = flags | Layouts(diagram.clues.without(0, flags), Budget.untimed()).draw(random)
    position = Position(diagram.opened, flags)
    return Game(
        Setup(grid, mines.bit_count()),
        Layout(grid, mines),
        start=first(diagram.opened),
        origin=position,
        position=position,
        practice=True,
    )
