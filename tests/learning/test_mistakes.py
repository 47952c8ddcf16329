from random import Random

import pytest

from minesweeper.dealing.deal import deal
from minesweeper.learning.drills import deal_drill
from minesweeper.learning.mistakes import mistakes_in
from minesweeper.logic.budget import Budget
from minesweeper.logic.explanations import explain
from minesweeper.logic.hints import find_hint
from minesweeper.logic.odds import find_odds
from minesweeper.logic.patterns import Pattern
from minesweeper.logic.proofs import Proof
from minesweeper.rules.cells import each, only
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from tests import brute_proofs
from tests.boards import SHAPES, dealt, started
from tests.games import after, coin_toss, nearly_won, wall


@pytest.mark.parametrize("shape", SHAPES)
def test_a_blunder_comes_back_on_a_small_board_that_needs_the_same_pattern(shape):
    random, sizes = Random(2), []
    for _game in range(12):
        layout = deal(Setup.named("expert", *shape), 0, random).layout
        game = dealt(layout).play(Action.REVEAL, 0)
        clues = game.clues
        if not (mines := list(each(find_odds(clues, Budget()).mines))):
            continue
        cell = random.choice(mines)
        ((pattern, puzzle),) = mistakes_in(game.play(Action.REVEAL, cell))
        assert pattern is explain(layout.grid, clues, cell, True, Budget()).match.pattern
        assert {puzzle.explain(c).match.pattern for c in each(puzzle.goal)} == {pattern}
        assert puzzle.goal & puzzle.layout.mines
        facts = brute_proofs.facts_in(puzzle._replace(flags=0))
        assert all(brute_proofs.is_forced(c, True, facts) for c in each(puzzle.goal | puzzle.flags))
        sizes.append(puzzle.grid.size)
    assert len(sizes) > 5
    assert sorted(sizes)[len(sizes) // 2] <= 8 * 7


def test_a_board_is_not_cut_down_so_far_that_its_pattern_changes():
    for seed in range(20):
        game = deal_drill(Pattern.CHAIN, False, Random(seed)).game
        clues = game.clues
        hint = find_hint(clues, game.position.flags, game.setup.grid, game.last_cell)
        if isinstance(hint, Proof):
            why = explain(game.setup.grid, clues, hint.cell, False, Budget())
            assert mistakes_in(game)[0].pattern is why.match.pattern


def test_a_needless_guess_comes_back_though_it_was_lucky():
    game = started("..... ..... *.*.* ..... ....*", 0)
    guess, blunder = mistakes_in(after(game, Action.REVEAL, 20, 14))
    assert (guess.puzzle.opened, guess.puzzle.goal) == (game.position.opened, only(11))
    assert blunder.puzzle.goal & only(14)


def test_a_wrong_flag_comes_back_as_a_cell_to_open():
    ((_pattern, puzzle),) = mistakes_in(wall().play(Action.FLAG, 16).play(Action.CHORD, 10))
    assert (puzzle.goal, puzzle.flags) == (only(16), 0)


def test_a_hint_comes_back():
    ((_pattern, puzzle),) = mistakes_in(wall())
    assert (puzzle.opened, puzzle.goal) == (wall().position.opened, only(16))


def test_good_play_a_forced_guess_and_a_blank_board_leave_nothing():
    assert mistakes_in(nearly_won().play(Action.REVEAL, 24)) == []
    assert mistakes_in(coin_toss()) == mistakes_in(coin_toss().play(Action.REVEAL, 20)) == []
    assert mistakes_in(Game.new(wall().setup)) == []
