"""The address of a position on the analysis board, for every screen that leads there."""

from flask import url_for

from minesweeper.formats import diagram_code
from minesweeper.logic.diagrams import diagram_of
from minesweeper.rules.cells import first
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.game import Game


def to_diagram(diagram: Diagram, cell: int | None = None, unproven: int | None = None) -> str:
    position = diagram_code.encode(diagram)
    return url_for("analysis.page", position=position, cell=cell, unproven=unproven)


def to_game(game: Game) -> str:
    """After a loss, it asks about the mine that went off."""
    diagram, exploded = diagram_of(game), game.position.opened & game.layout.mines
    return to_diagram(
        diagram,
        cell=first(exploded) if exploded else None,
        unproven=(game.flags & ~diagram.flags).bit_count() or None,
    )
