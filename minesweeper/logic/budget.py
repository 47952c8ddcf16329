"""A limit on the solver's work. Minesweeper is NP-hard, so some positions cannot be finished."""

from math import inf
from time import monotonic

from minesweeper.rules.errors import MinesweeperError

TIME_LIMIT_S = 0.8
# A unit of work stores at most about 150 bytes, so this bounds memory as well.
WORK_LIMIT = 300_000


class TooHardError(MinesweeperError):
    """The budget ran out."""


class Budget:
    def __init__(self, seconds: float = TIME_LIMIT_S, work: int = WORK_LIMIT) -> None:
        self._deadline = monotonic() + seconds
        self._work = work

    @classmethod
    def untimed(cls, work: int = WORK_LIMIT) -> "Budget":
        """For whatever decides a game or its record: a slow machine must reach the same answer."""
        return cls(inf, work)

    def portion(self, work: int) -> "Budget":
        """For work that may be given up: it has work units of its own, and the same deadline."""
        return Budget(self._deadline - monotonic(), work)

    @property
    def is_spent(self) -> bool:
        return self._work < 0 or monotonic() > self._deadline

    def spend(self, work: int) -> None:
        self._work -= work
        if self.is_spent:
            raise TooHardError
