"""Controls that the markup declares, and forms that come back refused."""

from io import BytesIO

import pytest
from flask import url_for

from minesweeper.rules.moves import Action
from tests.games import wall
from tests.web.player import HTMX, parse, shared_app

TYPED = {"width": "20", "height": '"><b>tall', "mines": "30"}


def test_each_plain_form_and_button_declares_the_same_post_for_htmx(player):
    page = player.page()
    forms = "form[method=post]:not(#moves, .without-script)"
    controls = page.select(f"{forms}, button[formaction]:not([data-cell])")
    assert len(controls) == 12
    for control in controls:
        assert control["hx-post"] == (control.get("action") or control["formaction"])


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["htmx", "plain"])
@pytest.mark.parametrize(
    ("path", "typed", "field", "cause"),
    [
        ("/new", TYPED, "height", "The height must be"),
        ("/new", TYPED | {"height": "5", "mines": "100"}, "mines", "from 1 to 99"),
    ],
)
def test_a_refused_form_comes_back_as_typed_with_its_error(
    player, headers, path, typed, field, cause
):
    page = parse(player.client.post(path, data=typed | {"preset": "custom"}, headers=headers), 400)
    assert {name: page.select_one(f"[id][name={name}]")["value"] for name in typed} == typed
    (refused,) = page.select("[aria-invalid=true]")
    assert refused["name"] == field
    assert cause in refused.parent.find_next_sibling(id=refused["aria-describedby"]).get_text()
    assert not refused.find_parent(popover=True)
    assert not refused.find_parent("dialog", open=False)


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["htmx", "plain"])
def test_refused_text_comes_back_as_typed_with_its_error(player, headers):
    typed = "</textarea><i>AQID"
    page = parse(player.client.post("/load", data={"code": typed}, headers=headers), 400)
    refused = page.select_one("#code[aria-invalid=true]")
    assert refused.get_text().strip() == typed
    assert "not a board" in page.find(id=refused["aria-describedby"]).get_text()


def test_a_refused_size_keeps_the_options_that_were_ticked(player):
    page = parse(player.client.post("/new", data=TYPED | {"preset": "custom", "wrap": "on"}), 400)
    assert [box["name"] for box in page.select("#custom [checked]")] == ["wrap"]


def test_a_refused_file_has_its_error_beside_the_file_picker(player):
    answer = player.post("/import", 400, board=(BytesIO(b"6x5x1\nMHHHHH"), "short.mine"))
    assert "cut short" in answer.find(id=answer.find(id="board-file")["aria-describedby"]).text


def test_a_bad_link_opens_no_form(player):
    assert not player.page("/?board=AQID", 400).select("dialog[open], [aria-invalid]")


@pytest.mark.parametrize(
    ("query", "density", "limits"),
    [
        ("width=10&height=5&mines=10", "Density 20.0 %", ["1 to 49"]),
        ("width=10&height=5&mines=", "Density unknown", ["1 to 49"]),
        ("width=10&height=5&mines=50", "Density unknown", ["1 to 49"]),
        ("width=1&height=5&mines=10", "Density unknown", []),
        (
            "width=10&height=5&mines=6&grid=hex&wrap=on",
            "Density 10.0 %. To wrap, it grows to 6 rows.",
            ["1 to 59"],
        ),
    ],
)
def test_a_half_typed_size_has_a_preview(player, query, density, limits):
    assert list(player.page(f"/density?{query}").stripped_strings) == [density, *limits]


def test_one_gesture_reveals_a_covered_cell_and_chords_a_number(player):
    player.hold(wall().play(Action.FLAG, 15))
    assert player.post("/gesture", gesture="open 18").cells() == {18: "open"}
    assert player.post("/gesture", gesture="open 10").cells() == {16: "open"}


@pytest.mark.parametrize(
    ("gesture", "field"),
    [("", "gesture"), ("undo 3", "gesture"), ("open", "cell"), ("flag 25", "cell")],
)
def test_a_bad_gesture_is_named(player, gesture, field):
    assert f"field {field}" in player.hold(wall()).post("/gesture", 400, gesture=gesture).message


@pytest.mark.parametrize(
    "route", ["reveal", "gesture", "undo", "hint", "toggle-odds", "proof", "replay"]
)
def test_no_move_is_played_for_a_stale_page(player, route):
    fields = {"cell": 16, "gesture": "open 16", "revision": "other.1"}
    assert "another tab" in player.hold(wall()).post(f"/{route}", **fields).message
    assert player.game() == wall()


def test_url_for_gives_a_static_file_its_fingerprint(player):
    with shared_app().test_request_context():
        url = url_for("static", filename="css/base.css")
    assert url == f"/static/{player.page().html['data-version']}/css/base.css"
    assert player.client.get(url).mimetype == "text/css"


def test_the_preview_sketches_the_grid_and_a_dot_for_each_mine(player):
    sketch = player.page("/density?width=7&height=9&mines=11&grid=hex&wrap=on").find("svg")
    assert sketch["data-grid"] == "hex"
    assert 1 + len(sketch.select("use")) == 10  # it has grown a row in order to wrap
    assert sketch.select_one(".mines")["d"].count("M") == 11
    assert sketch.select(".seam")
    assert not player.page("/density?width=7&height=9&mines=11").select(".seam")
    assert not player.page("/density?width=x").select("svg")
