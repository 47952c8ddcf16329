"""A limit on the solver's work. Minesweeper is NP-hard, so some positions cannot be finished."""

from math import inf
from time import monotonic

from minesweeper.rules.errors import MinesweeperError

TIME_LIMIT_S = 0.8
# A step stores at most about 150 bytes, so this bounds memory as well.
STEP_LIMIT = 300_000


class TooHardError(MinesweeperError):
    """The budget ran out."""


class Budget:
    def __init__(self, seconds: float = TIME_LIMIT_S, steps: int = STEP_LIMIT) -> None:
        self._deadline = monotonic() + seconds
        self._steps = steps

    @classmethod
    def untimed(cls, steps: int = STEP_LIMIT) -> "Budget":
        """For whatever decides a game or its record: a slow machine must reach the same answer."""
        return cls(inf, steps)

    def portion(self, steps: int) -> "Budget":
        """For work that may be given up: it has steps of its own, and the same deadline."""
        return Budget(self._deadline - monotonic(), steps)

    @property
    def is_spent(self) -> bool:
        return self._steps < 0 or monotonic() > self._deadline

    def spend(self, steps: int) -> None:
        self._steps -= steps
        if self.is_spent:
            raise TooHardError
