"""A small board for the videos to be played on, and what tests ask of a recording."""

from minesweeper.formats import loading, recording, review_link
from tests.boards import draw_layout
from tests.videos import WRITERS, clicks

# Cell 4 opens the top right, and cell 24 the bottom left. Cells 1, 6 and 7 are each a 1.
LAYOUT = draw_layout("""
    *.....
    ......
    ...*..
    ......
    .....*
""")
FORMATS = [
    (".avf", {}),
    (".rawvf", {}),
    *((".rmv", {"version": version}) for version in (1, 2)),
    *((".evf", {"version": version}) for version in range(5)),
]


def read(data, kind):
    return loading.read(data, f"game{kind}")


def played(script, kind=".evf", layout=LAYOUT, every_ms=500, **options):
    return read(WRITERS[kind](layout, clicks(layout, script, every_ms), **options), kind)


def assert_survives(recorded):
    assert recording.decode(*recording.encode(recorded)) == recorded
    assert review_link.decode(f"https://example.org/#{review_link.fragment(recorded)}") == recorded
