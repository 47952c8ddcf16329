"""How a round has gone so far. Each link to its next exercise carries that."""

import re
from typing import NamedTuple

from minesweeper.learning import puzzle_code
from minesweeper.learning.puzzle import Puzzle

_FIELDS = re.compile(r"([0-8](?:~\d{1,10}){5})((?:~[\w-]+){0,3})", re.ASCII)


class Score(NamedTuple):
    difficulty: int = 0  # if the player chose one
    right: int = 0
    missed: int = 0
    run: int = 0  # of right answers, up to the last
    best_run: int = 0
    ms: int = 0
    misses: tuple[Puzzle, ...] = ()  # only a rush keeps them

    @property
    def asked(self) -> int:
        return self.right + self.missed

    def after(self, is_right: bool, ms: int) -> "Score":
        run = self.run + 1 if is_right else 0
        return self._replace(
            right=self.right + is_right,
            missed=self.missed + (not is_right),
            run=run,
            best_run=max(self.best_run, run),
            ms=self.ms + ms,
        )


def encode(so_far: Score) -> str:
    return "~".join([*map(str, so_far[:-1]), *map(puzzle_code.encode, so_far.misses)])


def decode(text: str) -> Score:
    """It raises `ValueError`, or else the error of a damaged puzzle."""
    if not (fields := _FIELDS.fullmatch(text)):
        raise ValueError
    difficulty, right, missed, run, best_run, ms = map(int, fields[1].split("~"))
    misses = tuple(map(puzzle_code.decode, fields[2].split("~")[1:]))
    return Score(difficulty, right, missed, run, best_run, ms, misses)
