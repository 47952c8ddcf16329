"""Daily results to start from, and the links that bring other people's."""

import re

from playwright.sync_api import expect

from minesweeper.rules.cells import first
from tests.browser.tab import stopped_at
from tests.clock import NOON

TODAY = NOON.date()
AT_NOON = {"prepare": stopped_at(NOON), "timezone_id": "UTC", "locale": "en-GB"}


def daily_row(day, result):
    return [day, 0, "daily", result, 50_000, 60, 70, "mouse", day]


def lose_daily(tab):
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    tab.expect_status("lost")


def report(name="Oma", day=TODAY, result="won", ms=61_230, **more):
    return {"name": name, "day": str(day), "result": result, "ms": ms, **more}


def link_with(tab, *reports):
    write = "({ writeFragment }, all) => writeFragment(all)"
    return tab.url + tab.run("household/fragment.js", write, reports)


def follow(tab, link):
    """The answer is what the screen says of it."""
    tab.page.goto(link)
    expect(tab.page).to_have_url(re.compile("/result#"))
    tab.settle()
    expect(tab["#report-text"]).not_to_be_empty()
    return tab["#report-text"].inner_text()


def lines(tab):
    """The words in each line of the household's table."""
    return [" ".join(row.split()) for row in tab["#household tbody tr"].all_inner_texts()]


def choose_day(tab, day):
    """In the calendar, from a month that is not before it."""
    while not tab[f"#calendar [value='{day}']"].count():
        tab.button("Previous month").press("Enter")
    tab[f"#calendar [value='{day}']"].press("Enter")
