"""What was wrong with a move in one sentence, and behind "Why?" its proofs."""

from markupsafe import escape

from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import Explanation, explain
from minesweeper.logic.guessing import BestGuess
from minesweeper.logic.hints import find_hint
from minesweeper.logic.oversights import Oversight, find_oversight, trusted_flags
from minesweeper.rules.cells import Cells, has, only
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Move
from minesweeper.rules.setup import Mode
from minesweeper.translations import _, ngettext, one_or_several
from minesweeper.web.coach import proofs
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing
from minesweeper.web.lib.formatting import percent


def as_advice(game: Game, move: Move, risk: float) -> Advice:
    """The proofs are of the wrong flag, the mine and the safe move: each that there is."""
    oversight = find_oversight(game, move)
    wrong_flag, mine, safe = oversight
    drawing = Drawing(game)
    claim = drawing.says(_claim(drawing, game, oversight, risk))
    facts = [(wrong_flag, False), (mine, True)]
    if wrong_flag is None:  # or else the safe move was under it
        facts.append((safe, False))
    whys = [_explain(game, cell, is_mine) for cell, is_mine in facts if cell is not None]
    if not whys:
        return claim
    advice, known = proofs.summed_up(claim, whys[0], game), _found_by(whys[0])
    for why in whys[1:]:
        if not has(known, why.cell):
            turn = _("Now for the mine.") if why.is_mine else _("Now for the safe cell.")
            advice = advice.then(proofs.steps(why, game, known).prefaced(turn))
    return advice


def with_wrong_flags(advice: Advice, game: Game, move: Move) -> Advice:
    """Once the game is lost, a chord's wrong flags are known even if nothing proved them."""
    wrong = trusted_flags(game, move) & game.layout.safe
    proven = [cell for cell, mark in advice.marks.items() if mark.hint == "wrong-flag"]
    if not wrong or any(has(wrong, cell) for cell in proven):
        return advice
    drawing = Drawing(game)
    claim = ngettext(
        "The chord trusted this flag %(flags)s, which no number had proven.",
        "The chord trusted these flags %(flags)s, which no number had proven.",
        one_or_several(wrong.bit_count()),
        flags=drawing.hint("wrong-flag", wrong),
    )
    undrawn = {cell: mark._replace(sign="") for cell, mark in advice.marks.items()}
    return drawing.says(claim)._replace(marks=undrawn | drawing.marks).because(advice)


def _claim(drawing: Drawing, game: Game, oversight: Oversight, risk: float) -> str:
    wrong_flag, mine, safe = oversight
    if wrong_flag is not None:
        return _(
            "The chord trusted this flag %(flag)s, which the numbers showed to be wrong.",
            flag=drawing.safe_move(wrong_flag),
        )
    if mine is not None:
        drawing.mark("mine", only(mine))
        return _missed_mine(drawing, game, safe)
    if risk == 1 or safe is None:
        return _("Those cells could not all be safe, so a flag had to be wrong.")
    cell = drawing.safe_move(safe)
    if game.setup.mode is Mode.FAIR:
        return _(
            "A needless guess fails in a fair game, and this cell %(cell)s was safe.", cell=cell
        )
    return _(
        "That %(risk)s risk could have waited: this cell %(cell)s was safe.",
        risk=escape(percent(risk)),
        cell=cell,
    )


def _missed_mine(drawing: Drawing, game: Game, safe: int | None) -> str:
    if safe is not None:
        return _(
            "Easy to miss: the numbers gave that mine away, and this cell %(cell)s was safe.",
            cell=drawing.safe_move(safe),
        )
    # In a fair game, one forced guess is as good as another.
    is_fair = game.setup.mode is Mode.FAIR
    guess = None if is_fair else find_hint(game.clues, flags=0, grid=game.grid)
    if isinstance(guess, BestGuess):
        return _(
            "Easy to miss: the numbers gave that mine away, and this cell %(cell)s was the best "
            "guess.",
            cell=drawing.best_guess(guess.cell),
        )
    return _("Easy to miss: the numbers gave that mine away.")


def _explain(game: Game, cell: int, is_mine: bool) -> Explanation:
    return explain(game.grid, game.clues, cell, is_mine, Budget())


def _found_by(why: Explanation) -> Cells:
    return sum(inference.decided for inference in why.inferences)
