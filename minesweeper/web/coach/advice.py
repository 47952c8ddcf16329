"""What the coach has to say: sentences and marks on the board, in one page or several."""

from typing import NamedTuple

from markupsafe import Markup, escape

from minesweeper.logic.patterns import Pattern
from minesweeper.rules.game import Game
from minesweeper.translations import _, in_a_row
from minesweeper.web.board import messages
from minesweeper.web.board.display import Mark


class Advice(NamedTuple):
    sentences: list[str]
    marks: dict[int, Mark]
    pattern: Pattern | None = None
    later: tuple["Advice", ...] = ()  # the pages that follow this first one
    is_claim: bool = False  # those are its reasons, which "Why?" opens

    @classmethod
    def of(cls, *sentences: str, marks: dict[int, Mark] | None = None) -> "Advice":
        return cls(list(sentences), marks or {})

    @property
    def text(self) -> Markup:
        return Markup(in_a_row(*map(escape, self.sentences)))

    def prefaced(self, *sentences: str) -> "Advice":
        """With these at the start of its first page."""
        return self._replace(sentences=[*sentences, *self.sentences])

    def appended(self, *sentences: str) -> "Advice":
        """With these at the end of its first page."""
        return self._replace(sentences=[*self.sentences, *sentences])

    def then(self, other: "Advice") -> "Advice":
        """With the other's pages after its own."""
        return self._replace(later=(*self.later, other, *other.later))

    def because(self, reasons: "Advice") -> "Advice":
        return self.then(reasons)._replace(is_claim=True)

    def page(self, number: int) -> "Page":
        """Counted from 1. Past the end, it is the last."""
        pages = self, *self.later
        number = min(number, len(pages))
        return Page(pages[number - 1], number, len(pages), self.is_claim)


class Page(NamedTuple):
    advice: Advice
    number: int
    total: int
    starts_with_claim: bool

    @property
    def asks_why(self) -> bool:
        return self.starts_with_claim and self.number == 1

    @property
    def step(self) -> tuple[int, int]:
        """Which of how many. A claim is not one of its own steps."""
        return self.number - self.starts_with_claim, self.total - self.starts_with_claim


def status(game: Game) -> Advice:
    """What is said when no help is asked for. A lost game gets its verdict instead."""
    return Advice.of(messages.status_message(game))


def before_the_start(game: Game) -> Advice:
    if game.layout.mines:
        return status(game)
    return Advice.of(_("Any cell is safe: the mines are placed after your first click."))
