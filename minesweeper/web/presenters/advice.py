"""What the coach has to say: sentences, and marks on the board."""

from typing import NamedTuple

from minesweeper.web.presenters.board import Mark


class Advice(NamedTuple):
    sentences: list[str]
    marks: dict[int, Mark]

    @classmethod
    def of(cls, *sentences: str, marks: dict[int, Mark] | None = None) -> "Advice":
        return cls(list(sentences), marks or {})

    @property
    def text(self) -> str:
        return " ".join(self.sentences)
