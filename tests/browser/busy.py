"""A device with long names, and months of games."""

from datetime import timedelta
from itertools import cycle

from tests.browser.dailies import daily_row
from tests.clock import NOON
from tests.games import encoded, wasteful

LONG_NAMES = "Максимилиан-Вольфган", "小明", "Щ" * 20


def day(ago):
    return str(NOON.date() - timedelta(ago))


def expert_game(number):
    at = int((NOON - timedelta(hours=40 * (119 - number))).timestamp() * 1000)
    result = ("won", "lost", "won", "assisted", "lost", "won")[number % 6]
    ms = 260_000 - 1000 * number + 7919 * number % 50_000
    return [f"g{number}", at, "expert", result, ms, 150, 260 - number * 7 % 60, "keys", ""]


def store_months_of_games(tab, with_today=True):
    results = "won", "lost", "assisted"
    dailies = [daily_row(day(ago), results[ago % 3]) for ago in range(40) if ago % 5 != 4]
    dailies = dailies if with_today else dailies[1:]
    tab.store("history", dailies + [expert_game(number) for number in range(120)])
    tab.store("causes", {"mistake": ["g118", "g1", "g4"], "luck": ["g115", "g7"]})
    tab.store("reviews", {"g119": {"saved": encoded(wasteful()), "pinned": True}}, version=2)
    tab.store("reports", [{"name": "Бабушка", "day": day(0), "result": "assisted", "ms": 1}])


def store_studies(tab, board):
    """Made-up ones, with the longest names, for every game on that board."""
    ids = "({ allGames }, board) => allGames().filter((g) => g.category === board).map((g) => g.id)"
    losses = cycle(["", "slip", "forced", "reduced-1-2-2-1", "needless"])
    studies = []
    for count, game_id in enumerate(tab.run("history/history.js", ids, board)):
        costs = {"reduced-1-2-2-1": [2, 30_000 - 20 * count], "guess": [1, 1500]}
        summary = {"solved": 0.9, "usualMs": 300, "costs": costs, "survival": 0.7}
        studies.append([game_id, {"version": 1, "summary": summary | {"loss": next(losses)}}])
    tab.run("storage/database.js", "({ Table }, all) => new Table('', 'studies').set(all)", studies)
