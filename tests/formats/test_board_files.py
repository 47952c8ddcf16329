import pytest

from minesweeper.formats import board_files
from minesweeper.rules.errors import InvalidInputError
from tests.boards import draw_layout

LAYOUT = draw_layout("*..... ...... ...*.. ...... .....*")
MBF = bytes([6, 5, 0, 3, 0, 0, 3, 2, 5, 4])
MINE = "6x5x3\nMHHHHH\nHHHHHH\nHHHMHH\nHHHHHH\nHHHHHM\n"


def test_both_formats_are_written_and_read():
    assert board_files.write_mbf(LAYOUT) == MBF
    assert board_files.write_mine(LAYOUT) == MINE.encode()
    assert board_files.read(MBF) == board_files.read(MINE.encode()) == LAYOUT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        MINE.replace("\n", "\r\n"),
        MINE.replace("\n", "\r"),
        MINE.lower(),
        MINE.strip() + "\x1a",
        " ".join(MINE).replace("\n", "\t\n\n"),
        "Léa’s 6x5x3 board\n" + MINE + "Saved on Tuesday",
        "6 X 5 X 3\nF10000\n111110\n001?10\nHHHHHH\nHHHHHM",
    ],
)
def test_a_mine_file_reads_the_same_however_it_was_saved(text, encoding):
    assert board_files.read(text.encode(encoding)) == LAYOUT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        "09 0A 00 01 08 09",
        "090a00010809",
        " 09 0A\r\n00\t01 08 09 \r\n",
        "090A 0001 0809",
        "0x09,0x0A, 0x00,0x01,0x08,0x09",
    ],
)
def test_hexadecimal_text_reads_as_the_bytes_that_it_spells(text, encoding):
    layout = board_files.read(text.encode(encoding))
    assert (layout.grid.width, layout.grid.height, layout.mines) == (9, 10, 1 << 89)


def test_a_binary_file_whose_bytes_are_all_digits_and_spaces_is_still_binary():
    places = [(column, row) for column in b"01" for row in b"\t\n\v\f\r"]
    data = bytes([50, 32, 0, len(places), *(part for place in places for part in place)])
    assert board_files.read(data).mines == sum(1 << (row * 50 + column) for column, row in places)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (MBF[:3], "cut short"),
        (MBF[:-1], "cut short: it has 2 of its 3 mines"),
        (MBF + b"\0\0", "goes on"),
        (MBF[:-2] + bytes([3, 2]), "column 4, row 3 is repeated"),
        (MBF[:-2] + bytes([6, 0]), "outside"),
        (MBF[:-2] + bytes([0, 5]), "outside"),
        (bytes([51, 5, 0, 1, 0, 0]), "51 × 5"),
        (MINE[:-8].encode(), "cut short: it has 4 of its 5 rows"),
        (MINE[:-3].encode(), "Row 5 is cut short"),
        (MINE.replace("H", "M", 1).encode(), "too many mines"),
        (MINE.replace("H", "Z", 1).encode(), "'Z'"),
        ((MINE + "HHHHHH").encode(), "more rows"),
        (b"60x50x3\n", "60 × 50"),
        pytest.param(bytes([100, 100, 11, 184]) + bytes(6000), "100 × 100", id="huge"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a board"),
        (b"30x", "cut short"),
        (b"09 09 00 01 08 0", "each byte needs two digits"),
        (b"09 09 00 02 08 08", "it has 1 of its 2 mines"),
        (b"Dear diary", "not a board"),
        (f"盤面\n{MINE}".encode("utf-16-le"), "save it as UTF-8"),
        ("\N{BYTE ORDER MARK}Dear diary".encode("utf-16-be"), "not a board"),
        ("Dear diary".encode("utf-16"), "not a board"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InvalidInputError, match=cause):
        board_files.read(data)


@pytest.mark.parametrize("write", [board_files.write_mbf, board_files.write_mine])
@pytest.mark.parametrize(("kind", "shape"), [("hex", (True, False)), ("wrap", (False, True))])
def test_other_grids_cannot_be_exported(write, kind, shape):
    with pytest.raises(InvalidInputError, match=kind):
        write(draw_layout("*.... ..... ..... ..... .....", *shape))
