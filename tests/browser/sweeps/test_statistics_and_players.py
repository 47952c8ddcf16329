"""Statistics and Players, with long names and numbers: in large text and in forced colours."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from minesweeper.translations import languages
from tests.browser.dailies import daily_row
from tests.browser.looks import set_text_size
from tests.browser.tab import LAPTOP, PHONE
from tests.clock import NOON
from tests.games import encoded, wasteful

pytestmark = pytest.mark.slow

# Text that leaves any box around it or the window, or lies over other text.
MISPLACED_TEXT = """(root) => {
  const [found, lines] = [new Set(), []];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !parentElement.checkVisibility()) continue;
    if (parentElement.closest(".visually-hidden")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const line of range.getClientRects()) {
      for (let box = parentElement; box; box = box.parentElement) {
        const { display, overflowX } = getComputedStyle(box);
        if (overflowX === "auto" && box.matches("nav")) break;
        const { left, right } = box.getBoundingClientRect();
        const sticksOut = line.left < left - 1 || line.right > right + 1;
        if (sticksOut && display !== "contents") found.add(`cut: ${data}`);
      }
      const middle = (line.top + line.bottom) / 2;
      for (const [text, { left, right, top, bottom }] of lines) {
        const isOver = left < line.right - 1 && line.left < right - 1;
        if (isOver && top < middle && middle < bottom) found.add(`${data} over ${text}`);
      }
      lines.push([data, line]);
    }
  }
  return [...found];
}"""


def day(ago):
    return str(NOON.date() - timedelta(ago))


def expert_game(number):
    at = int((NOON - timedelta(hours=40 * (119 - number))).timestamp() * 1000)
    result = ("won", "lost", "won", "assisted", "lost", "won")[number % 6]
    ms = 260_000 - 1000 * number + 7919 * number % 50_000
    return [f"g{number}", at, "expert", result, ms, 150, 260 - number * 7 % 60, "keys", ""]


def busy_device(open_tab, **options):
    tab = open_tab(reduced_motion="reduce", **options)
    results = "won", "lost", "assisted"
    dailies = [daily_row(day(ago), results[ago % 3]) for ago in range(40) if ago % 5 != 4]
    tab.store("history", dailies + [expert_game(number) for number in range(120)])
    tab.store("causes", {"mistake": ["g118", "g1", "g4"], "luck": ["g115", "g7"]})
    tab.store("reviews", {"g119": {"saved": encoded(wasteful()), "pinned": True}}, version=2)
    tab.store("reports", [{"name": "Grandmother", "day": day(0), "result": "assisted", "ms": 1}])
    tab.add_players("Maximiliane-Wolfgang", "Ben", "W" * 20)
    tab.switch_to("Maximiliane-Wolfgang")
    return tab


def screens(tab):
    """Opens each in turn, and yields its name."""
    tab.page.goto(f"{tab.url}statistics?board=expert")
    expect(tab["#charts canvas"]).to_have_count(3)
    tab["#trends summary"].click()
    yield "expert"
    tab.page.goto(f"{tab.url}statistics?board=daily")
    expect(tab[".household tbody tr"]).to_have_count(4)
    yield "daily"
    tab.page.goto(f"{tab.url}players")
    tab["[data-renames]"].first.click()
    yield "players"
    tab["[data-removes]"].last.click()
    yield "removal"


@pytest.mark.parametrize(
    ("tag", "device"), [*((tag, PHONE) for tag in languages.tags()), ("de", LAPTOP), ("ru", LAPTOP)]
)
def test_all_text_is_whole_at_any_size(open_tab, tag, device):
    tab = busy_device(open_tab, locale=tag, **device)
    misplaced = {}
    for screen in screens(tab):
        for percent in 100, 150, 200:
            set_text_size(tab, percent)
            if found := tab["main, dialog[open]"].last.evaluate(MISPLACED_TEXT):
                misplaced[screen, percent] = found
    assert not misplaced, str(misplaced)


def test_on_a_phone_the_chosen_board_is_wholly_in_view(open_tab):
    tab = busy_device(open_tab, locale="de", **PHONE)
    tab.page.goto(f"{tab.url}statistics?board=daily")
    expect(tab["#categories [aria-current]"]).to_be_in_viewport(ratio=1)


def style(locator, name):
    return locator.first.evaluate("(one, name) => getComputedStyle(one)[name]", name)


@pytest.mark.parametrize(("system", "theme"), [("light", "dark"), ("dark", "light")])
def test_in_forced_colours_every_state_shows_whatever_the_theme(open_tab, system, theme):
    tab = busy_device(open_tab, forced_colors="active", color_scheme=system)
    tab.choose("theme", theme)
    ink = style(tab["body"], "color")

    def differ(one, other, name="backgroundColor"):
        return style(tab[one], name) != style(tab[other], name)

    tab.open_statistics("Daily")
    assert differ("#categories [aria-current]", "#categories a:not([aria-current])", "color")
    expect(tab["#calendar [data-result=won]"].last).to_have_css("background-color", ink)
    assert differ(".household [data-mark=won]", ".household [data-mark=unplayed]", "color")
    assert differ(".household [aria-current]", ".household th", "textDecorationLine")
    assert differ(".key .line", ".key .dot", "color")
    expect(tab[".split [data-cause=mistake]"]).to_have_css("background-color", ink)

    tab.visit("players")
    assert differ("#roster [aria-pressed=true]", "#roster [aria-pressed=false]", "color")
    assert differ("#roster [data-colour=blue]", "#roster [data-colour=red]")
    expect(tab[".colours :checked"]).to_have_css("border-color", ink)
    tab["#roster [data-renames]"].first.press("Shift+Tab")
    expect(tab["#roster [aria-pressed=true]"]).to_have_css("outline-style", "double")

    tab.page.set_viewport_size(PHONE["viewport"])
    tab.page.goto(f"{tab.url}review?game=g119")
    expect(tab["#timeline .tick"].first).to_have_css("fill", ink)
    tab.press("Summary")
    expect(tab["#review-fold"]).to_have_css("outline-style", "solid")
