"""What the coach says during a lesson or a drill: whether a move was right, and why."""

from contextlib import suppress
from random import Random

from minesweeper.formats.saved_game import Notice
from minesweeper.learning.exercise import SLIPS, Event, Exercise, Kind, Question
from minesweeper.learning.lessons import Lesson
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.budget import Budget, TooHardError
from minesweeper.logic.explanations import Explanation
from minesweeper.logic.layouts import Layouts
from minesweeper.rules.cells import cells_of, has, only
from minesweeper.rules.clues import covered_by
from minesweeper.translations import _
from minesweeper.web.board.display import Mark
from minesweeper.web.coach import hints, proofs
from minesweeper.web.coach.advice import Advice
from minesweeper.web.coach.drawing import Drawing, marks
from minesweeper.web.learn import chances

_HINT_STAGES = {Event.NUDGED: Notice.NUDGE, Event.NAMED: Notice.PATTERN, Event.TOLD: Notice.HINT}


def advice(exercise: Exercise) -> Advice:
    said = _on_the_event(exercise)
    if exercise.kind is Kind.MISTAKE and not exercise.is_solved:
        return _lit(said, _area(exercise.puzzle))
    return said


def _on_the_event(exercise: Exercise) -> Advice:
    puzzle, cell = exercise.puzzle, exercise.cell
    if exercise.kind is Kind.RUSH and exercise.is_over:  # there is no time to read a proof
        return _missed_in_a_rush(exercise) if exercise.is_missed else Advice.of(_("Right."))
    match exercise.event:
        case Event.GUESSED:
            return chances.verdict(exercise)
        case Event.NOT_OPENED:
            return Advice.of(_("A flag risks nothing. Open a cell."))
        case Event.RIGHT:
            return _right(exercise)
        # The first lesson knows no flags and no proofs, and its task is about the ticked cell.
        case event if event in SLIPS and exercise.topic is Lesson.NUMBERS:
            return _guide(exercise).prefaced(_first_slip(exercise))
        # That lesson refuses a click on the safe cell itself, so its hint must not point there.
        case Event.TOLD if exercise.topic is Lesson.CHORDS:
            return _use_the_number(exercise)
        case Event.WRONG:
            is_mine = has(puzzle.layout.mines, cell)
            claim = _("That is a mine: flag it.") if is_mine else _("That is safe: open it.")
            return _proof(puzzle, puzzle.explain(cell)).prefaced(claim)
        case Event.OPENED_BY_GUESS | Event.FLAGGED_BY_GUESS:
            guess = _guess(puzzle, cell, was_opened=exercise.event is Event.OPENED_BY_GUESS)
            guide = _guide(exercise)
            return guess.then(guide.prefaced(_("Look again."))) if guide.marks else guess
        case Event.UNFLAGGED:
            return _guide(exercise).prefaced(_("That flag is right, so it stays."))
        case Event.NOT_CHORDED:
            return _guide(exercise).prefaced(_("That is safe. This time, use the number itself."))
        case Event.NUDGED | Event.NAMED | Event.TOLD:
            return _hint(puzzle, _HINT_STAGES[exercise.event])
    return _guide(exercise)


def _right(exercise: Exercise) -> Advice:
    if exercise.kind is Kind.LESSON:
        if exercise.is_solved:
            return Advice.of(_("Well done!"))
        return _guide(exercise).prefaced(_("Yes!"))
    if exercise.kind is Kind.BOOK and not exercise.is_solved:
        return _guide(exercise).prefaced(_("Right. Now this:"))
    earlier = exercise.earlier
    why = _proof(earlier, earlier.explain(exercise.cell))
    had_several = exercise.is_solved and exercise.topic is not Question.PROOF
    return why.prefaced(_("Right. Solved!") if had_several else _("Right."))


def _missed_in_a_rush(exercise: Exercise) -> Advice:
    answer, mines = exercise.puzzle.goal, exercise.puzzle.layout.mines
    drawn = marks("guess", only(exercise.cell)) | marks("safe", answer & ~mines)
    return Advice.of(_("Missed."), marks=drawn | marks("mine", answer & mines))


def _first_slip(exercise: Exercise) -> str:
    if exercise.event is not Event.WRONG:
        return _("That is a guess, so it does not count.")
    is_mine = has(exercise.puzzle.layout.mines, exercise.cell)
    return _("That is a mine, so leave it covered.") if is_mine else _("That is safe: open it.")


def _area(puzzle: Puzzle) -> dict[int, Mark]:
    """Every cell that is asked for, with its numbers. It does not shrink as they are found."""
    goal = puzzle.goal
    unsolved = puzzle._replace(opened=puzzle.opened & ~goal, flags=puzzle.flags & ~goal)
    cells = goal
    for why in unsolved.next_proofs():
        cells |= hints.area_of(why, puzzle.grid)
    return marks("area", cells)


def _lit(said: Advice, area: dict[int, Mark]) -> Advice:
    """On each of its pages. A cell with no sign fades, so those of a proof get the area's."""
    own = {cell: mark._replace(sign=mark.sign or "area") for cell, mark in said.marks.items()}
    return said._replace(marks=area | own, later=tuple(_lit(page, area) for page in said.later))


def _guide(exercise: Exercise) -> Advice:
    """The marks and words that an exercise shows before any hint is asked for."""
    puzzle = exercise.puzzle
    is_unaided = exercise.kind.is_in_round or exercise.topic is Lesson.WHOLE_BOARD
    if is_unaided or not (explanations := puzzle.next_proofs()):
        return Advice.of()
    if exercise.kind is Kind.MISTAKE:
        return Advice.of(_("You have been here before. What can you prove in the bright cells?"))
    if exercise.kind is Kind.BOOK:
        return _page_of_the_book(puzzle, explanations)
    # A lesson's task says all that is needed, so this only marks cells. The first two lessons mark
    # the answer, and the later ones only the numbers and shared cells that lead to it.
    proof = _proof(puzzle, explanations[0])
    drawn = (proof, *proof.later)[-1].marks
    if exercise.topic not in (Lesson.NUMBERS, Lesson.FLAGS):
        drawn = {cell: mark for cell, mark in drawn.items() if mark.sign in ("number", "shared")}
    return Advice.of(marks=drawn)


def _use_the_number(exercise: Exercise) -> Advice:
    drawing = Drawing(exercise.puzzle.game)
    number = drawing.mark("number", cells_of(_guide(exercise).marks))
    return drawing.says(_("Use this number %(number)s itself.", number=number))


def _page_of_the_book(puzzle: Puzzle, explanations: list[Explanation]) -> Advice:
    """Each inference that the pattern is made of, and then all that it shows."""
    first, *others = explanations
    pages, shown = _proof(puzzle, first), first.decided
    for why in others:
        if len(why.inferences) == 1 and not has(shown, why.cell):
            pages, shown = pages.then(_proof(puzzle, why)), shown | why.decided
    if not puzzle.remaining & ~first.decided:
        return pages
    mines = puzzle.remaining & puzzle.layout.mines
    drawn = hints.pattern_marks(first) | marks("safe", puzzle.remaining ^ mines)
    drawn |= marks("mine", mines)
    return pages.then(Advice.of(_("All together. Now open and flag them."), marks=drawn))


def _hint(puzzle: Puzzle, stage: Notice) -> Advice:
    why = puzzle.next_proof()
    return hints.at_stage(stage, why, puzzle.game) if why else hints.too_tangled()


def _guess(puzzle: Puzzle, cell: int, was_opened: bool) -> Advice:
    """A layout that fits every number, and in which the move is wrong."""
    clues = puzzle.reduced_clues
    safe, mine = (0, only(cell)) if was_opened else (only(cell), 0)
    said = _("That is a guess, so it does not count.")
    with suppress(TooHardError):
        fitting = Layouts(clues.without(safe, mine), Budget())
        if fitting.count:
            mines = fitting.draw(Random(cell)) & covered_by(clues.numbers) | mine
            drawing = Drawing(puzzle.game)
            drawing.mark("maybe-safe", safe)
            here = drawing.mark("maybe-mine", mines)
            return drawing.says(
                said, _("The mines could just as well be here %(cells)s.", cells=here)
            )
    return Advice.of(said)


def _proof(puzzle: Puzzle, why: Explanation) -> Advice:
    return proofs.steps(why, puzzle.game)
