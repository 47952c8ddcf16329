"""Daily results to start from."""

from minesweeper.rules.cells import first


def daily_row(day, result):
    return [day, 0, "daily", result, 50_000, 60, 70, "mouse", day]


def lose_daily(tab):
    tab.start_daily()
    tab.click(first(tab.game().layout.mines))
    tab.expect_status("lost")
