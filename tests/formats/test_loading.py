"""Whatever is pasted or dropped is known for what it is."""

from urllib.parse import quote_plus

import pytest

from minesweeper.formats import diagram_code, loading, mine_text, review_link, share_code
from minesweeper.formats.recording import Recording
from minesweeper.rules.diagram import Diagram
from minesweeper.rules.errors import InvalidInputError
from minesweeper.rules.grid import Grid
from tests import videos
from tests.frozen import SAMPLES
from tests.games import wall, wasteful

ROWS = ["001HH", "001FH", "0012H", "1101H", "H101H"]
MINE = "\n".join(["5x5x4", *ROWS, ""])
POSITION = mine_text.read_diagram(MINE)
UNCOUNTED = Diagram(POSITION.grid, None, POSITION.digits, POSITION.flags)


def read(text):
    return loading.read(text.encode())


def grid(signs="0HF", between="", line="{}"):
    table = dict(zip("0HF", signs, strict=True))
    return "\n".join(line.format(between.join(table.get(c, c) for c in row)) for row in ROWS)


@pytest.mark.parametrize(
    "text",
    [
        grid(),
        grid("0?f", " "),
        grid("0.*"),
        grid(".#!"),
        grid("-x*", ", ", "[{}],"),
        grid(" ?F"),
        grid("0?F", "\t").replace("\n", "\r\n"),
        grid("_■⚑", "|", "|{}|").replace("\n", "\n+-+-+-+-+-+\n"),
        grid(["0\ufe0f\u20e3", "⬛", "🚩"]),
        grid("０？Ｆ"),  # noqa: RUF001
        f"What now?\n```\n{grid('0?F')}\n```\nThanks",
    ],
)
def test_a_plain_grid_is_a_position_whatever_its_signs(text):
    assert read(text) == UNCOUNTED


@pytest.mark.parametrize("caption", ["4 mines", "Mines: 4"])
def test_a_plain_grid_may_say_how_many_mines_it_has(caption):
    assert read(f"{caption}\n{grid()}") == POSITION


@pytest.mark.parametrize("rows", ["..... ..... ..... *.*.* .....", "00000 00000 12121 *2*2* 12121"])
def test_a_grid_that_shows_every_mine_is_a_board_to_play(rows):
    assert read(rows.replace(" ", "\n")).layout == wall().layout


@pytest.mark.parametrize(
    "title", ["https://minesweeper.online/game/1", "Annotated_position_1", "Width: 5"]
)
def test_a_title_does_not_change_what_a_mine_file_is(title):
    assert read(f"{title}\n{MINE}") == POSITION


def test_a_solved_grid_keeps_its_numbers_on_the_analysis_board():
    assert len(loading.read_position("00000\n00000\n12121\n*2*2*\n12121").digits) == 22


def test_a_mine_file_that_hides_some_mines_is_a_position():
    assert read(MINE) == POSITION
    assert mine_text.write(POSITION) == MINE


@pytest.mark.parametrize("mine_count", [None, 0, 7])
@pytest.mark.parametrize("shape", [(False, False), (True, False), (False, True), (True, True)])
def test_any_diagram_survives_its_text_and_its_code(shape, mine_count):
    drawn = Diagram(Grid(50, 40, *shape), mine_count, {0: 8, 1999: 0}, flags=0b110)
    assert loading.read_position(mine_text.write(drawn)) == drawn
    assert loading.read_position(diagram_code.encode(drawn)) == drawn


def test_the_frozen_links_open_whole():
    assert read((SAMPLES / "position-link-v1.txt").read_text()) == POSITION
    found = read((SAMPLES / "review-link-v1.txt").read_text())
    assert (found.game, found.clicks, found.player) == (wasteful(), 12, "Léa")


def test_our_own_links_are_read_as_people_paste_them():
    code, recorded = diagram_code.encode(POSITION), Recording(wasteful(), clicks=9)
    for link, expected in (
        (f"http://mines/analysis?position={code}", POSITION),
        (f"http://mines/analysis?position={quote_plus(MINE)}", POSITION),
        (f"http://mines/review?step=2#{review_link.fragment(recorded)}", recorded),
        (
            f"http://mines/?board={share_code.encode(wall())}",
            share_code.decode_pasted(share_code.encode(wall())),
        ),
    ):
        for pasted in link, f"Look: {link}.", f"{link[:45]}\n{link[45:]}":
            assert read(pasted) == expected


def test_a_link_that_is_cut_anywhere_is_refused():
    position = f"?position={diagram_code.encode(POSITION)}"
    for link in position, f"#{review_link.fragment(Recording(wasteful()))}":
        for end in range(12, len(link)):
            with pytest.raises(InvalidInputError, match="cut short"):
                read(link[:end])


@pytest.mark.parametrize(
    ("link", "size", "mines"),
    [
        ("https://llamasweeper.com/#/game/zini-explorer?b=55&m=000l0", (5, 5), wall().layout.mines),
        (
            "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?b=1&m=g" + "0" * 15 + "g",
            (9, 9),
            1 | 1 << 80,
        ),
        ("?b=3&m=" + "0" * 95 + "1", (30, 16), 1 << 479),
        ("?b=1005&m=1000000000", (10, 5), 1 << 4),
        ("?m=1000000000&b=510", (5, 10), 1 << 4),
    ],
)
def test_another_sites_link_that_holds_a_layout_is_played(link, size, mines):
    layout = read(link).layout
    assert ((layout.grid.width, layout.grid.height), layout.mines) == (size, mines)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_recording_can_be_pasted_as_text(line_end):
    layout = wall().layout
    lines = videos.rawvf(layout, videos.winning_clicks(layout)).decode().splitlines()
    assert read(line_end.join(lines)).game.over


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"https://minesweeper.online/game/4242424242", "minesweeper.online"),
        (b"https://llamasweeper.com/#/game/board-editor?b=2&m=000g", "LlamaSweeper"),
        (b"?b=55&m=0z0l0", "LlamaSweeper"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (grid().replace("0012H", "0012").encode(), "Row 3 is cut short"),
        (grid(between=" ").replace("1 2 H", "1 2").encode(), "Row 3 is cut short"),
        (grid().replace("2", "9").encode(), "'9'"),
        (f"0019H\n{grid()}".encode(), "Row 1 has '9'"),
        (b"121\nHHH\nHHH", "Add rows and columns"),
        (b"/review#game/2/AAAA/game", "newer version"),
        pytest.param(b"H" * 70_000, "too large to be a board", id="large"),
        pytest.param(b"*rmv" + bytes(2**21), "2 MB", id="oversize"),
    ],
)
def test_what_cannot_be_loaded_is_named(data, cause):
    with pytest.raises(InvalidInputError, match=cause):
        loading.read(data)
