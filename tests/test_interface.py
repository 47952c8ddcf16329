"""The Python example in docs/interface.md, whose names are promised."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "interface.md"


def test_the_example_deals_plays_and_is_given_a_safe_cell(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    assert re.fullmatch(r"Cell \d+ has a 0% chance of a mine.\nplaying\n", capsys.readouterr().out)
