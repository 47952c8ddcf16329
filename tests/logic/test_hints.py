from random import Random

import pytest

from minesweeper.dealing.deal import deal
from minesweeper.logic import hints
from minesweeper.logic.budget import Budget
from minesweeper.logic.hints import Guess, find_hint
from minesweeper.logic.proofs import Argument, Proof, prove_one
from minesweeper.rules.cells import cells_of, each, has, only
from minesweeper.rules.layout import Layout
from minesweeper.rules.setup import Mode, Setup
from tests import brute_force
from tests.boards import SHAPES, draw_clues, tangle


def assert_lit_numbers_are_enough_and_all_needed(proof, layout, opened):
    numbers = brute_force.visible_numbers(layout, opened)
    covered = set(each(layout.grid.cells ^ opened))
    count = [(covered, layout.mines.bit_count())] * (proof.argument is Argument.MINE_COUNT)
    lit = [numbers[cell] for cell in each(proof.numbers)]
    assert not brute_force.can_be_mine(proof.cell, lit + count)
    for index in range(len(lit)):
        assert brute_force.can_be_mine(proof.cell, lit[:index] + lit[index + 1 :] + count)
    assert not proof.mines & layout.safe


@pytest.mark.parametrize("shape", SHAPES)
def test_a_hint_is_complete_and_its_proof_is_minimal(shape):
    random = Random(0)
    arguments = set()
    for layout, opened in brute_force.small_positions(shape, 150):
        chances = brute_force.chances(layout, opened)
        flags = cells_of(random.sample(sorted(chances), random.randint(0, 2)))
        safe = cells_of(cell for cell in chances if chances[cell] == 0)
        hint = find_hint(layout.clues(opened), flags)
        if safe:
            assert has(safe & flags or safe, hint.cell)
            assert_lit_numbers_are_enough_and_all_needed(hint, layout, opened)
            arguments.add(hint.argument)
        else:
            assert hint.chance == float(min(chances.values())) == float(chances[hint.cell])
    assert arguments == set(Argument)


@pytest.mark.parametrize("shape", SHAPES)
def test_hints_alone_clear_a_no_guess_board(shape):
    layout = deal(Setup.named("intermediate", *shape, mode=Mode.NO_GUESS), 40, Random(5)).layout
    opened = layout.flood(only(40), layout.grid.cells)
    while opened != layout.safe:
        proof = find_hint(layout.clues(opened), flags=0)
        assert has(layout.safe, proof.cell)
        if proof.argument is not Argument.MINE_COUNT:
            assert_lit_numbers_are_enough_and_all_needed(proof, layout, opened)
        opened |= layout.flood(only(proof.cell), layout.grid.cells)


def test_one_number_comes_first_and_shows_the_mine_it_relies_on():
    hint = find_hint(draw_clues("ooooo ooooo oo*.* oo... oo*.*"), flags=0)
    assert hint.argument is Argument.ONE_NUMBER
    assert (hint.cell, hint.mines, hint.numbers) == (13, only(12), cells_of([6, 7]))


def test_two_overlapping_numbers():
    hint = find_hint(draw_clues("ooooo *..*. ..... ..... ....*"), flags=0)
    assert (hint.argument, hint.cell, hint.numbers) == (Argument.TWO_NUMBERS, 7, cells_of([0, 1]))


def test_the_mine_count():
    hint = find_hint(draw_clues("o*... ..... ..... ..... ....."), flags=0)
    assert (hint.argument, hint.numbers) == (Argument.MINE_COUNT, only(0))


def test_a_guess_is_the_least_risky_cell():
    assert find_hint(draw_clues("o*... ..... ..... ..... ....*"), flags=0) == Guess(2, 1 / 21)


def test_a_safe_cell_is_still_given_when_there_is_no_time_to_shorten_its_proof():
    clues = draw_clues("ooooo *..*. ..... ..... ....*")
    proof = prove_one(clues, only(7), Budget(work=0))
    assert (proof.cell, proof.numbers) == (7, cells_of(range(5)))


def test_a_proof_is_kept_unshortened_if_time_runs_out_after_it_is_found():
    clues = draw_clues("ooooo *..*. ..... ..... ....*")
    proofs = [prove_one(clues, only(7), Budget(work=work)) for work in range(40)]
    found = [proof for proof in proofs if proof.argument is not Argument.MINE_COUNT]
    assert {(proof.cell, proof.numbers) for proof in found} == {(7, cells_of([0, 1]))}
    assert (found[0].argument, found[-1].argument) == (Argument.LONGER, Argument.TWO_NUMBERS)


def test_simple_reasoning_still_works_where_counting_cannot():
    layout, opened = tangle()
    hint = find_hint(layout.clues(opened), flags=0)
    assert isinstance(hint, Proof)
    assert has(layout.safe, hint.cell)


def test_two_overlapping_numbers_are_still_used_when_there_is_no_time_to_count(monkeypatch):
    monkeypatch.setattr(hints, "TIME_LIMIT_S", -1)
    hint = find_hint(draw_clues("ooooo *..*. ..... ..... ....*"), flags=0)
    assert (hint.argument, hint.cell) == (Argument.TWO_NUMBERS, 7)


def test_a_position_too_hard_to_solve_is_admitted():
    layout, opened = tangle()
    checkered = cells_of(cell for cell in range(2000) if (cell // 50 + cell) % 2)
    assert find_hint(Layout(layout.grid, checkered & ~opened).clues(opened), flags=0) is None
