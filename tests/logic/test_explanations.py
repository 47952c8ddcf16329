import pytest

from minesweeper.learning.book import book_puzzle
from minesweeper.learning.puzzle import Puzzle
from minesweeper.learning.transforms import other_orientations
from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import Trial, explain
from minesweeper.logic.hints import find_hint
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import cells_of, each, has
from tests import brute_force, brute_proofs
from tests.boards import SHAPES, cells_drawn, draw_layout


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_every_provable_cell_has_an_explanation_that_holds_link_by_link(shape):
    seen = set()
    for layout, opened in brute_force.small_positions(shape, 60):
        fits = brute_force.fitting(layout, opened)
        for cell, chance in brute_force.chances(layout, opened).items():
            if 0 < chance < 1:
                continue
            why = explain(layout.grid, layout.clues(opened), cell, chance == 1, Budget())
            brute_proofs.assert_holds(why, layout, opened)
            assert why.match.pattern.occurs_on(layout.grid.hexagonal)
            seen.add((why.match.pattern, why.is_mine))
            for link in (link for inference in why.inferences for link in inference.links()):
                counts = {len(fit & set(each(link.cells))) for fit in fits}
                assert max(counts) <= link.mines if link.is_most else min(counts) >= link.mines
                assert counts == {link.mines} or not link.is_exact
    assert seen >= {(p, is_mine) for p in (Pattern.CHAIN, Pattern.COUNT) for is_mine in (0, 1)}


@pytest.mark.slow
def test_a_proof_by_cases_is_a_trial_that_ends_in_a_clash():
    trials = 0
    for layout, opened in brute_force.small_positions((False, True), 60):
        for cell, chance in brute_force.chances(layout, opened).items():
            if chance == 0:
                why = explain(layout.grid, layout.clues(opened), cell, False, Budget())
                trials += bool(why.trial and why.trial.clash)
    assert trials > 5


def test_with_no_time_the_numbers_are_still_given():
    puzzle = book_puzzle(Pattern.CHAIN)
    why = explain(puzzle.grid, puzzle.clues, 0, False, Budget(seconds=-1))
    assert (why.inferences, why.trial) == ((), Trial())
    assert why.numbers == cells_of(number.cell for number in puzzle.clues.numbers)


@pytest.mark.parametrize("pattern", Pattern)
def test_a_pattern_is_found_in_every_turn_and_mirror(pattern):
    puzzle = book_puzzle(pattern)
    for image in puzzle, *other_orientations(puzzle):
        assert image.next_proof().match.pattern is pattern


@pytest.mark.parametrize(
    ("pattern", "shown"),
    [
        (Pattern.ONE_ONE, [1, 1]),
        (Pattern.ONE_TWO, [1, 2]),
        (Pattern.ONE_TWO_ONE, [1, 2, 1]),
        (Pattern.ONE_TWO_TWO_ONE, [1, 2, 2, 1]),
        (Pattern.REDUCED_ONE_TWO_TWO_ONE, [1, 2, 3, 2]),
        (Pattern.CORNER, [3, 1, 1]),
    ],
)
def test_a_pattern_is_made_of_the_numbers_that_it_is_named_for(pattern, shown):
    puzzle = book_puzzle(pattern)
    assert [puzzle.layout.number(c) for c in each(puzzle.next_proof().match.numbers)] == shown


def test_a_pattern_is_found_across_the_edge_of_a_wrapped_board():
    drawing = "........ .*.....* oo....oo oo....oo oo....oo .*.....* ........"
    layout = draw_layout(drawing, wrap=True)
    why = Puzzle(layout, cells_drawn(drawing, "o"), 0, 0).explain(9)
    assert why.match[:2] == (Pattern.ONE_TWO_ONE, cells_of([23, 16, 17]))


def test_a_number_beside_a_plain_mine_counts_as_reduced_without_a_flag():
    puzzle = book_puzzle(Pattern.REDUCED_ONE_ONE)._replace(flags=0)
    assert puzzle.next_proof().match.pattern is Pattern.REDUCED_ONE_ONE
    assert puzzle.next_proof().match.known_mines == book_puzzle(Pattern.REDUCED_ONE_ONE).flags


def test_a_pair_keeps_its_name_where_single_numbers_would_get_there_in_the_end():
    drawing = "ooo**..*. ooo*...*. oooo..... .*....... ........."
    why = Puzzle.drawn(drawing).explain(28)
    assert why.match.pattern is Pattern.ONE_TWO


TWO_SIDES = "ooooooooooo ooooooooooo .*ooooooo*. ..ooooooo.. .*ooooooo*."


@pytest.mark.parametrize(("near", "columns"), [(0, {0, 1}), (10, {9, 10})])
def test_of_equally_simple_proofs_the_hint_is_the_nearest(near, columns):
    layout = draw_layout(TWO_SIDES)
    hint = find_hint(layout.clues(cells_drawn(TWO_SIDES, "o")), 0, layout.grid, near)
    assert hint.cell % 11 in columns


def test_a_simpler_proof_beats_a_nearer_one():
    drawing = "oooooooo*.. oooooooo... .*oooooo... ..oooooo*.. .*oooooo..."
    layout, opened = draw_layout(drawing), cells_drawn(drawing, "o")
    assert brute_force.chances(layout, opened)[30] == 0
    hint = find_hint(layout.clues(opened), 0, layout.grid, near=30)
    assert has(layout.safe, hint.cell)
    assert hint.cell % 11 < 2


def test_a_flag_already_placed_makes_a_proof_simpler():
    layout = draw_layout(TWO_SIDES)
    clues = layout.clues(cells_drawn(TWO_SIDES, "o"))
    assert find_hint(clues, cells_of([31, 53]), layout.grid, near=0).cell % 11 > 8


@pytest.mark.parametrize("near", [0, 24])
def test_of_cells_that_the_count_proves_the_hint_is_the_nearest(near):
    drawing = "..... ..... ..o*. ..... ....."
    layout = draw_layout(drawing)
    assert find_hint(layout.clues(cells_drawn(drawing, "o")), 0, layout.grid, near).cell == near
