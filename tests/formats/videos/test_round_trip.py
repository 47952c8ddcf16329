"""Whatever is read can be kept on the device, posted for a review, and put in a link."""

import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.formats import recording, saved_game
from minesweeper.formats.recording import LONGEST_NAME, MOST_MOVES_KEPT
from minesweeper.formats.videos.video import Event, Mouse
from minesweeper.rules.cells import cells_of
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.web.lib.security import MAX_BODY_BYTES
from tests.formats.videos.samples import FORMATS, LAYOUT, assert_survives, played, read
from tests.mutations import mutations
from tests.videos import WRITERS, clicks, evf

RETENTION = Path(__file__).parents[3] / "static/js/history/retention.js"
LARGEST = Layout(Grid(50, 40), cells_of(range(0, 2000, 2)))
SLOPPY = clicks(LAYOUT, "R29 R5 L7 mv8 R0 R7 D7 L R5 M7 L24 L5")
FILES = {
    kind: [WRITERS[kind](LAYOUT, SLOPPY, **options) for other, options in FORMATS if other == kind]
    for kind in WRITERS
}


def mouse_events(mice):
    """After a first click, so that there is a game."""
    steps = st.tuples(
        st.sampled_from([0, 10, 250, 50_000]),
        st.sampled_from(mice),
        st.integers(-8, 104),
        st.integers(-8, 88),
    )

    def timed(steps):
        events = clicks(LAYOUT, "L7")
        for delay_ms, mouse, x, y in steps:
            events.append(Event(events[-1].ms + delay_ms, mouse, x, y))
        return events

    return st.lists(steps, min_size=10, max_size=80).map(timed)


@pytest.mark.parametrize("script", ["L0", "L7", "L4 L24", "R0 R1 R2 R5 L4 L4 R4", "L7 R1 D7"])
def test_a_game_survives_however_it_ended(script):
    assert_survives(played(script, name="某玩家 <b>"))


def test_idle_clicks_of_one_instant_survive():
    assert_survives(played("L4 L5 L4", every_ms=0))


@pytest.mark.parametrize(
    "early",
    [
        "",
        "R0 R29 R29",
        "R5",
    ],
)
def test_a_game_whose_moves_fold_survives_with_its_early_flags(early):
    recorded = played(f"{early} L4" + " R24" * 900, ".avf", question_marks=True)
    assert saved_game.decode(recording.encode(recorded)[0]).game.folded
    assert_survives(recorded)


def test_the_largest_recording_fits_a_post_and_the_device_keeps_it():
    early = " ".join(f"R{cell}" for cell in range(1000))
    script = f"{early} L1999" + " R1998" * (MOST_MOVES_KEPT - 1000) + " L1999" * 2000
    recorded = played(script, ".rawvf", LARGEST, every_ms=39_990, name="💣" * LONGEST_NAME)
    saved, notes = recording.encode(recorded)
    assert len(urlencode({"saved": saved, "notes": notes})) < MAX_BODY_BYTES - 1000
    for name, text in ("SAVED", saved), ("NOTES", notes):
        pattern = re.search(rf"const {name} = /(.*)/;", RETENTION.read_text())[1]
        assert re.fullmatch(pattern, text, re.ASCII)
    assert recorded.clicks == MOST_MOVES_KEPT + 2001
    assert_survives(recorded)


@pytest.mark.parametrize(
    ("script", "every_ms"),
    [
        ("L7" + " R0" * (MOST_MOVES_KEPT + 1), 10),
        ("R1 L7" + " R0" * MOST_MOVES_KEPT, 10),
        ("L7" + " R0" * (MOST_MOVES_KEPT // 2 + 1), 45_000),
        ("L7" * 30_000, 10),
    ],
    ids=["moves", "early flags", "long waits", "idle clicks"],
)
def test_a_game_with_too_many_clicks_is_refused(script, every_ms):
    with pytest.raises(InvalidInputError, match="too many clicks"):
        played(script, version=4, every_ms=every_ms)


@pytest.mark.parametrize("kind", WRITERS)
@given(data=st.data())
def test_fuzzed_files_are_refused_or_survive(kind, data):
    try:
        recorded = read(data.draw(mutations(FILES[kind])), kind)
    except InvalidInputError:
        return
    assert_survives(recorded)


@given(mouse_events(list(Mouse)), st.text(max_size=80), st.integers(0, 10**6))
def test_fuzzed_mouse_events_make_a_game_that_survives(events, name, time_ms):
    data = evf(LAYOUT, events, name.replace("\0", ""), version=4, time_ms=time_ms)
    assert_survives(read(data, ".evf"))


@given(mouse_events([Mouse(name) for name in ("mv", "lc", "lr", "rc", "rr", "mc", "mr")]))
def test_fuzzed_mouse_events_make_the_same_game_in_every_format(events):
    games = [read(WRITERS[kind](LAYOUT, events, **options), kind) for kind, options in FORMATS]
    assert len({(each.game.moves, each.idle_clicks, each.clicks) for each in games}) == 1
