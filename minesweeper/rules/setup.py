"""What a player chooses before a game: the grid, the mine count, and what becomes of guesses."""

from dataclasses import dataclass
from enum import Enum

from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.translations import _, ngettext

# Width, height and mine count.
PRESETS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}


class Level(Enum):
    """What a no-guess board needs from the first click, from the least to the most."""

    EASY = "easy"  # single numbers
    MEDIUM = "medium"  # two that overlap
    HARD = "hard"  # three or more together, or the count of mines


@dataclass(frozen=True)
class Setup:
    grid: Grid
    mine_count: int
    no_guess: bool = False
    level: Level | None = None  # of a no-guess board, if not just any will do
    fair: bool = False  # a forced guess is always safe, and a needless one never

    def __post_init__(self) -> None:
        if self.fair and self.no_guess:
            raise InvalidInputError(_("A game cannot be both fair and no-guess. Choose one."))
        if self.level and not self.no_guess:
            raise InvalidInputError(_("Only a board that needs no guessing has a level."))
        if not 0 < self.mine_count < self.grid.size:
            raise InvalidInputError(
                ngettext(
                    "A %(size)s board takes from 1 to %(num)s mine, and this one has %(mines)s.",
                    "A %(size)s board takes from 1 to %(num)s mines, and this one has %(mines)s.",
                    self.grid.size - 1,
                    size=f"{self.grid.width} × {self.grid.height}",
                    mines=self.mine_count,
                )
            )

    @classmethod
    def named(
        cls, preset: str, hexagonal: bool = False, wrap: bool = False, no_guess: bool = False
    ) -> "Setup":
        width, height, mine_count = PRESETS[preset]
        return cls(Grid.at_least(width, height, hexagonal, wrap), mine_count, no_guess)

    @property
    def preset(self) -> str:
        """The name of the preset with this size and mine count, or "custom"."""
        for name in PRESETS:
            named = Setup.named(name, self.grid.hexagonal, self.grid.wrap)
            if (self.grid, self.mine_count) == (named.grid, named.mine_count):
                return name
        return "custom"
