import json
from contextlib import suppress
from pathlib import Path
from struct import pack
from time import process_time
from types import SimpleNamespace

import pytest

from minesweeper.formats import loading
from minesweeper.formats.recording import LONGEST_NAME
from minesweeper.formats.videos import evf as evf_reader
from minesweeper.formats.videos import rmv as rmv_reader
from minesweeper.formats.videos.video import Event, Mouse
from minesweeper.rules.cells import cells_of
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.game import Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from tests.formats.videos.samples import FORMATS, LAYOUT, assert_survives, played, read
from tests.videos import WRITERS, avf, clicks, evf, rawvf, rmv, winning_clicks

REAL = Path(__file__).parents[4] / "shared/replays"
WIN = clicks(LAYOUT, "R29 L7 R0 R7 D7")
EXPERT = Layout(Grid(30, 16), cells_of(range(3, 399, 4)))

every_format = pytest.mark.parametrize(("kind", "options"), FORMATS)


@every_format
def test_every_format_gives_the_same_game(kind, options):
    recorded = read(WRITERS[kind](LAYOUT, WIN, **options), kind)
    game = recorded.game
    assert (game.layout, game.status, game.elapsed_ms) == (LAYOUT, Status.WON, 1500)
    assert (recorded.clicks, recorded.player) == (5, "Ann")
    assert recorded.id == read(evf(LAYOUT, WIN), ".evf").id != played("L4 L24").id


@every_format
@pytest.mark.parametrize("start", [17, 1999])
def test_the_first_click_may_be_far_to_the_right_of_the_largest_board(kind, options, start):
    layout = Layout(Grid(50, 40), cells_of(range(0, 2000, 2)))
    assert played(f"L{start}", kind, layout, **options).game.start == start


@every_format
def test_a_game_may_last_for_hours(kind, options):
    assert played("L4 L24", kind, every_ms=7_200_010, **options).game.elapsed_ms == 7_200_010


@pytest.mark.parametrize("shape", [(8, 8, 10), (16, 16, 40), (30, 16, 99)])
def test_an_avf_level_stands_for_its_size_and_mine_count(shape):
    layout = Layout(Grid(*shape[:2]), cells_of(range(shape[2])))
    assert read(avf(layout, winning_clicks(layout)), ".avf").game.layout == layout


def test_an_avf_may_begin_with_movement_after_padding_that_looks_like_an_event():
    data = avf(LAYOUT, clicks(LAYOUT, "mv4 L4")).replace(b"\x08\x0b\x0c", b"\x08\x05\x03")
    assert read(data, ".avf").game.start == 4


def test_an_avf_has_the_time_that_it_states():
    assert played("L4 R0", ".avf", time_ms=2340).game.elapsed_ms == 2340


def test_an_avf_that_began_before_its_clock_is_timed_from_the_first_release():
    events = [event._replace(ms=event.ms + 300) for event in clicks(LAYOUT, "L4 L24 mv0")]
    assert read(avf(LAYOUT, events, time_ms=1100), ".avf").game.elapsed_ms == 1000


def test_an_rmv_has_small_moves_and_other_entries_among_its_events():
    more = bytes([9, 1, 1, 28, 5, 0x7F, 0, 1, 2, 3, 4, 27, 1, 1, 28, 6, 0x81])
    data = rmv(LAYOUT, clicks(LAYOUT, "L7"))
    events = rmv_reader.read(data[:-4] + more + data[-4:]).events
    assert events[-2:] == [Event(5, Mouse.MOVE, 31, 23), Event(11, Mouse.MOVE, 23, 24)]


def test_an_rmv_of_version_1_needs_no_result():
    data = rmv(LAYOUT, WIN, version=1)
    short = data[:10] + pack(">H", 3) + data[12:28] + b"\n#\n" + data[28 + data[11] :]
    assert read(short, ".rmv") == read(data, ".rmv")


def test_an_old_rmv_has_its_name_in_a_western_code_page():
    data = rmv(LAYOUT, WIN, name="Jorg#:", version=1).replace(b"Jorg", b"J\xf6rg")
    assert read(data.replace(b"\0\0\0\3\1", b"\0\0\0\3\0"), ".rmv").player == "Jörg#:"


def test_an_evf_of_version_4_has_states_and_metrics_among_its_events():
    more = bytes([82, 1, 100, 2, *b"xxyy", 200, 3, *b"ii12345678", 201, 4, *b"iitext\0"])
    data = evf(LAYOUT, clicks(LAYOUT, "L7"), version=4)
    events = evf_reader.read(data[:-3] + more + pack(">BBhh", 1, 5, -1, 2) + data[-3:]).events
    assert events[2:] == [Event(15, Mouse.MOVE, 23, 26)]


def test_a_transcoded_evf_has_two_more_texts_before_the_name():
    data = evf(LAYOUT, WIN, version=4).replace(b"Sweeper\0", b"Sweeper\0Converter\0gbk\0")
    assert read(b"\4\x08" + data[2:], ".evf").player == "Ann"


def test_a_rawvf_may_have_commas_bare_places_and_lines_about_the_board():
    data = rawvf(LAYOUT, WIN)
    loose = data.replace(b".", b",").replace(b" 2 2 (", b" (") + b"1,5 number1 2 2\rwon"
    assert read(loose, ".rawvf") == read(data, ".rawvf")


@pytest.mark.parametrize(
    ("kind", "option"), [(".rmv", "cell_px"), (".evf", "cell_px"), (".rawvf", "SquareSize")]
)
def test_cells_have_the_size_that_the_file_states(kind, option):
    data = WRITERS[kind](LAYOUT, clicks(LAYOUT, "R29 L14", cell_px=24), **{option: 24})
    assert read(data, kind).game.position == (cells_of([14]), cells_of([29]), 0)


@pytest.mark.parametrize(
    ("kind", "option"),
    [(".avf", "question_marks"), (".rmv", "question_marks"), (".rawvf", "Marks")],
)
def test_question_marks_follow_the_setting_in_the_file(kind, option):
    on = {option: "On" if kind == ".rawvf" else True}
    assert played("L7 R0 R0", kind, **on).game.position.questions == 1
    assert played("L7 R0 R0", kind).game.position.questions == 0


@every_format
@pytest.mark.parametrize("name", ["", "<b>A&B</b> #1: {{ 7 }}", "某玩家", "Léa"])
def test_a_name_stays_the_text_that_it_is(kind, options, name):
    assert played("L7", kind, name=name, **options).player == name


def test_a_name_is_one_short_line():
    assert played("L7", name=" A\n\tB" + "c" * 500).player == "A B".ljust(LONGEST_NAME, "c")


@pytest.mark.parametrize("kind", [".avf", ".rmv", ".rawvf"])
@pytest.mark.parametrize("name", ["", "game.evf", "game.mvf"])
def test_the_content_says_what_a_renamed_file_is(kind, name):
    assert loading.read(WRITERS[kind](LAYOUT, WIN), name).game.status is Status.WON


@pytest.mark.parametrize("name", ["game.mvf", "GAME.MVF"])
def test_an_mvf_is_refused_by_name(name):
    with pytest.raises(InvalidInputError, match=r"A \.mvf file cannot be opened"):
        loading.read(b"\x11\x4d\x00\x01", name)


@pytest.mark.parametrize(("kind", "options"), [each for each in FORMATS if each[0] != ".rawvf"])
def test_every_cut_is_refused_as_one_unless_it_spares_the_whole_game(kind, options):
    data = WRITERS[kind](LAYOUT, WIN, **options)
    trailer = {".avf": len(data) - data.find(b"\rcs=")}.get(kind, 0)
    end = len(data) - trailer - 2 * (options.get("version") == 4)
    for length in range(1, end):
        with pytest.raises(InvalidInputError, match=f"{kind} recording is cut short"):
            read(data[:length], kind)
    for length in range(end, len(data)):
        assert read(data[:length], kind).game == read(data, kind).game


def test_every_cut_of_a_rawvf_is_refused_if_it_loses_seconds_of_the_stated_time():
    data = rawvf(LAYOUT, clicks(LAYOUT, "L7 R0 R7 D7", every_ms=3000), Time="9.00")
    for length in range(1, data.find(b"9.000 lc")):
        with pytest.raises(InvalidInputError, match=r"cut short|damaged"):
            read(data[:length], ".rawvf")


@pytest.mark.parametrize(
    ("kind", "old", "new", "cause"),
    [
        (".avf", b"\0\6\5\4", b"\0\7\5\4", "damaged"),  # a level
        (".avf", b"\3\4\5\6", b"\3\4\3\4", "damaged"),  # a mine twice
        (".avf", b"\3\4\5\6", b"\3\7\5\6", "damaged"),  # a mine beside the board
        (".avf", b"\x11\0\1", b"\x12\0\1", "damaged"),  # an event
        (".rmv", b"*rmv\0\2", b"*rmv\0\3", "newer version"),
        (".rmv", b"\x11\0\5\xdc", b"\x08\0\5\xdc", "damaged"),  # an event
        (".evf", b"\3\0\0\5\6", b"\5\0\0\5\6", "newer version"),
        (".evf", b"\5\6\0\3\x10", b"\5\6\0\4\x10", "damaged"),  # the mine count
        (".evf", b"\5\6\0\3\x10", b"\5\6\0\3\0", "damaged"),  # the size of a cell
        (".rawvf", b"Mines: 3", b"Mines: three", "damaged"),
        (".rawvf", b"1.500", b"9999999", "damaged"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(kind, old, new, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(WRITERS[kind](LAYOUT, WIN).replace(old, new), kind)


@every_format
@pytest.mark.parametrize(("width", "height"), [(51, 40), (50, 41)])
def test_a_board_that_is_too_large_is_refused_with_its_size(kind, options, width, height):
    grid = SimpleNamespace(width=width, height=height, size=width * height, cells=0)
    layout = SimpleNamespace(grid=grid, mines=1, three_bv=lambda _cells: 1)
    with pytest.raises(InvalidInputError, match=f"this one is {width} × {height}"):
        played("L7", kind, layout, **options)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {"mode": mode}) for kind in (".rmv", ".evf") for mode in (2, 11)),
        (".rawvf", {"Mode": "Cheat"}),
        (".rawvf", {"SuperClick": "On"}),
    ],
)
def test_a_variant_with_other_rules_is_refused(kind, options):
    with pytest.raises(InvalidInputError, match="other rules"):
        played("L7", kind, **options)


@pytest.mark.parametrize(("kind", "mode"), [(".rmv", 1), (".rmv", 3), (".evf", 5), (".evf", 10)])
def test_a_variant_that_only_deals_differently_is_read(kind, mode):
    assert played("L7", kind, mode=mode).game.start == 7


def test_a_file_is_read_up_to_the_limit_and_refused_beyond_it():
    data = avf(LAYOUT, WIN).ljust(loading.MAX_FILE_BYTES)
    assert read(data, ".avf").game.status is Status.WON
    with pytest.raises(InvalidInputError, match="limit is 2 MB"):
        read(data + b" ", ".avf")


@pytest.mark.parametrize("kind", WRITERS)
def test_expert_is_read_in_under_a_second(kind):
    events = winning_clicks(EXPERT)
    moving = [
        step for event in events for step in [event._replace(mouse=Mouse.MOVE)] * 30 + [event]
    ]
    data = WRITERS[kind](EXPERT, moving)
    began = process_time()
    assert read(data, kind).game.status is Status.WON
    assert process_time() - began < 1


@pytest.mark.parametrize(
    ("head", "filler"),
    [(avf(LAYOUT, WIN).partition(b"\rcs=")[0], b"Skin:"), (avf(LAYOUT, WIN)[:20], b"[0|B")],
    ids=["name", "summary"],
)
def test_a_search_through_a_repetitive_avf_is_quick(head, filler):
    began = process_time()
    with suppress(InvalidInputError):
        read(head + filler * 20_000 + b"1" * 1_900_000, ".avf")
    assert process_time() - began < 1


@pytest.mark.skipif(not REAL.is_dir(), reason="the real recordings are not in the repository")
def test_real_files_have_the_figures_of_ms_toollib():
    for name, expected in json.loads((REAL / "expected.json").read_text()).items():
        recorded = loading.read((REAL / name).read_bytes(), name)
        game = recorded.game
        assert_survives(recorded)
        if "won" in expected:
            assert (game.status is Status.WON) == expected["won"], name
            assert game.elapsed_ms == expected["time_ms"], name
            assert game.layout.three_bv(game.position.opened) == expected["bbbv_solved"], name
            assert recorded.clicks == sum(expected[key] for key in ("left", "right", "double")), (
                name
            )
