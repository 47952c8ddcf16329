"""Every lesson, the pattern book and a sample of drills, against the brute force."""

from random import Random

import pytest

from minesweeper.dealing.deal import deal
from minesweeper.learning import puzzle_code
from minesweeper.learning.book import book_puzzle
from minesweeper.learning.drills import deal_drill
from minesweeper.learning.exercise import Event, Exercise
from minesweeper.learning.lessons import Lesson, lesson_puzzle
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.transforms import cropped, other_orientations
from minesweeper.logic.patterns import Pattern
from minesweeper.play.commands import Command, Verb
from minesweeper.rules.cells import each, first, has, only
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Setup
from tests import brute_force, brute_proofs
from tests.boards import SHAPES
from tests.frozen import SAMPLES

DRILLS = [(p, hexagonal) for p in Pattern for hexagonal in (False, True) if p.occurs_on(hexagonal)]
RULES = {
    Pattern.FULL: "one number",
    Pattern.FINISHED: "one number",
    Pattern.CORNER: "more numbers",
    Pattern.CHAIN: "more numbers",
    Pattern.COUNT: "the count",
}


def assert_needs(pattern, puzzle):
    assert brute_proofs.simplest_rule(puzzle) == RULES.get(pattern, "two numbers")
    provable = brute_proofs.provable(puzzle)
    assert set(each(puzzle.certain())) == provable >= set(each(puzzle.goal)) != set()
    assert not puzzle.flags & ~puzzle.layout.mines
    why = puzzle.next_proof()
    assert why.match.pattern is pattern
    brute_proofs.assert_holds(why, puzzle.layout, puzzle.opened, puzzle.flags)


@pytest.mark.parametrize(("pattern", "hexagonal"), DRILLS)
def test_a_page_of_the_book_needs_its_pattern_and_nothing_simpler(pattern, hexagonal):
    puzzle = book_puzzle(pattern, hexagonal)
    assert puzzle.grid.hexagonal == hexagonal
    assert_needs(pattern, puzzle)
    assert set(each(puzzle.flags)) <= brute_proofs.provable(puzzle._replace(flags=0))


@pytest.mark.parametrize(("pattern", "hexagonal"), DRILLS)
def test_a_drill_needs_its_pattern_and_nothing_simpler(pattern, hexagonal):
    random = Random(0)
    puzzles = {deal_drill(pattern, hexagonal, random) for _ in range(4)}
    assert len(puzzles) == 4
    for puzzle in puzzles:
        assert puzzle.grid.hexagonal == hexagonal
        assert_needs(pattern, puzzle)


@pytest.mark.parametrize("pattern", [Pattern.FULL, Pattern.FINISHED])
def test_no_drill_arrives_solved(pattern):
    assert all(deal_drill(pattern, True, Random(seed)).remaining for seed in range(300))


def test_the_rarest_drill_comes_from_a_fresh_game_each_time():
    layouts = {deal_drill(Pattern.CHAIN, True, Random(seed)).layout for seed in range(25)}
    assert len(layouts) == 25


def test_no_chain_drill_offers_a_corner():
    for seed in range(60):
        puzzle = deal_drill(Pattern.CHAIN, False, Random(seed))
        patterns = {puzzle.explain(cell).match.pattern for cell in each(puzzle.certain())}
        assert Pattern.CORNER not in patterns


@pytest.mark.parametrize("lesson", Lesson)
def test_in_a_lesson_just_the_provable_moves_stand_and_its_guide_solves_it(lesson):
    exercise = Exercise.lesson(lesson)
    assert set(each(exercise.puzzle.flags)) <= brute_proofs.provable(
        exercise.puzzle._replace(flags=0)
    )
    while not exercise.is_solved:
        puzzle = exercise.puzzle
        chances = brute_force.chances(puzzle.layout, puzzle.opened)
        for cell in set(chances) - set(each(puzzle.flags)):
            for verb, certain in (Verb.REVEAL, 0), (Verb.FLAG, 1):
                after = exercise.after([Command(verb, cell)])
                is_right = after.event in (Event.RIGHT, Event.NOT_CHORDED)
                assert is_right == (chances[cell] == certain)
                assert (after.event is Event.WRONG) == (chances[cell] == 1 - certain)
                assert (after.puzzle == puzzle) == (after.event is not Event.RIGHT)
        why = puzzle.next_proof()
        assert (why.match.pattern is Pattern.ONE_ONE) == (lesson is Lesson.FIRST_PAIR)
        command = Command(Verb.FLAG if why.is_mine else Verb.REVEAL, why.cell)
        if lesson is Lesson.CHORDS:
            command = Command(Verb.CHORD, why.inferences[-1].number.cell)
        exercise = exercise.after([command])
    assert not exercise.is_missed


def test_a_lucky_click_opens_nothing_and_ends_its_batch():
    exercise = Exercise.book(Pattern.ONE_ONE)
    assert not has(exercise.puzzle.layout.mines, 1)
    after = exercise.after([Command(Verb.OPEN, 1), Command(Verb.OPEN, 2)])
    assert (after.event, after.is_missed) == (Event.OPENED_BY_GUESS, True)
    assert after.puzzle == exercise.puzzle


def test_a_proven_flag_stays_and_is_no_slip():
    after = Exercise.lesson(Lesson.FINISHED_NUMBERS).after([Command(Verb.FLAG, 11)])
    assert (after.event, after.is_missed) == (Event.UNFLAGGED, False)
    assert has(after.puzzle.flags, 11)


def test_opening_every_safe_cell_solves_a_puzzle_without_its_flags():
    commands = [Command(Verb.OPEN, cell) for cell in (19, 23, 24)]
    assert Exercise.book(Pattern.COUNT).after(commands).is_solved


@pytest.mark.parametrize("shape", SHAPES)
def test_a_turned_puzzle_is_another_with_the_same_numbers(shape):
    layout, opened = next(brute_force.small_positions(shape, 1))
    puzzle = Puzzle(layout, opened, 0, 0)

    def numbers(one):
        visible = brute_force.visible_numbers(one.layout, one.opened).values()
        return sorted((len(cells), count) for cells, count in visible)

    assert len({puzzle, *other_orientations(puzzle)}) == (2 if layout.grid.hexagonal else 8)
    assert all(numbers(image) == numbers(puzzle) for image in other_orientations(puzzle))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_part_of_a_board_keeps_the_numbers_around_its_centre(shape):
    layout = deal(Setup.named("intermediate", *shape), 0, Random(1)).layout
    for cell in each(layout.safe):
        part = cropped(Puzzle(layout, 0, 0, only(cell)), cell, radius=3)
        assert part.layout.number(first(part.goal)) == layout.number(cell)


def test_the_frozen_puzzle_code_opens_and_is_still_written():
    code = (SAMPLES / "puzzle-v1.txt").read_text().strip()
    puzzle = Puzzle.drawn("ooooo ooooo ooFoo oooMs oooss")
    assert (puzzle_code.decode(code), puzzle_code.encode(puzzle)) == (puzzle, code)


def test_a_puzzle_on_the_largest_board_fits_its_code():
    puzzle = Puzzle(Layout(Grid(50, 40), mines=1), opened=2, flags=0, goal=1)
    assert puzzle_code.decode(puzzle_code.encode(puzzle)) == puzzle


def test_a_damaged_or_impossible_puzzle_is_refused():
    puzzle = lesson_puzzle(Lesson.CHORDS)
    code = puzzle_code.encode(puzzle)
    impossible = [
        puzzle._replace(flags=puzzle.goal),
        puzzle._replace(opened=puzzle.grid.cells),
        puzzle._replace(layout=Layout(puzzle.grid, 0), flags=0),
    ]
    for bad in (
        "",
        code[:-4],
        code[:12] + code[13] + code[12] + code[14:],
        *map(puzzle_code.encode, impossible),
    ):
        with pytest.raises(InvalidInputError, match="damaged or incomplete"):
            puzzle_code.decode(bad)
