"""Holding a page's requests back, to make them cross."""

from time import monotonic

from tests.browser.tab import PATIENCE_MS


def hold_back(tab, pattern):
    """Requests that match wait in the list, until the test lets them go."""
    held = []
    tab.route(pattern, lambda route: held.append(route))
    return held


def first_held(tab, held):
    """Playwright hands over a request only while it is asked something."""
    deadline = monotonic() + PATIENCE_MS / 1000
    while not held:
        assert monotonic() < deadline
        tab.page.evaluate("0")
    return held[0]


def let_go(tab, held):
    first_held(tab, held).continue_()
