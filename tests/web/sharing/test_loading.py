"""Loading a board from another program."""

from io import BytesIO

import pytest

from tests.games import wall

HEXADECIMAL = "09 09 00 01 08 08"


@pytest.mark.parametrize(
    "code", [HEXADECIMAL, HEXADECIMAL.replace(" ", ""), HEXADECIMAL.replace(" ", "\u00a0")]
)
def test_hexadecimal_text_can_be_pasted(player, code):
    player.post("/shared", code=code, ask="on")
    assert (player.game().layout.mines, player.game().practice) == (1 << 80, True)


def test_pasted_text_that_is_cut_short_is_refused_beside_its_field(player):
    answer = player.hold(wall()).post("/shared", 400, code=HEXADECIMAL[:-1])
    assert "two digits" in answer.find(id="code-error").text
    assert player.game() == wall()


@pytest.mark.parametrize("name", ["a.avf", "a.evf", "a.rmv", "A.MVF", "a.rawvf"])
def test_a_recording_is_named_as_one(player, name):
    answer = player.hold(wall()).post("/import", 400, board=(BytesIO(b"\x34\x01\x02" * 90), name))
    assert "another program’s replay" in answer.message
    assert player.game() == wall()


@pytest.mark.parametrize("name", ["board.txt", "board.abf", "board.avf"])
def test_a_board_loads_whatever_its_name_and_the_picker_hides_none(player, name):
    player.post("/import", board=(BytesIO(HEXADECIMAL.encode()), name))
    assert player.game().layout.mines == 1 << 80
    assert not player.page("/load").find(id="board-file").has_attr("accept")
