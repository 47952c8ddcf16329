"""Loading what comes from another program."""

from io import BytesIO

import pytest

from tests import videos
from tests.games import wall
from tests.web.player import parse

HEXADECIMAL = "09 09 00 01 08 08"
POSITION = "5x5x3\n00000\n00000\n12121\nHHHHH\nHHHHH"


def recording(script="L0 R15 R15 L16", name="Ann"):
    layout = wall().layout
    return BytesIO(videos.evf(layout, videos.clicks(layout, script), name=name)), "game.evf"


@pytest.mark.parametrize("route", ["/load", "/shared"])
@pytest.mark.parametrize(
    "code", [HEXADECIMAL, HEXADECIMAL.replace(" ", ""), HEXADECIMAL.replace(" ", "\u00a0")]
)
def test_hexadecimal_text_can_be_pasted(player, route, code):
    player.post(route, code=code)
    assert (player.game().layout.mines, player.game().practice) == (1 << 80, True)


def test_pasted_text_that_is_cut_short_is_refused_beside_its_field(player):
    answer = player.hold(wall()).post("/load", 400, code=HEXADECIMAL[:-1])
    assert "two digits" in answer.find(id="code-error").text
    assert player.game() == wall()


@pytest.mark.parametrize("name", ["board.txt", "board.abf", "board.avf"])
def test_a_board_loads_whatever_its_name_and_the_picker_hides_none(player, name):
    player.post("/import", board=(BytesIO(HEXADECIMAL.encode()), name))
    assert player.game().layout.mines == 1 << 80
    assert not player.page("/load").find(id="board-file").has_attr("accept")


def test_a_position_goes_to_the_analysis_board_and_leaves_the_game_alone(player):
    player.hold(wall())
    for page in player.post("/load", code=POSITION), player.submit("/load", code=POSITION):
        assert page.cells("data-odds")[16] == "0"
    refused = player.post("/import", 400, board=(BytesIO(POSITION.encode()), "a.mine"))
    assert "a position" in refused.message
    assert player.game() == wall()


def test_a_recording_goes_to_the_review_with_its_figures_and_leaves_the_game_alone(player):
    review = player.hold(wall()).post("/load", board=recording()).find(id="review")
    figures = {"ms": 1500, "3bv": 8, "3bv-solved": 2, "clicks": 4, "step": 3, "steps": 3}
    assert {name: int(review[f"data-{name}"]) for name in figures} == figures
    assert review["data-result"] == "unfinished"
    assert player.game() == wall()


def test_the_name_in_a_recording_stays_text(player):
    headline = player.post("/load", board=recording(name="<img src=x>")).find(id="review-headline")
    assert headline.get_text().startswith("<img src=x> · ")


def test_without_scripts_a_recording_is_stepped_through_by_posts(player):
    page = parse(player.client.post("/load", data={"board": recording()}))
    form, back = page.find(id="review-posted"), page.select_one("button[data-by='-1']")
    fields = {field["name"]: field["value"] for field in [*form.select("input"), back]}
    earlier = parse(player.client.post(form["action"], data=fields))
    assert "Move 3 of 3" in earlier.find(id="review-caption").get_text()
    assert (page.cells()[16], earlier.cells()[16]) == ("open", "hidden")


def test_a_game_with_more_flags_than_mines_can_be_commented_on_and_tried(player):
    page = player.post("/load", board=recording("L0 R20 R21 R22 R23 R24 L16"))
    fields = {
        field["name"]: field["value"] for field in page.select("#review-controls [type=hidden]")
    }
    assert "A flag on a safe cell." in player.post("/review/comment", step=4, **fields).get_text()
    assert player.post("/try", step=5, **fields).status["flags"] == "5"
    assert "No flags are left" in player.post("/flag", cell=15).message
    assert player.post("/flag", cell=20).status["flags"] == "4"


def test_only_this_route_takes_a_large_file(player):
    def file(size):
        return BytesIO(recording()[0].getvalue().ljust(size, b"\0")), "game.evf"

    assert player.post("/load", board=file(2**21)).find(id="review")
    assert "2 MB" in player.post("/load", 400, board=file(2**21 + 1)).message
    assert "2 MB" in player.post("/load", 413, board=file(3 * 2**20)).message
    assert "64 kB" in player.post("/import", 413, board=file(70_000)).message


def test_a_kind_of_recording_that_is_not_read_is_refused_by_name(player):
    assert ".mvf" in player.post("/load", 400, board=(BytesIO(b"\x11M" * 90), "A.MVF")).message
