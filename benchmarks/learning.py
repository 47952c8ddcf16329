"""How long a drill or a puzzle takes until its page is ready, and how long a study takes."""

import json
from statistics import mean

from benchmarks.games import EXPERT, encoded, paced_game, whole_game
from benchmarks.report import figure, percentile, timed_ms
from minesweeper.learning.mixed import DIFFICULTIES
from minesweeper.logic.patterns import Pattern
from minesweeper.web import create_app

DEALS = 50
GAMES = 10


def run() -> None:
    client = create_app({"SECRET_KEY": "a key that only the benchmark knows"}).test_client()

    def post(route: str, fields: dict[str, str]) -> str:
        response = client.post(route, data=fields, headers={"HX-Request": "true"})
        if response.status_code != 200:
            raise RuntimeError(response.text)
        return response.text

    def measure(name: str, route: str, kinds: list[dict[str, str]]) -> None:
        times = [[timed_ms(post, route, fields) for _ in range(DEALS)] for fields in kinds]
        every = [time for some in times for time in some]
        figure(f"{name}, mean of {len(every)}", mean(every), "ms")
        figure(f"{name}, mean of the slowest kind", max(map(mean, times)), "ms")
        figure(f"{name}, 99th percentile", percentile(every, 99), "ms", most=1000)

    post("/learn/", {"lesson": "numbers"})  # this compiles the templates
    for grid in "square", "hex":
        patterns = [pattern for pattern in Pattern if pattern.occurs_on(grid == "hex")]
        measure(f"{grid} drills", "/learn/", [{"drill": p.value, "grid": grid} for p in patterns])
        levels = [{"difficulty": str(level), "grid": grid} for level in DIFFICULTIES]
        measure(f"{grid} puzzles", "/learn/puzzles", levels)

    ready = [json.loads(post("/learn/deal/puzzle", {"difficulty": "8"})) for _ in range(DEALS)]
    times = [timed_ms(post, "/learn/puzzles", fields) for fields in ready]
    figure("a puzzle that was dealt ahead, at difficulty 8, worst", max(times), "ms", most=100)

    wins = [encoded(paced_game(EXPERT, seed)) for seed in range(GAMES)]
    times = [timed_ms(post, "/study", {"reviewed": saved}) for saved in wins]
    figure(f"studying a won Expert game, mean of {GAMES}", mean(times), "ms")

    games = [list(whole_game(EXPERT, seed))[-1] for seed in range(GAMES)]
    times = [timed_ms(post, "/learn/mistakes", {"saved": encoded(game)}) for game in games]
    figure("searching a won Expert game for mistakes, worst", max(times), "ms")
