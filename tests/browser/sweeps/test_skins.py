"""Every skin, light and dark: its colours, its pictures and its motion."""

import pytest
from playwright.sync_api import expect

from tests.games import nearly_won, wall

pytestmark = pytest.mark.slow

SKINS = ["modern", "classic", "contrast"]
# Each colour that is drawn on a cell, and the cell's own.
INK_AND_FACE = [
    *((f"n{number}", "open") for number in range(1, 9)),
    ("finished", "open"),
    *((f"on-{face}", face) for face in ("covered", "mined", "blast", "safe", "lit", "shared")),
    *((f"on-{face}", face) for face in ("unsafe", "supposed", "settled")),
]
_RGB = """(html, name) => {
  html.style.color = `var(--${name})`;
  return getComputedStyle(html).color.match(/\\d+/g).map(Number);
}"""
_MOVING = "() => document.getAnimations().map((one) => one.animationName ?? one.transitionProperty)"


def luminance(tab, name):
    parts = [part / 255 for part in tab["html"].evaluate(_RGB, name)]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return sum(weight * p for weight, p in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(tab, *names):
    darker, lighter = sorted(luminance(tab, name) for name in names)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_all_that_is_on_a_cell_can_be_read(open_tab, skin, theme):
    tab = open_tab(color_scheme=theme)
    tab.choose("skin", skin)
    least = 7 if skin == "contrast" else 4.5
    pairs = INK_AND_FACE + [("covered", "open")] * (skin == "contrast")
    assert [pair for pair in pairs if contrast(tab, *pair) < least] == []


def test_the_theme_and_the_skin_apply_before_the_page_is_drawn(open_tab):
    tab = open_tab()
    tab.choose("theme", "dark")
    tab.choose("skin", "classic")
    tab.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    tab.page.reload()
    expect(tab["html"]).to_have_css("color-scheme", "dark")
    expect(tab["html"]).to_have_attribute("data-skin", "classic")


def test_classic_has_segment_counters_and_a_face_for_each_ending(open_tab):
    tab = open_tab(nearly_won())
    tab.choose("skin", "classic")
    tab.page.wait_for_function("() => [...document.fonts].some((one) => one.status === 'loaded')")
    faces = set()
    for control in "#undo", "#c15", "#undo":
        tab.at_once(control)
        faces.add(tab.button("New game").evaluate("(one) => getComputedStyle(one).backgroundImage"))
    tab.win()
    faces.add(tab.button("New game").evaluate("(one) => getComputedStyle(one).backgroundImage"))
    assert len(faces) == 3


@pytest.mark.parametrize("skin", SKINS)
def test_a_mine_has_one_picture(open_tab, skin):
    tab = open_tab(wall())
    tab.choose("skin", skin)
    tab.click(17)
    picture = "(all) => all.map((one) => getComputedStyle(one, '::after').maskImage)"
    pictures = tab["[data-state=mine], [data-state=exploded]"].evaluate_all(picture)
    tab.press("Why?")
    pictures += tab["[data-sign=mine]"].evaluate_all(picture)
    assert (len(pictures), len(set(pictures))) == (5, 1)
    assert pictures[0].startswith("url(")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_flag_an_opening_and_a_win_move_unless_motion_is_reduced(open_tab, motion):
    tab = open_tab(wall(), reduced_motion=motion)
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    tab.click(15, button="right")
    tab.click(16)
    moving = set(tab.page.evaluate(_MOVING))
    tab.win()
    moving |= set(tab.page.evaluate(_MOVING))
    assert moving == (
        set() if motion == "reduce" else {"pop", "background-color", "gleam", "arrive"}
    )
