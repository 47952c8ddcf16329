"""Made-up histories of any length, as a backup lists them."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from random import Random
from typing import Any

from minesweeper.formats import recording
from minesweeper.play import categories
from minesweeper.rules.game import Game

_BOARDS = ["beginner", "intermediate", "expert", "expert+no-guess+hard", "custom-24x20-99+hex"]
_LAST = datetime(2026, 12, 1, tzinfo=timezone.utc)


def made_up_games(
    count: int, random: Random, boards: Sequence[str] = _BOARDS
) -> list[dict[str, Any]]:
    """A keen player's: some 60 a day, of which one is the daily. The oldest is first."""
    games, at, last_day = [], _LAST, _LAST.date()
    for _ in range(count):
        at -= timedelta(milliseconds=random.randrange(60_000, 2_800_000))
        game = {
            "id": random.randbytes(8).hex(),
            "finished": at.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            "category": random.choice(boards),
            "result": random.choice(["won", "won", "assisted", "lost", "lost"]),
            "ms": random.randrange(50_000, 300_000),
            "threeBV": random.randrange(100, 250),
            "clicks": random.randrange(150, 400),
            "input": random.choice(["mouse", "touch"]),
        }
        if at.date() != last_day:
            last_day = at.date()
            game |= {"category": "daily", "day": str(last_day)}
        if game["result"] == "lost":
            game["cause"] = random.choice(["mistake", "luck"])
        games.append(game)
    return games[::-1]


def backup_of(games: list[dict[str, Any]]) -> str:
    head = {"format": "minesweeper-backup", "version": 2, "settings": {}, "dailyAttempts": []}
    return json.dumps(head | {"games": games})


def with_recordings(games: Sequence[Game]) -> list[dict[str, Any]]:
    """Those finished games, an hour apart, as a backup lists them."""
    listed = []
    for count, game in enumerate(games):
        game_id = Random(count).randbytes(8)
        saved, notes = recording.encode(recording.Recording(game, id=game_id))
        listed.append(
            {
                "id": game_id.hex(),
                "finished": (_LAST - timedelta(hours=len(games) - count)).isoformat(),
                "category": categories.category(game),
                "result": categories.result(game).value,
                "ms": game.elapsed_ms,
                "threeBV": game.layout.three_bv(game.grid.cells),
                "clicks": len(game.moves) + 1,
                "input": "mouse",
                "replay": {"saved": saved, "notes": notes},
            }
        )
    return listed
