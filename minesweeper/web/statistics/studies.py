"""A game's study, as browsers store it. docs/formats.md describes it."""

from minesweeper.analysis.study import has_flags, study
from minesweeper.rules.game import Game

_VERSION = 1


def as_stored(game: Game) -> dict[str, object]:
    """Help bends both the pace and the risks, so an assisted game has no summary."""
    stored: dict[str, object] = {"version": _VERSION, "hasFlags": has_flags(game)}
    if game.assisted or not game.over:
        return stored
    found = study(game)
    return stored | {
        "summary": {
            "isHex": game.grid.hexagonal,
            "solved": round(found.solved, 3),
            "usualMs": found.usual_ms,
            "costs": {reason.value: cost for reason, cost in found.costs.items()},
            "survival": round(found.survival, 3),
            "loss": found.loss.value if found.loss else "",
        }
    }
