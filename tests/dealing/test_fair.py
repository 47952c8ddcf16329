from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest

from minesweeper.dealing.fair import made_fair
from minesweeper.logic.budget import Budget
from minesweeper.logic.odds import find_odds
from minesweeper.rules.cells import cells_of, each, first
from minesweeper.rules.game import Game, Ruling, Status
from minesweeper.rules.moves import Action, Move
from minesweeper.rules.position import Position
from minesweeper.rules.setup import Mode, Setup
from tests.boards import SHAPES, cells_drawn, draw_layout, started
from tests.brute_guessing import Knowledge, late_positions
from tests.games import fair


def fair_game(layout, opened, flags=()):
    position = Position(opened, cells_of(flags))
    setup = Setup(layout.grid, layout.mines.bit_count(), mode=Mode.FAIR)
    return Game(setup, layout, first(opened), position, position=position)


def drawn(drawing):
    return Knowledge(draw_layout(drawing), cells_drawn(drawing, "o"))


def mines_of(game):
    return frozenset(each(game.layout.mines))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_forced_guess_is_safe_and_any_other_finds_a_mine_on_the_slowest_machine(
    shape, monkeypatch
):
    monkeypatch.setattr("minesweeper.logic.budget.monotonic", count(step=60).__next__)
    random = Random(1)
    for known in late_positions(shape, 40):
        game = fair_game(known.layout, known.opened)
        survivable = known.safe | known.forced()
        for cell in known.covered:
            after = made_fair(game, Move(Action.REVEAL, cell), random)
            assert mines_of(after) in known.layouts
            assert (cell not in mines_of(after)) == (cell in survivable)
            assert after.spared == (cell in survivable and cell in mines_of(game))
            assert bool(after.rulings) == (cell in survivable - known.safe)


def test_a_chord_follows_the_same_rule():
    random, cases = Random(1), set()
    for known in (known for shape in SHAPES for known in late_positions(shape, 40)):
        forced = known.forced()
        for number in known.clues.numbers:
            flags = set(random.sample(list(each(number.covered)), number.mines))
            targets = set(each(number.covered)) - flags
            is_possible = any(not mines & targets for mines in known.layouts)
            deserves_to_live = targets - known.safe <= forced and is_possible
            game = fair_game(known.layout, known.opened, flags)
            after = made_fair(game, Move(Action.CHORD, number.cell), random)
            assert mines_of(after) in known.layouts
            assert (after.play(Action.CHORD, number.cell).status is Status.LOST) != deserves_to_live
            cases.add((deserves_to_live, bool(targets & mines_of(game))))
    assert len(cases) == 4


@pytest.mark.parametrize(
    ("drawing", "flags", "move", "hits"),
    [
        ("o*... .*... ..... ..... ....*", [], Move(Action.REVEAL, 1), False),
        ("o*... ..... ..... ..*.. .....", [5], Move(Action.CHORD, 0), False),
        ("o*... ..... ..... ..*.. o...*", [], Move(Action.REVEAL, 12), True),
        ("o.o.. .*... ..... ..... o..**", [6], Move(Action.CHORD, 2), True),
        # This chord can hit one mine or several.
        ("..... o..*o .o.*. ...o* ....*", [13, 19, 24], Move(Action.CHORD, 18), True),
    ],
)
def test_the_new_layout_is_uniform_among_those_that_the_rule_allows(drawing, flags, move, hits):
    known = drawn(drawing)
    game = fair_game(known.layout, known.opened, flags)
    targets = set(each(game.position.targets(move, game.layout)))
    allowed = {mines for mines in known.layouts if bool(mines & targets) == hits}
    refused = min(known.layouts - allowed, key=sorted)
    game = replace(game, layout=replace(game.layout, mines=cells_of(refused)))
    random = Random(1)
    dealt = Counter(mines_of(made_fair(game, move, random)) for _ in range(20 * len(allowed)))
    assert set(dealt) == allowed
    chi_squared = sum((count - 20) ** 2 / 20 for count in dealt.values())
    assert chi_squared < len(allowed) + 4 * (2 * len(allowed)) ** 0.5  # four deviations


def test_if_the_steps_run_out_the_layout_stands_and_the_game_is_practice(monkeypatch):
    known = drawn("o*... .*... ..... ..... ....*")
    game = fair_game(known.layout, known.opened)
    outcomes = set()
    for steps in range(30):
        monkeypatch.setattr(Budget, "untimed", partial(Budget, 60, steps))
        after = made_fair(game, Move(Action.REVEAL, 1), Random(1))
        outcomes.add((after.layout == game.layout, after.practice, after.rulings[0][1]))
    assert outcomes == {(True, True, Ruling.TOO_TANGLED), (False, False, Ruling.SPARED)}


def test_a_move_that_pairs_prove_counts_even_where_the_layouts_cannot_be_counted(monkeypatch):
    game = fair(started("..... ..... ..... .*.*. *...*", 0))
    uncounted = find_odds(game.clues, Budget(work=0))
    assert (uncounted.exact, uncounted.safe) == (False, 0)
    monkeypatch.setattr("minesweeper.dealing.fair.find_odds", lambda clues, budget: uncounted)
    assert made_fair(game, Move(Action.REVEAL, 17), Random(1)) is game
