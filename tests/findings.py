"""What the page's own script makes of some games, by way of their stored studies."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import playwright

from minesweeper.rules.game import Game
from minesweeper.web.statistics.studies import as_stored

_NODE = Path(playwright.__file__).parent / "driver" / "node"
_MODULE = (Path(__file__).parents[1] / "static" / "js" / "study" / "findings.js").as_uri()
_SCRIPT = f"""import("{_MODULE}").then(({{ timeCosts, losses, focusOf }}) => {{
  const games = JSON.parse(require("node:fs").readFileSync(0));
  const focus = focusOf(games)?.key ?? null;
  console.log(JSON.stringify({{ ...losses(games), costs: timeCosts(games).costs, focus }}));
}})"""


def findings_in(games: Iterable[Game]) -> Any:
    studies = [[as_stored(game)["summary"], game.elapsed_ms] for game in games]
    posted = json.dumps([{**summary, "ms": ms} for summary, ms in studies])
    return json.loads(subprocess.check_output([_NODE, "-e", _SCRIPT], input=posted, text=True))
