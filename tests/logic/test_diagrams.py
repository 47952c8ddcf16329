"""What the analysis board finds, judged by brute force."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from minesweeper.formats import mine_text
from minesweeper.logic import ranking
from minesweeper.logic.budget import Budget
from minesweeper.logic.clashes import Clash
from minesweeper.logic.diagrams import diagram_of, practice_on, study
from minesweeper.logic.hints import find_hint
from minesweeper.rules.cells import cells_of, each
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Status
from minesweeper.rules.moves import Action
from tests.boards import SHAPES, neighbours, tangle
from tests.brute_force import small_positions
from tests.brute_guessing import late_positions
from tests.games import after, coin_toss, encoded, from_cookie, risky_guess, wall

shapes = pytest.mark.parametrize("shape", SHAPES)


def diagram(layout, opened, flags=0):
    digits = {cell: layout.number(cell) for cell in each(opened)}
    return Diagram(layout.grid, layout.mines.bit_count(), digits, flags)


def written(text):
    return mine_text.read_diagram(text.replace(" ", "\n"))


def found_in(drawn):
    return study(drawn, Budget.untimed())


def fitting(drawn, numbers=None):
    """Every set of mines that fits these open cells, or all of them, the flags and the count."""
    flags = set(each(drawn.flags))
    free = list(each(drawn.unmarked))
    sizes = range(len(free) + 1) if drawn.mine_count is None else [drawn.mine_count - len(flags)]
    around = {c: neighbours(drawn.grid, c) for c in (drawn.digits if numbers is None else numbers)}
    every = (flags.union(some) for size in sizes if size >= 0 for some in combinations(free, size))
    return (m for m in every if all(len(around[c] & m) == drawn.digits[c] for c in around))


def small_diagrams(shape, count):
    for layout, opened in small_positions(shape, 3 * count):
        if (layout.grid.cells ^ opened).bit_count() <= 12:
            yield diagram(layout, opened, flags=layout.mines & -layout.mines)


@shapes
def test_the_odds_count_each_flag_as_a_mine(shape):
    for drawn in small_diagrams(shape, 20):
        fits = list(fitting(drawn))
        for cell in each(drawn.unmarked):
            chance = sum(cell in mines for mines in fits) / len(fits)
            assert found_in(drawn).odds.chances[cell] == pytest.approx(chance)


@shapes
def test_with_no_count_it_finds_just_what_the_numbers_prove(shape):
    for counted in small_diagrams(shape, 15):
        drawn = replace(counted, mine_count=None)
        fits, odds = list(fitting(drawn)), found_in(drawn).odds
        assert set(each(odds.mines)) == set.intersection(*fits)
        assert set(each(odds.safe)) == set(each(drawn.unmarked)) - set.union(*fits)
        assert set(odds.chances.values()) <= {0, 1}


@shapes
def test_a_clash_is_found_whenever_there_is_one_and_no_smaller_set_clashes(shape):
    random, sizes = Random(1), set()
    for right in small_diagrams(shape, 30):
        cell = random.choice(list(right.digits))
        digit = abs(right.digits[cell] + random.choice([-1, 1]))
        drawn = replace(right, digits={**right.digits, cell: digit})
        found = found_in(drawn)
        assert isinstance(found, Clash) == (not any(fitting(drawn)))
        if isinstance(found, Clash):
            uncounted = replace(drawn, mine_count=None)
            assert found.is_with_count == any(fitting(uncounted))
            judged, size = drawn if found.is_with_count else uncounted, found.numbers.bit_count()
            assert not any(fitting(judged, each(found.numbers)))
            assert all(any(fitting(judged, less)) for less in combinations(drawn.digits, size - 1))
            sizes.add(size)
    assert len(sizes) > 1


def test_of_two_clashes_the_smaller_is_lit_wherever_it_lies():
    rows = ["HHHHHHH", "1H1HHHH", "H3HHHHH", "HHHHHHH", "HHHHHH4"]
    for ordered, cell in (rows, 34), (rows[::-1], 6):
        assert found_in(written(" ".join(["7x5", *ordered]))) == Clash(1 << cell, False)


@pytest.mark.parametrize("mine_count", [1, 26])
def test_a_count_can_be_impossible_without_any_number(mine_count):
    assert found_in(written(f"5x5x{mine_count} FFHHH" + " HHHHH" * 4)) == Clash(0, True)


def test_a_position_that_is_too_hard_claims_no_odds():
    found = found_in(diagram(*tangle()))
    assert (found.is_too_hard, found.odds.exact, found.needs_guess) == (True, False, False)


@shapes
def test_no_safe_cell_can_ever_tell_the_two_sides_of_a_coin_toss_apart(shape):
    tosses = 0
    for known in late_positions(shape, 150):
        marked = set(each(found_in(diagram(known.layout, known.opened)).coin_tosses))
        tosses += bool(marked)
        for mines in known.layouts if marked else []:
            other = mines ^ marked
            assert other in known.layouts
            for cell in set(range(known.layout.grid.size)) - mines - marked:
                assert len(known.around[cell] & mines) == len(known.around[cell] & other)
    assert tosses or shape[1]  # with no edge, they are rare


def test_a_coin_toss_is_marked_but_not_an_even_chance_that_a_neighbour_will_settle():
    assert found_in(diagram_of(coin_toss())).coin_tosses == cells_of([15, 20])
    settled_later = found_in(written("5x5x5 2FHHH" + " HHHHH" * 4))
    assert 0.5 in settled_later.odds.chances.values()
    assert not settled_later.coin_tosses


def ranked(drawn):
    return ranking.rank(drawn.grid, drawn.clues, found_in(drawn).odds)


@shapes
def test_an_endgame_is_ranked_by_its_true_chances_of_winning(shape):
    for known in late_positions(shape, 15, stalled=True):
        chances = known.chances_of_winning()
        prospects = ranked(diagram(known.layout, known.opened)).prospects
        best = sorted(chances.values(), reverse=True)[: ranking.RANKED]
        assert [one.wins for one in prospects] == pytest.approx(best)
        for one in prospects:
            assert one.wins == pytest.approx(chances[one.cell])
            assert sum(way.chance * way.wins for way in one.outcomes) == pytest.approx(one.wins)


@shapes
def test_each_number_that_a_guess_could_show_has_its_chance_and_its_safe_cells(shape):
    for known in late_positions(shape, 15, stalled=True):
        drawn, dead = diagram(known.layout, known.opened), set()
        for cell in known.undecided:
            expected, progress = [], 0
            for number in range(9):
                fits = [m for m in known.layouts if len(known.around[cell] & m) == number]
                if fits := [mines for mines in fits if cell not in mines]:
                    safe = known.covered - {cell} - frozenset.union(*fits)
                    chance = Fraction(len(fits), len(known.layouts))
                    expected.append((number, pytest.approx(chance), len(safe)))
                    progress += chance * bool(safe or len(fits) == 1)
            found = ranking.prospect(drawn.grid, drawn.clues, found_in(drawn).odds, cell)
            assert [outcome[:3] for outcome in found.outcomes] == expected
            assert found.progress == pytest.approx(progress)
            dead |= {cell} if len(expected) == 1 else set()
        assert set(each(ranked(drawn).dead)) == dead


def test_with_too_many_layouts_to_search_the_hint_leads():
    drawn = written("9x9x10 1HHHHHHHH" + " HHHHHHHHH" * 8)
    prospects = ranked(drawn).prospects
    assert prospects[0].cell == find_hint(drawn.clues, 0, drawn.grid).cell
    assert len({one.cell for one in prospects}) == ranking.RANKED
    assert {one.wins for one in prospects} == {None}


def test_a_games_diagram_has_only_the_flags_that_are_proven_and_so_gives_nothing_away():
    assert diagram_of(after(wall(), Action.FLAG, 15, 16)).flags == 1 << 15
    assert diagram_of(after(coin_toss(), Action.FLAG, 15)).flags == 0


def test_a_lost_games_diagram_is_from_before_the_fatal_click():
    assert diagram_of(risky_guess()) == diagram_of(risky_guess().undo())


def test_playing_from_a_diagram_deals_each_layout_that_fits_and_no_other():
    drawn = replace(diagram_of(coin_toss()), flags=1 << 10)
    games = [practice_on(drawn, Random(seed)) for seed in range(20)]
    assert {game.layout.mines for game in games} == set(map(cells_of, fitting(drawn)))
    for game in games:
        assert (game.status, game.practice, diagram_of(game)) == (Status.PLAYING, True, drawn)
        assert from_cookie(encoded(game)) == game


def test_replay_of_such_a_game_goes_back_to_the_diagram():
    drawn = diagram_of(coin_toss())
    game = practice_on(drawn, Random(1)).play(Action.REVEAL, 15)
    assert diagram_of(game.replay()) == drawn


@pytest.mark.parametrize("header", ["5x5", "5x5x1"])
@pytest.mark.parametrize("row", ["2HHHH", "HHHHH"])
def test_no_game_is_dealt_without_a_count_a_number_and_a_layout_that_fits(header, row):
    with pytest.raises(InvalidInputError, match="No game"):
        practice_on(written(f"{header} {row}" + " HHHHH" * 4), Random(1))
