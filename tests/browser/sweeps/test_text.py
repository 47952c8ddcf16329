"""One sweep over every screen, language and size: no text is cut, or lies over other text."""

from itertools import product
from pathlib import Path

import pytest

from minesweeper.logic.patterns import Pattern
from minesweeper.translations import languages
from tests.browser.looks import set_text_size
from tests.browser.tab import PHONE
from tests.browser.tour import tour
from tests.browser.words import WORDS, allowed_in, latin_words

pytestmark = pytest.mark.slow

MISPLACED_TEXT = Path(__file__).with_name("misplaced-text.js").read_text()
WINDOWS = [(640, 360), (1366, 650), (360, 640)]  # the tour goes on in the last
TEXT_SIZES = [200, 150, 100]
NEXT_FRAMES = "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"


@pytest.mark.parametrize("tag", languages.tags())
def test_all_text_is_whole_and_none_bypasses_the_catalogue(open_tab, tag):
    tab = open_tab(locale=tag, reduced_motion="reduce", **PHONE)
    tab.tolerate("status of 400")
    found, latin, review_heights, titles = {}, set(), [], []
    for screen in tour(tab):
        for (width, height), percent in product(WINDOWS, TEXT_SIZES):
            tab.page.set_viewport_size({"width": width, "height": height})
            set_text_size(tab, percent)
            tab.page.evaluate(NEXT_FRAMES)
            found[screen, width, percent] = tab.page.evaluate(MISPLACED_TEXT)
            if screen == "review":
                review_heights.append(tab["#review-stage"].bounding_box()["height"])
            if screen == "long-title":
                titles.append(tab["#tags b"].is_visible())
        latin |= latin_words(" ".join(tab.page.evaluate(WORDS)))
    for pattern in Pattern:
        tab.page.goto(f"{tab.url}learn/?drill={pattern.value}")
        found[pattern.value] = tab.page.evaluate(MISPLACED_TEXT)
    report = "\n".join(f"{where}: {texts}" for where, texts in found.items() if texts)
    assert not report, report
    assert min(review_heights) >= 180
    assert set(titles) == {True}
    if tag in ("ru", "ja", "zh-CN"):
        assert latin - allowed_in(tag) == set()
