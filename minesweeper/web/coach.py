"""What the solver finds, as sentences and as marks on the board."""

from typing import NamedTuple

from minesweeper.logic.budget import Budget
from minesweeper.logic.hints import Guess, find_hint
from minesweeper.logic.odds import find_odds
from minesweeper.logic.proofs import Argument, Proof
from minesweeper.logic.review import Grade, judge
from minesweeper.rules.cells import Cells, cells_of, each, first, has
from minesweeper.rules.clues import Clues
from minesweeper.rules.game import Game, Status
from minesweeper.rules.moves import Action, Move
from minesweeper.web import wording
from minesweeper.web.board import Mark
from minesweeper.web.wording import count, percent


class Advice(NamedTuple):
    text: str
    marks: dict[int, Mark]


def remark(game: Game) -> Advice:
    """What the coach says without being asked."""
    return (
        _verdict(game) if game.status is Status.LOST else Advice(wording.standing_remark(game), {})
    )


def hint(game: Game) -> Advice:
    if game.status is Status.READY:
        return _before_the_start(game)
    if game.over:
        return remark(game)
    flags = game.position.flags
    found = find_hint(_clues(game), flags)
    if found is None:
        return Advice("This position is too tangled to solve in time, so there is no hint.", {})
    if isinstance(found, Guess):
        risk = f"{percent(found.chance)} chance of a mine"
        return Advice(
            f"No cell can be proven safe, so this is a guess: the marked cell is the least risky, "
            f"with a {risk}.",
            {found.cell: Mark(f"Best guess: {risk}", hint="guess")},
        )
    claim = "The marked flag is wrong" if has(flags, found.cell) else "The marked cell is safe"
    return Advice(f"{claim}: {_reason(found, game)}", _proof_marks(found, flags))


def odds(game: Game) -> Advice:
    if game.status is Status.READY:
        return _before_the_start(game)
    if game.status is Status.WON:
        return remark(game)
    found = find_odds(_clues(game), Budget())
    marks = {
        cell: Mark(f"Chance of a mine: {percent(chance)}", odds=chance)
        for cell, chance in found.chances.items()
    }
    if not found.exact:
        text = "This position is too tangled for exact odds, so only certain cells are marked."
    elif game.status is Status.LOST:
        text = "These were the chances of a mine, in percent, before the last move."
    else:
        text = "Each covered cell shows its chance of a mine, in percent."
    return Advice(text, marks)


def _verdict(lost: Game) -> Advice:
    """Why the game was lost."""
    if not lost.moves:
        return Advice("You hit a mine with the first click, which could only be a guess.", {})
    *_, move = lost.moves
    if move.action is Action.CHORD:
        text = "You hit a mine because a flag was wrong: a chord trusts the flags around it."
        return Advice(text, {})
    text, marks = appraisal(lost.rewind(len(lost.moves) - 1), move)
    return Advice(f"You hit a mine. {text}", marks)


def appraisal(game: Game, move: Move) -> Advice:
    """What to make of opening cells with `move`, in this position."""
    clues = _clues(game)
    grade, risk, least = judge(game.position.targets(move, game.layout), find_odds(clues, Budget()))
    if grade is Grade.PROVEN:
        return Advice("Proven safe.", {})
    if grade is Grade.UNKNOWN:
        return Advice("The position was too tangled to judge in time.", {})
    if grade is Grade.FORCED:
        best = (
            "the best" if percent(risk) == percent(least) else f"and {percent(least)} was the best"
        )
        return Advice(
            f"A guess was unavoidable: you took a {percent(risk)} risk, {best} on offer.", {}
        )
    taken = (
        "That cell was provably a mine"
        if risk == 1
        else f"That was a needless {percent(risk)} guess"
    )
    proof = find_hint(clues, flags=0)
    if not isinstance(proof, Proof):
        return Advice(f"{taken}. A safe cell was available.", {})
    text = f"{taken}. The marked cell was safe: {_reason(proof, game)}"
    return Advice(text, _proof_marks(proof, game.position.flags))


def _before_the_start(game: Game) -> Advice:
    if game.layout.mines:
        return Advice(wording.UNPROTECTED_START, {})
    return Advice("Any cell is safe: the mines are placed after your first click.", {})


def _clues(game: Game) -> Clues:
    """What the player can see; after a loss, what they could see before it."""
    if game.status is Status.LOST:
        return game.layout.clues(
            game.rewind(len(game.moves) - 1).position.opened if game.moves else 0
        )
    return game.layout.clues(game.position.opened)


def _reason(proof: Proof, game: Game) -> str:
    """The proof in the order that a player would reason it."""
    if proof.argument is Argument.MINE_COUNT:
        return _reason_by_count(proof.mines.bit_count(), game.setup.mine_count)
    if proof.argument is Argument.LONGER:
        return "with a mine there, no way of placing the others would fit all the lit numbers."
    *others, last = proof.keys
    if not last.mines:
        return "the outlined cell beside it touches no mine."
    if not others:
        known = _known_mines(proof, game)
        return f"{known} next to the outlined {last.mines}, which then has all its mines."
    missing = last.mines - (last.covered & proof.mines).bit_count()
    which = "other" if others[0].mines == last.mines else "outlined"
    overlap = (
        f"the outlined {others[0].mines} forces {_mines(missing)} into the cells that it shares "
        f"with the {which} {last.mines}, which then has all its mines."
    )
    if not proof.mines:
        return overlap
    return f"{_known_mines(proof, game)} nearby. Given that, {overlap}"


def _reason_by_count(forced: int, total: int) -> str:
    board_has = f"this board has {count(total, 'mine')}"
    if forced == total:
        return f"{board_has}, and the lit numbers already account for that many."
    if not forced:
        return f"with a mine there, the lit numbers could not be satisfied with {total} in all."
    return (
        f"{board_has}, and the lit numbers pin down {forced}, which leaves {total - forced}. "
        "With a mine there, no way of placing the rest would fit."
    )


def _known_mines(proof: Proof, game: Game) -> str:
    helpers = proof.numbers & ~cells_of(key.cell for key in proof.keys)
    mines = _mines(proof.mines.bit_count())
    if helpers.bit_count() == 1:
        return f"the underlined {game.layout.number(first(helpers))} forces {mines}"
    return f"the underlined numbers force {mines}"


def _mines(amount: int) -> str:
    return "a mine" if amount == 1 else f"{amount} mines"


def _proof_marks(proof: Proof, flags: Cells) -> dict[int, Mark]:
    marks = dict.fromkeys(each(proof.numbers), Mark("Part of the proof", proof="number"))
    marks |= dict.fromkeys(each(proof.mines & ~flags), Mark("Must be a mine", proof="mine"))
    marks |= {key.cell: Mark("The key to the proof", proof="key") for key in proof.keys}
    wrong = has(flags, proof.cell)
    marks[proof.cell] = Mark("Wrong flag", "wrong-flag") if wrong else Mark("Safe", "safe")
    return marks
