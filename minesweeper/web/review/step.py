"""One step of a review: what to make of the move that came next, and of the wait for it."""

from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from minesweeper.analysis import clicks, pace
from minesweeper.analysis.reasons import Sight
from minesweeper.formats.recording import Recording
from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.explanations import explain
from minesweeper.logic.hints import find_provable
from minesweeper.rules.cells import Cells, cells_of, each, first, has, only
from minesweeper.rules.game import Game, Status
from minesweeper.rules.moves import Action, Move
from minesweeper.translations import _, ngettext
from minesweeper.web.board import display
from minesweeper.web.coach import move_comments, odds, proofs
from minesweeper.web.coach.advice import Advice, Page
from minesweeper.web.coach.drawing import Drawing
from minesweeper.web.lib.formatting import seconds


class ShownStep(NamedTuple):
    heading: str
    page: Page
    shown: Game
    marks: dict[int, display.Mark]
    played: set[int]

    def rows(self) -> list[list[display.Cell]]:
        return display.rows(self.shown, self.marks)

    def marked_cells(self) -> list[display.Cell]:
        return list(display.cells(self.shown, cells_of(self.marks), self.marks))


class StepOptions(NamedTuple):
    """What the player has asked to see."""

    odds: bool = False
    proof: bool = False
    page: int = 1


def review_step(recording: Recording, step: int, options: StepOptions) -> ShownStep:
    game = recording.game
    shown, moves = game.rewind(step), list(game.moves)
    if step == len(moves):
        heading, played = _("The end."), 0
        advice = Advice.of(_("Step back, or play from the start."))
    else:
        heading = _(
            "Move %(move)s of %(total)s took %(time)s.",
            move=game.folded + step + 1,
            total=game.folded + len(moves),
            time=seconds(moves[step].delay_ms),
        )
        played = _cells_played(shown, moves[step])
        proof = _proof(shown, moves[step]) if options.proof else None
        advice = proof or reduce(_joined, _remarks(recording, step, shown, moves[step]))
    page = advice.page(options.page)
    marks = _with_odds(page.advice.marks, shown) if options.odds else page.advice.marks
    return ShownStep(heading, page, shown, marks, set(each(played)))


def route_step(route: Game, step: int) -> ShownStep:
    """One of the fewest clicks. The route knows the mines, so there is nothing to judge."""
    shown, moves = route.rewind(step), list(route.moves)
    if step == len(moves):
        advice = Advice.of(_("Step back, or play from the start."))
        return ShownStep(_("The end."), advice.page(1), shown, {}, set())
    # The first click is not among the moves.
    heading = _("Click %(number)s of %(total)s.", number=step + 2, total=len(moves) + 1)
    played = set(each(_cells_played(shown, moves[step])))
    return ShownStep(heading, Advice.of().page(1), shown, {}, played)


def _remarks(recording: Recording, step: int, shown: Game, move: Move) -> list[Advice]:
    game = recording.game
    if game.status is Status.LOST and step == len(game.moves) - 1:
        on_the_move = move_comments.verdict(game).advice
    elif move.action.opens:
        on_the_move = move_comments.comment(shown, move)
    else:
        on_the_move = _on_a_mark(game, step, shown, move)
    others = [
        _on_the_pause(game, step, shown, move),
        _on_a_fruitless_click(shown, move),
        _on_a_missed_chord(game, step, shown) if move.action is Action.REVEAL else None,
        _on_idle_clicks(recording, step, shown),
    ]
    return [on_the_move, *filter(None, others)]


def _joined(one: Advice, other: Advice) -> Advice:
    """Two remarks share a page, unless both draw on the board."""
    if not other.marks:
        return one.appended(*other.sentences)
    return one.then(other) if one.marks else other.prefaced(*one.sentences)


def _on_a_mark(game: Game, step: int, shown: Game, move: Move) -> Advice:
    if not _places_a_flag(shown, move):
        if has(shown.position.flags, move.cell):
            return Advice.of(_("You took a flag off."))
        return Advice.of(_("A mark, which risks nothing."))
    _safe, proven_mines = find_provable(shown.clues)
    if has(proven_mines, move.cell):
        said = [_("A flag on a proven mine.")]
    elif has(game.layout.mines, move.cell):
        said = [_("A flag on a mine, though the numbers did not prove it.")]
    else:
        said = [_("A flag on a safe cell.")]
    if step in clicks.unused_flags(game):
        said.append(_("No chord used it."))
    return Advice.of(*said)


def _on_the_pause(game: Game, step: int, shown: Game, move: Move) -> Advice | None:
    """The proof of the move that ended it, and of an easier one if that lay close by."""
    if step not in pace.longest_delays(game):
        return None
    sight, budget = Sight.proven(shown), Budget()
    cell = sight.cell_decided_by(move)
    with suppress(TooHardError):
        if cell is not None and (why := sight.proof_of(cell, budget)):
            advice = proofs.steps(why, shown).prefaced(_("After a long pause, you found this."))
            if easier := sight.easier_than(why, budget):
                aside = _("An easier move lay close by.")
                advice = advice.then(proofs.steps(easier, shown).prefaced(aside))
            return advice
    return Advice.of(_("This was one of your longest pauses."))


def _on_a_fruitless_click(shown: Game, move: Move) -> Advice | None:
    opened = shown.position.after(move, shown.layout).opened & ~shown.position.opened
    if not clicks.is_fruitless(opened, shown.layout):
        return None
    return Advice.of(_("It solved no 3BV: it uncovered only the rim of an opening."))


def _on_a_missed_chord(game: Game, step: int, shown: Game) -> Advice | None:
    chord = next((one for one in clicks.missed_chords(game) if one.step >= step), None)
    if not chord or chord.step != step:
        return None
    drawing = Drawing(shown)
    number, cells = drawing.mark("number", only(chord.number)), drawing.mark("safe", chord.revealed)
    how = _("A chord on this %(number)s opens these cells %(cells)s.", number=number, cells=cells)
    if chord.flags:
        how = _(
            "With flags here %(mines)s, a chord on this %(number)s opens these cells %(cells)s.",
            mines=drawing.mark("mine", chord.flags),
            number=number,
            cells=cells,
        )
    gain = ngettext("That saves %(num)s click.", "That saves %(num)s clicks.", chord.saving)
    return drawing.says(how, gain)


def _on_idle_clicks(recording: Recording, step: int, shown: Game) -> Advice | None:
    placed = zip(clicks.idle_steps(recording), recording.idle_clicks, strict=True)
    cells = [click.cell for made_at, click in placed if made_at == step]
    if not cells:
        return None
    drawing = Drawing(shown)
    said = ngettext(
        "Before it, %(num)s click here %(cells)s did nothing.",
        "Before it, %(num)s clicks here %(cells)s did nothing.",
        len(cells),
        cells=drawing.mark("group", cells_of(cells)),
    )
    return drawing.says(said)


def _proof(shown: Game, move: Move) -> Advice | None:
    """None unless the move was proven. A chord's cells may each need an argument of their own."""
    is_flag = _places_a_flag(shown, move)
    safe, mines = find_provable(shown.clues)
    left = _cells_played(shown, move)
    if not (is_flag or move.action.opens) or left & ~(mines if is_flag else safe):
        return None
    clues, budget, pages = shown.clues, Budget(), []
    while left:
        why = explain(shown.grid, clues, first(left), is_flag, budget)
        pages.append(proofs.steps(why, shown))
        left &= ~why.decided
    claim = _("A flag on a proven mine.") if is_flag else _("Proven safe.")
    return reduce(Advice.then, pages).prefaced(claim)


def _places_a_flag(shown: Game, move: Move) -> bool:
    return bool(shown.position.after(move, shown.layout).flags & ~shown.position.flags)


def _cells_played(shown: Game, move: Move) -> Cells:
    return shown.position.targets(move, shown.layout) if move.action.opens else only(move.cell)


def _with_odds(marks: dict[int, display.Mark], game: Game) -> dict[int, display.Mark]:
    """The odds, under the caption's marks. A cell drawn as safe or as a mine gets no figure."""
    chances = odds.advice(game).marks
    both = chances | marks
    for cell in chances.keys() & marks.keys():
        mark, chance = marks[cell], chances[cell]
        both[cell] = mark._replace(
            title=f"{mark.title}\n{chance.title}",
            odds=chance.odds,
            shows_odds=chance.shows_odds and mark.sign in ("", "shared", "group", "guess"),
        )
    return both
