"""How long a drill takes until its page is ready, for every pattern on each of its grids."""

from statistics import mean

from benchmarks.games import EXPERT, encoded, whole_game
from benchmarks.report import figure, timed_ms
from minesweeper.learning.drills import SEARCH_LIMIT_S
from minesweeper.logic.patterns import Pattern
from minesweeper.web import create_app

DRILLS = 200  # with fewer, the rare slow game is often missed
GAMES = 10


def run() -> None:
    client = create_app({"SECRET_KEY": "a key that only the benchmark knows"}).test_client()

    def post(route: str, fields: dict[str, str]) -> None:
        response = client.post(f"/learn/{route}", data=fields, headers={"HX-Request": "true"})
        if response.status_code != 200:
            raise RuntimeError(response.text)

    post("", {"lesson": "numbers"})  # this compiles the templates
    every = []
    for hexagonal, grid in (False, "square"), (True, "hex"):
        for pattern in Pattern:
            if not pattern.occurs_on(hexagonal):
                continue
            fields = {"drill": pattern.value, "grid": grid}
            times = [timed_ms(post, "", fields) for _ in range(DRILLS)]
            late = mean(time > 1000 * SEARCH_LIMIT_S for time in times)
            name = f"{pattern.value}, {grid}: worst (mean {mean(times):.0f}, {late:.0%} late)"
            figure(name, max(times), "ms", most=200)
            every += times
    figure(f"all {len(every)} drills, mean", mean(every), "ms")

    games = [list(whole_game(EXPERT, seed))[-1] for seed in range(GAMES)]
    times = [timed_ms(post, "mistakes", {"saved": encoded(game)}) for game in games]
    figure("searching a won Expert game for mistakes, worst", max(times), "ms")
