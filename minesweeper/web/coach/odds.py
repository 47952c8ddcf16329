"""The odds on the board: a figure only where it tells the player something new."""

from markupsafe import Markup

from minesweeper.logic.budget import Budget
from minesweeper.logic.guessing import best_guess
from minesweeper.logic.odds import Odds, find_odds
from minesweeper.rules.cells import Cells, each, first, has, only
from minesweeper.rules.clues import Clues, covered_by
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.setup import Mode
from minesweeper.translations import _
from minesweeper.web.board.display import Mark
from minesweeper.web.coach.advice import Advice, before_the_start, status
from minesweeper.web.coach.drawing import Drawing
from minesweeper.web.lib.formatting import percent


def advice(game: Game) -> Advice:
    if game.status is Status.READY:
        return before_the_start(game)
    if game.status is Status.WON:
        return status(game)
    clues = game.before_the_loss().clues
    found = find_odds(clues, Budget())
    said = Advice.of(*_sentences(found, clues, game), marks=_marks(found, clues, game))
    # In a fair game, one forced guess is as good as another.
    is_a_choice = found.exact and not (found.safe or game.over or game.setup.mode is Mode.FAIR)
    return _with_best_guess(said, found, game) if is_a_choice else said


def _with_best_guess(said: Advice, odds: Odds, game: Game) -> Advice:
    cell = best_guess(game.grid, game.clues, odds, game.position.flags, Budget()).cell
    copy = Drawing(game).mark("guess", only(cell))
    sentence = Markup(_("This cell %(cell)s is the best guess.", cell=copy))
    guess = said.marks[cell]._replace(sign="guess", shows_odds=True)
    return said.appended(sentence)._replace(marks=said.marks | {cell: guess})


def _sentences(odds: Odds, clues: Clues, game: Game) -> list[str]:
    if not odds.exact:
        return [_("This position is too tangled for exact odds, so only certain cells are marked.")]
    if game.status is Status.LOST:
        meaning = _("These were the chances of a mine, in percent, before the last move.")
    else:
        meaning = _("Figures are the chance of a mine, in percent.")
    said = [meaning, *on_the_inland(odds, _inland(clues))]
    if game.setup.mode is Mode.FAIR and odds.safe:
        said.append(_("In a fair game, a guess is safe only when it is forced."))
    elif game.setup.mode is Mode.FAIR and not game.over:
        said.append(_("A guess is forced, so this fair game will make it safe."))
    return said


def on_the_inland(odds: Odds, inland: Cells) -> list[str]:
    if inland.bit_count() < 2:
        return []
    chance = percent(odds.chances[first(inland)])
    return [_("Away from the numbers, it is %(chance)s everywhere.", chance=chance)]


def mark(chance: float, shows_odds: bool) -> Mark:
    title = _("Chance of a mine: %(chance)s", chance=percent(chance))
    return Mark(title, odds=chance, shows_odds=shows_odds)


def _marks(odds: Odds, clues: Clues, game: Game) -> dict[int, Mark]:
    opened, flags, _questions = game.position
    inland = _inland(clues)
    # The inland cells share one chance, so only one of them shows its figure.
    speaks_for_all = _well_inside(inland & ~flags & ~opened, game.grid)
    quiet = (inland & ~speaks_for_all) | (flags & odds.mines)
    if game.status is Status.LOST:
        quiet |= (flags & game.layout.safe) | opened  # no figure on a wrong flag or the blast
    # A chord that loses opens safe cells too, and those now show their numbers.
    numbers = opened & game.layout.safe
    return {
        cell: mark(chance, shows_odds=not has(quiet, cell))
        for cell, chance in odds.chances.items()
        if not has(numbers, cell)
    }


def _inland(clues: Clues) -> Cells:
    """The covered cells that touch no number. They all have the same chance."""
    return clues.covered & ~covered_by(clues.numbers)


def _well_inside(cells: Cells, grid: Grid) -> Cells:
    """One of them, if there are any: away from the rest of the board, where it stands alone."""
    for _ring in range(2):
        cells = cells & ~grid.reach(grid.cells & ~cells) or cells
    members = list(each(cells))
    members = [cell for cell in members if _is_off_the_edge(cell, grid)] or members
    return only(members[len(members) // 2]) if members else 0


def _is_off_the_edge(cell: int, grid: Grid) -> bool:
    return grid.neighbours(cell).bit_count() == len(grid.directions)
