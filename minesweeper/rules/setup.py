"""What a player chooses before a game: the grid, the mine count, and the mode."""

from dataclasses import dataclass
from enum import Enum

from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.translations import _, ngettext

# Width, height and mine count.
PRESETS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}


class Mode(Enum):
    """What becomes of guesses. The values are those of the Custom form, and of category keys."""

    CLASSIC = "classic"  # the mines fall at random
    NO_GUESS = "no-guess"  # reasoning clears the board from the first click
    FAIR = "fair"  # a forced guess is always safe, and a needless one never


class Level(Enum):
    """What a no-guess board needs from the first click, from the least to the most."""

    EASY = "easy"  # single numbers
    MEDIUM = "medium"  # two that overlap
    HARD = "hard"  # three or more together, or the count of mines


@dataclass(frozen=True)
class Setup:
    grid: Grid
    mine_count: int
    mode: Mode = Mode.CLASSIC
    level: Level | None = None  # of a no-guess board, if not just any will do

    def __post_init__(self) -> None:
        if self.level and self.mode is not Mode.NO_GUESS:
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
        cls, preset: str, hexagonal: bool = False, wrap: bool = False, mode: Mode = Mode.CLASSIC
    ) -> "Setup":
        width, height, mine_count = PRESETS[preset]
        return cls(Grid.at_least(width, height, hexagonal, wrap), mine_count, mode)

    @property
    def preset(self) -> str:
        """The name of the preset with this size and mine count, or "custom"."""
        for name in PRESETS:
            named = Setup.named(name, self.grid.hexagonal, self.grid.wrap)
            if (self.grid, self.mine_count) == (named.grid, named.mine_count):
                return name
        return "custom"
