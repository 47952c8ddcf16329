"""Whatever is posted, the answer is a game or a refusal. `make fuzz` runs these at length."""

from base64 import urlsafe_b64decode
from dataclasses import replace
from datetime import date
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.formats import board_files, packing, review_link
from minesweeper.formats.recording import Recording
from minesweeper.learning import puzzle_code, saved_exercise
from minesweeper.learning.exercise import Event, Exercise, Kind, Question
from minesweeper.learning.puzzle import Puzzle
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.game import Game, Ruling
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Action
from tests.games import after, encoded, fair, nearly_won, share_code_of, wall, wasteful
from tests.mutations import mutations
from tests.web.player import HTMX, Player

MOVES = [
    "reveal",
    "flag",
    "chord",
    "gesture",
    "undo",
    "hint",
    "proof",
    "analyse",
    "odds",
    "toggle-odds",
    "cookie",
    "replay",
    "try",
    "resume",
    "take-back",
    "share",
    "new",
]
ROUTES = [f"{slot}{move}" for slot in ("/", "/daily/") for move in [*MOVES, "board.mine"]]
ROUTES += ["/shared", "/import", "/forget", "/hide-odds"]
ROUTES += ["/review", "/review/comment", "/review/analyse", "/load", "/analysis", "/analysis/play"]
ROUTES += ["/study"]
FIELDS = "cell marks preset width height mines grid wrap date practice step time signature revision"
FIELDS += " saved reviewed earlier rehearsed code mode odds gesture keep_odds auto_flag"
FIELDS += " rehearsed_day unfinished_day page gentle notes clicks proof link position rank fewest"
GAMES = [
    Game.new(wall().setup).play(Action.FLAG, 3),
    replace(after(wall(), Action.CYCLE, 15, 20, 20), day=date(2027, 1, 1)),
    after(wall(), Action.REVEAL, 16, 15),
    nearly_won().play(Action.REVEAL, 24),
    Game.practice_on(wall().layout).play(Action.REVEAL, 15),
    fair(wall()).with_ruling(Ruling.SPARED).play(Action.REVEAL, 16),
]


def post(player, route, **fields):
    response = player.client.post(route, data=fields, headers=HTMX)
    assert response.status_code in (200, 400, 409)
    return response.status_code == 200


def play_on(player):
    """What was accepted must then be playable."""
    for route in "/hint", "/odds", "/reveal", "/undo", "/share", "/replay":
        post(player, route, cell=16)
    assert "could not be read" not in player.page().message


@pytest.mark.slow
@given(
    mutations([urlsafe_b64decode(encoded(game) + "==") for game in GAMES]), st.sampled_from(ROUTES)
)
def test_fuzz_saved_games(data, route):
    player = Player()
    text = packing.to_text(data)
    if post(player, route, saved=text, reviewed=text, earlier=text, cell=16, step=0):
        play_on(player)


@pytest.mark.slow
@given(mutations([b"\x05\x05\x04\0\0\0\0\0\x09\0\x80\x0a\0"]), st.text(max_size=30))
def test_fuzz_share_codes(body, text):
    player = Player()
    assert player.client.get("/", query_string={"board": text}).status_code == 400
    if post(player, "/shared", code=share_code_of(body)):
        play_on(player)


@pytest.mark.slow
@given(
    mutations([write(wall().layout) for write in (board_files.write_mbf, board_files.write_mine)])
)
def test_fuzz_board_files(data):
    player = Player()
    for route in "/import", "/load":
        if post(player, route, board=(BytesIO(data), "board")):
            play_on(player)


TEXTS = [
    b"5x5x3\n00000\n00000\n12121\nHHHHH\nHHHHH",
    b"hex wrap 5x6\n1HHHH\nHHFHH\nH2HHH\nHHHHH\nHH0HH\nHHHHH",
    b"4 mines\n1 ? ? ? ?\n. 2 * ? ?\n? ? ? ? ?\n? ? ? ? ?\n? ? ? ? 1",
    b"https://llamasweeper.com/#/game/board-editor?b=55&m=000l0",
    f"/review#{review_link.fragment(Recording(wasteful()))}".encode(),
]


@pytest.mark.slow
@given(mutations(TEXTS), st.integers(0, 24))
def test_fuzz_pasted_text(data, cell):
    player, text = Player(), data.decode(errors="replace")
    post(player, "/load", code=text)
    post(player, "/analysis", position=text, cell=cell)
    post(player, "/analysis", position=text, rank="on")
    if post(player, "/analysis/play", position=text):
        play_on(player)


FOLDED = after(wall(), Action.REVEAL, 16, 18, 15)


@pytest.mark.slow
@given(
    mutations([FOLDED.moves.split(2)[0].packed]),
    st.binary(max_size=6),
    st.sampled_from(["/review", "/review/comment", "/try"]),
)
def test_fuzz_recording_notes(moves, marks, route):
    player = Player()
    notes = f"m0.{packing.to_text(moves)} i20.3" + f" b.{packing.to_text(marks)}" * bool(marks)
    if post(player, route, reviewed=encoded(FOLDED.fold(2)), notes=notes, step=0):
        play_on(player)


words = st.sampled_from(
    ["on", "blank", "custom", "daily", "hex", "flag", "0001-01-01", "open 16", "4294967295", "٣"]
)
values = st.one_of(words, st.integers(-2, 60).map(str), st.text(max_size=12))


@given(
    st.sampled_from(ROUTES),
    st.dictionaries(st.sampled_from(FIELDS.split()), values, max_size=5),
    st.booleans(),
)
def test_fuzz_form_fields(route, fields, plain):
    player = Player().hold(wall())
    response = player.client.post(route, data={"cell": 16} | fields, headers={} if plain else HTMX)
    assert response.status_code in (200, 303, 400, 409)
    if response.status_code >= 400:
        assert player.game() == wall()


@pytest.mark.parametrize(
    ("route", "form"),
    [
        (
            "/new",
            {"preset": "custom", "width": 9, "height": 9, "mines": 9, "grid": "hex", "wrap": "on"},
        ),
        ("/new", {"preset": "daily", "date": "2024-02-29"}),
        ("/flag", {"cell": 16, "marks": "on", "time": 5, "keep_odds": "on"}),
        ("/try", {"reviewed": encoded(GAMES[2]), "step": 1}),
        ("/review", {"reviewed": encoded(GAMES[2]), "notes": "i5.0", "clicks": 9}),
        ("/review/comment", {"reviewed": encoded(GAMES[2]), "step": 1, "proof": "on"}),
        ("/take-back", {"earlier": encoded(wall()), "rehearsed": "on"}),
    ],
    ids=["custom", "daily", "flag", "try", "review", "comment", "take back"],
)
def test_one_bad_field_in_a_good_form_is_refused(route, form):
    """Random fields seldom make a form good enough for its last field to be read."""
    player = Player().hold(wall())
    for name in form:
        too_large = "9" * (17 if name == "time" else 10)  # a clock only stops at its limit
        for value in "x", "-1", "٣", too_large, "2026-02-30":
            player.post(route, 400, **form | {name: value})
    assert player.game() == wall()
    player.post(route, **form)


CELLS = st.integers(0, 2**25 - 1)


@pytest.mark.slow
@given(
    planes=st.tuples(CELLS, CELLS, CELLS, CELLS),
    kind=st.sampled_from([Kind.BOOK, Kind.DRILL, Kind.MISTAKE, Kind.PUZZLE, Kind.RUSH]),
    topic=st.sampled_from([Pattern.CHAIN, *Question]),
    event=st.sampled_from(Event),
    cell=st.integers(0, 26),
    gesture=st.sampled_from(["open", "flag", "chord"]),
)
def test_fuzz_exercises(planes, kind, topic, event, cell, gesture):
    """The checksum is true, but the flags and the goal need not be provable."""
    mines, opened, flags, goal = planes
    puzzle = Puzzle(Layout(wall().setup.grid, mines), opened & ~mines, flags & mines, goal)
    saved = saved_exercise.encode(Exercise(kind, topic, puzzle, puzzle, event, cell))
    player = Player()
    for route in "proof", "hint", "gesture":
        post(player, f"/learn/{route}", saved=saved, gesture=f"{gesture} {cell}")
    post(
        player, "/learn/my-mistakes", puzzle=puzzle_code.encode(puzzle), pattern="chain", seen=cell
    )
    for route in "puzzles", "rush":
        post(player, f"/learn/{route}", puzzle=puzzle_code.encode(puzzle))
    post(player, "/learn/rush", round=f"0~0~3~0~0~0~{puzzle_code.encode(puzzle)}")
