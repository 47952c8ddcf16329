"""Mixed puzzles and best guesses against the brute force, and the rules of a round."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from minesweeper.learning import saved_exercise
from minesweeper.learning.exercise import Event, Kind, Question
from minesweeper.learning.guesses import GUESS_DIFFICULTIES, chances_in, deal_guess
from minesweeper.learning.mistakes import mistake_from
from minesweeper.learning.mixed import (
    DIFFICULTIES,
    deal_mixed,
    deal_on,
    difficulty_of,
    simplest_proof,
)
from minesweeper.learning.rounds import Round
from minesweeper.learning.score import Score
from minesweeper.logic.budget import Budget
from minesweeper.logic.patterns import Pattern
from minesweeper.play.commands import Command, Verb
from minesweeper.rules.cells import each, first, has
from tests import brute_proofs
from tests.brute_guessing import Knowledge

ON_BOTH_GRIDS = pytest.mark.parametrize("hexagonal", [False, True], ids=["square", "hex"])


def round_of(kind, topic=Question.PROOF, **so_far):
    return Round(kind, topic, False, Score(**so_far))


def next_in(one, seed=0, own=3, costly=None):
    return one.exercise(one.deal(own, costly, Random(seed)))


def answered(exercise, is_right, ms=1000):
    puzzle = exercise.puzzle
    cell = first(
        puzzle.goal & puzzle.layout.safe if is_right else puzzle.layout.mines ^ puzzle.flags
    )
    return exercise.after([Command(Verb.OPEN, cell)], ms)


def fewest_numbers(puzzle, up_to):
    """That prove any cell without the count of mines, or None if that takes more."""
    facts = brute_proofs.facts_in(puzzle)
    for size in range(1, up_to + 1):
        for some in combinations(facts, size):
            touched = set(each(puzzle.goal)) & set().union(*(cells for cells, _ in some))
            if any(brute_proofs.is_forced(c, has(puzzle.layout.mines, c), some) for c in touched):
                return size
    return None


@ON_BOTH_GRIDS
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_puzzle_has_no_smaller_proof_than_its_difficulty_says(difficulty, hexagonal):
    size, random = (difficulty + 1) // 2, Random(difficulty)
    for _ in range(3):
        puzzle = deal_mixed(difficulty, hexagonal, random)
        assert (puzzle.grid.hexagonal, difficulty_of(puzzle)) == (hexagonal, difficulty)
        assert set(each(puzzle.goal)) == brute_proofs.provable(puzzle)
        assert puzzle.goal & puzzle.layout.safe, "it can be solved without a flag"
        assert all(
            brute_proofs.is_forced(cell, True, facts_and_count(puzzle))
            for cell in each(puzzle.flags)
        )
        is_trial = simplest_proof(puzzle, Budget()).trial is not None  # like one number more
        assert fewest_numbers(puzzle, up_to=size - 1 - is_trial) is None
        assert size > 2 or fewest_numbers(puzzle, up_to=size) == size


def facts_and_count(puzzle):
    bare = puzzle._replace(flags=0)
    return [*brute_proofs.facts_in(bare), brute_proofs.count_of(puzzle.layout, puzzle.opened)]


@ON_BOTH_GRIDS
@pytest.mark.parametrize("difficulty", [1, 4, 5])
def test_any_provable_move_solves_a_puzzle_and_no_other_does(difficulty, hexagonal):
    puzzle = deal_mixed(difficulty, hexagonal, Random(1))
    exercise, provable = round_of(Kind.PUZZLE).exercise(puzzle), brute_proofs.provable(puzzle)
    for cell in each(puzzle.grid.cells & ~puzzle.opened & ~puzzle.flags):
        for verb in Verb.REVEAL, Verb.FLAG:
            is_right = cell in provable and has(puzzle.layout.mines, cell) == (verb is Verb.FLAG)
            verdict = exercise.after([Command(verb, cell)]).verdict
            assert verdict == ("right" if is_right else "missed")


@ON_BOTH_GRIDS
@pytest.mark.parametrize("difficulty", GUESS_DIFFICULTIES)
def test_a_best_guess_is_the_one_that_wins_most_often(difficulty, hexagonal):
    puzzle = deal_guess(hexagonal, Random(difficulty), difficulty)
    known, exercise = (
        Knowledge(puzzle.layout, puzzle.opened),
        round_of(Kind.PUZZLE).exercise(puzzle),
    )
    wins = known.chances_of_winning()
    assert (known.safe, known.mines) == (set(), set(each(puzzle.flags)))
    assert chances_in(puzzle).wins == {cell: float(chance) for cell, chance in wins.items()}
    assert chances_in(puzzle).risks == {cell: float(known.risk(cell)) for cell in wins}
    for cell, chance in wins.items():
        guessed = exercise.after([Command(Verb.OPEN, cell)])
        assert guessed.verdict == ("right" if chance == max(wins.values()) else "missed")
        assert (guessed.puzzle, guessed.is_over) == (puzzle, True)
    safest = [cell for cell in wins if known.risk(cell) == min(map(known.risk, wins))]
    assert any(has(puzzle.goal, cell) for cell in safest) == (difficulty < 8)


def test_a_flag_does_not_answer_for_a_guess():
    exercise = next_in(round_of(Kind.DRILL, Question.GUESS))
    flagged = exercise.after([Command(Verb.FLAG, first(exercise.puzzle.goal))])
    assert (flagged.event, flagged.verdict) == (Event.NOT_OPENED, None)


def test_puzzles_mix_patterns_and_guesses_and_none_repeats():
    exercises = [next_in(round_of(Kind.PUZZLE, difficulty=4), seed) for seed in range(40)]
    assert len({one.puzzle.layout for one in exercises}) == 40
    proofs = [one.puzzle for one in exercises if one.topic is Question.PROOF]
    assert 25 < len(proofs) < 40
    assert len({mistake_from(puzzle).pattern for puzzle in proofs}) > 4


@pytest.mark.parametrize(("chosen", "leans"), [(0, True), (1, False)])
def test_the_players_own_puzzles_lean_to_their_costly_pattern(chosen, leans):
    one = round_of(Kind.PUZZLE, difficulty=chosen)
    puzzles = [one.deal(1, Pattern.HOLE, Random(seed)) for seed in range(40)]
    holes = sum(mistake_from(puzzle).pattern is Pattern.HOLE for puzzle in puzzles)
    assert 5 < holes < 20 if leans else not holes


def test_a_puzzle_on_a_costly_pattern_can_be_solved_without_a_flag():
    puzzles = [deal_on(Pattern.ONE_TWO, False, Random(seed)) for seed in range(15)]
    assert all(puzzle.goal & puzzle.layout.safe for puzzle in puzzles)


def test_no_puzzle_has_only_safe_cells_left():
    puzzles = [deal_mixed(1, True, Random(seed)) for seed in range(100)]
    assert all(puzzle.layout.mines != puzzle.flags for puzzle in puzzles)


def test_a_drill_ends_after_ten_and_a_skip_is_a_miss():
    one = round_of(Kind.DRILL, Pattern.FINISHED)
    exercise = next_in(one)
    for count in range(10):
        assert not one.is_over
        exercise = replace(exercise, so_far=one.so_far)
        solved = exercise.after(
            [Command(Verb.OPEN, cell) for cell in each(exercise.puzzle.goal)], 500
        )
        one = Round.after(exercise if count == 6 else solved)
    assert one.is_over
    assert one.so_far == Score(right=9, missed=1, run=3, best_run=6, ms=4500)


def test_a_rush_gets_harder_and_ends_at_three_misses_or_three_minutes():
    harder = [next_in(round_of(Kind.RUSH, right=right)).puzzle for right in (0, 1, 2, 8, 99)]
    assert [difficulty_of(puzzle) for puzzle in harder] == [1, 1, 2, 5, 8]
    assert Round.after(answered(next_in(round_of(Kind.RUSH, ms=179_000)), True)).is_over
    one, missed = round_of(Kind.RUSH), []
    for seed in range(3):
        assert not one.is_over
        exercise = answered(next_in(one, seed), is_right=False)
        assert answered(exercise, is_right=True) == exercise, "there is no second try"
        assert saved_exercise.decode(saved_exercise.encode(exercise)) == exercise
        one, missed = Round.after(exercise), [*missed, exercise.puzzle]
    assert (one.is_over, list(one.so_far.misses)) == (True, missed)


def test_a_rush_gives_no_hint():
    exercise = next_in(round_of(Kind.RUSH))
    assert exercise.hinted() == exercise
