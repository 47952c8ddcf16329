from collections import Counter
from random import Random

import pytest

from minesweeper.logic.budget import Budget
from minesweeper.logic.layouts import Layouts
from minesweeper.rules.cells import cells_of, only
from tests import brute_force
from tests.boards import SHAPES, cells_drawn, draw_clues, draw_layout


@pytest.mark.parametrize("shape", SHAPES)
def test_the_layouts_are_those_that_fit(shape):
    for layout, opened in brute_force.small_positions(shape, 40):
        expected = sorted(map(cells_of, brute_force.fitting(layout, opened)))
        layouts = Layouts(layout.clues(opened), Budget())
        assert (layouts.count, sorted(layouts.listed())) == (len(expected), expected)


def test_clues_that_clash_have_no_layout():
    clues = draw_clues("o*... ..... ..... ..... ....*")
    assert Layouts(clues.without(cells_of([1, 5, 6]), 0), Budget()).count == 0
    assert Layouts(clues.without(0, only(1) | only(5)), Budget()).listed() == []


def test_each_layout_is_drawn_equally_often():
    # Two groups of numbers trade mines with each other and with the inland cells.
    drawing = ".*... o.... ...*o o**o* ...o."
    layout, opened = draw_layout(drawing), cells_drawn(drawing, "o")
    expected = set(map(cells_of, brute_force.fitting(layout, opened)))
    layouts, random = Layouts(layout.clues(opened), Budget()), Random(1)
    drawn = Counter(layouts.draw(random) for _ in range(60 * len(expected)))
    assert set(drawn) == expected
    chi_squared = sum((count - 60) ** 2 / 60 for count in drawn.values())
    assert chi_squared < len(expected) + 4 * (2 * len(expected)) ** 0.5  # four deviations
