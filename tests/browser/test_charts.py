"""The charts of Statistics: reading a win's values, and labels that are whole."""

from datetime import timedelta
from itertools import combinations

import pytest
from playwright.sync_api import expect

from minesweeper.translations import languages
from tests.browser.looks import set_text_size
from tests.browser.phones import Fingers
from tests.browser.tab import LAPTOP, PHONE
from tests.clock import NOON

# A canvas keeps no text, so each one is made to list what was written on it, in its own pixels.
LIST_LABELS = """() => {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, clearRect } = prototype;
  prototype.clearRect = function (...area) {
    this.canvas.labels = [];
    clearRect.apply(this, area);
  };
  prototype.fillText = function (text, x, y) {
    const [ink, scale] = [this.measureText(text), this.getTransform().a];
    const [left, right] = [x - ink.actualBoundingBoxLeft, x + ink.actualBoundingBoxRight];
    const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
    const box = [left, top, right, bottom].map((edge) => edge * scale);
    this.canvas.labels.push({ text, box, size: parseFloat(this.font) * scale });
    fillText.call(this, text, x, y);
  };
}"""
ALL_LABELLED_AT = """(size) => {
  const all = [...document.querySelectorAll("#charts canvas")];
  return all.length === 3 && all.every(({ labels }) => labels?.[0]?.size === size);
}"""


def wins(last, gap, *seconds):
    moments = [last - gap * back for back in reversed(range(len(seconds)))]
    return [
        [str(at), int(at.timestamp() * 1000), "expert", "won", 1000 * s, 150, 200, "mouse", ""]
        for at, s in zip(moments, seconds, strict=True)
    ]


def reading(days_ago, seconds, median):
    date = NOON - timedelta(days_ago)
    return [f"{date:%d/%m/%Y, %H:%M}", f"{seconds}.00 s", f"Median {median}.00 s"]


HISTORY = wins(NOON, timedelta(1), 120, 100, 50, 90, 80)
FIRST, MIDDLE, FOURTH, LAST = (
    reading(4, 120, 120),
    reading(2, 50, 100),
    reading(1, 90, 95),
    reading(0, 80, 90),
)


@pytest.fixture
def charts(open_tab):
    def charts(history=HISTORY, **options):
        tab = open_tab(**{"locale": "en-GB", "timezone_id": "UTC"} | options)
        tab.page.evaluate(LIST_LABELS)
        tab.store("history", history)
        tab.visit("statistics")
        tab.page.wait_for_function(ALL_LABELLED_AT, arg=12)
        expect(tab["#charts .u-over"].first).to_have_css("position", "absolute")
        tab["[data-chart=time]"].evaluate("(chart) => chart.scrollIntoView({ block: 'center' })")
        return tab

    return charts


def point_at(tab, share):
    box = tab["[data-chart=time] .u-over"].bounding_box()
    return box["x"] + share * box["width"], box["y"] + box["height"] / 2


def expect_reading(tab, parts):
    expect(tab["[data-chart=time] .readout > *"]).to_have_text(parts)
    slider = tab.page.get_by_role("slider", name="Time")
    expect(slider).to_have_attribute("aria-valuetext", ", ".join(parts))


def test_a_chart_gives_the_values_of_the_win_under_the_mouse_and_nothing_moves(charts):
    tab = charts()
    place = tab["[data-chart=time] canvas"].bounding_box()
    tab.page.mouse.move(*point_at(tab, 0.45))
    expect_reading(tab, MIDDLE)
    cursor = tab["[data-chart=time] .u-cursor-x"].bounding_box()
    assert cursor["x"] == pytest.approx(point_at(tab, 0.5)[0], abs=1)
    assert tab["[data-chart=time] canvas"].bounding_box() == place
    tab.page.mouse.move(0, 0)
    expect_reading(tab, LAST)


def test_keys_step_through_a_charts_wins(charts):
    tab = charts()
    tab["#focus"].click()
    tab.keys("Tab")
    expect(tab["[data-chart=time]"]).to_have_css("outline-style", "solid")
    for key, parts in ("ArrowLeft", FOURTH), ("Home", FIRST), ("End", LAST):
        tab.keys(key)
        expect_reading(tab, parts)
    tab.page.mouse.move(*point_at(tab, 0.5))
    tab.keys("Home")
    tab.page.mouse.move(0, 0)
    expect_reading(tab, FIRST)


def test_a_finger_reads_a_chart_sideways_and_scrolls_the_page_upwards(charts):
    tab = charts(**PHONE)
    tab.page.touchscreen.tap(*point_at(tab, 0.5))
    expect_reading(tab, MIDDLE)
    fingers = Fingers(tab)
    fingers.stroke(*([point_at(tab, share)] for share in (0.9, 0.6, 0.3, 0.05)))
    expect_reading(tab, FIRST)
    before, (x, y) = tab.page.evaluate("scrollY"), point_at(tab, 0.5)
    fingers.stroke(*([(x, y - rise)] for rise in (0, 40, 80, 120)))
    tab.page.wait_for_function("(before) => scrollY > before", arg=before)


def overlap(one, other):
    return all(one[edge] < other[edge + 2] and other[edge] < one[edge + 2] for edge in (0, 1))


def assert_labels_are_whole(canvas):
    width, height, labels = canvas.evaluate("(it) => [it.width, it.height, it.labels]")
    for label in labels:
        left, top, right, bottom = label["box"]
        assert 0 <= left < right <= width, label
        assert 0 <= top < bottom <= height, label
    for one, other in combinations(labels, 2):
        assert not overlap(one["box"], other["box"])
    assert any(label["box"][1] > height - 2 * label["size"] for label in labels), "no date"


@pytest.mark.slow
@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("tag", languages.tags())
def test_no_label_is_cut_or_runs_into_another(charts, tag, device):
    # The last win is just after a month's first midnight, which puts a tick at the very edge.
    history = wins(NOON.replace(day=1, hour=1), timedelta(20), 12_000, 9000, 11_000, 8000, 7000)
    tab = charts(history, locale=tag, **device)
    for percent in 100, 200:
        set_text_size(tab, percent)
        tab.page.wait_for_function(ALL_LABELLED_AT, arg=12 * percent // 100)
        for canvas in tab["#charts canvas"].all():
            assert_labels_are_whole(canvas)
