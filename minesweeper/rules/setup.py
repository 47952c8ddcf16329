"""What a player chooses before a game: the grid, the mine count, and whether to allow guesses."""

from dataclasses import dataclass

from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.translations import ngettext

# Width, height and mine count.
PRESETS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}


@dataclass(frozen=True)
class Setup:
    grid: Grid
    mine_count: int
    no_guess: bool = False

    def __post_init__(self) -> None:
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
            if self == Setup.named(name, self.grid.hexagonal, self.grid.wrap, self.no_guess):
                return name
        return "custom"
