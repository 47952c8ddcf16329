"""Questions about what a page shows."""

from axe_playwright_python.sync_playwright import Axe


def audit(tab):
    violations = Axe().run(tab.page).response["violations"]
    found = [(v["id"], [node["target"] for node in v["nodes"]]) for v in violations]
    assert not found, (tab.page.url, found)


def marked(tab, attribute):
    return set(tab[f"[{attribute}]"].evaluate_all("(all) => all.map((e) => +e.dataset.cell)"))


def out_of_sight(locator):
    """How many of these are off the screen, panned away, or under something."""
    assert locator.count()
    return locator.evaluate_all(COUNT_COVERED)


COUNT_COVERED = """(all) => all.filter((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


def set_text_size(tab, percent):
    tab["html"].evaluate("(html, percent) => (html.style.fontSize = `${percent}%`)", percent)
