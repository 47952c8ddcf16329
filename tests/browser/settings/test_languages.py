"""The page in another language: all of it, in the room that a phone has, and from then on."""

import re
from time import monotonic

import polib
import pytest
from playwright.sync_api import expect

from minesweeper.formats import share_code
from minesweeper.translations import languages, own_name
from tests.browser.engine import ready_tab
from tests.browser.tab import PATIENCE_MS, PHONE, stopped_at
from tests.browser.tour import tour
from tests.clock import NOON
from tests.games import nearly_won, wall, wasteful

TURNED = {**PHONE, "viewport": {"width": 640, "height": 360}}
NO_ENGLISH = re.compile("^[^A-Za-z]+$")
# Text that sticks out of its button, or of anything that clips it and does not scroll.
CUT_OFF = """() => {
  const layers = document.querySelectorAll("body, dialog[open], :popover-open");
  const root = layers[layers.length - 1];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = root.scrollWidth > root.clientWidth ? [`#${root.id} scrolls sideways`] : [];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const isShown = parentElement.checkVisibility({ visibilityProperty: true });
    if (!isShown || parentElement.closest(".visually-hidden, .board, #categories, svg")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    for (let box = parentElement; box && width && data.trim(); box = box.parentElement) {
      const { overflowX, clipPath } = getComputedStyle(box);
      if (clipPath !== "none") break;
      if (overflowX === "visible" && !box.matches("button, .button, label, html")) continue;
      const edges = box.getBoundingClientRect();
      const sticksOut = left < edges.left - 1 || right > edges.right + 1;
      if (edges.width && sticksOut) found.push(data.trim());
      if (box.matches("dialog, [popover]")) break;
    }
  }
  return [...new Set(found)];
}"""
# All that is shown or spoken, hidden dialogs and templates included.
WORDS = """() => {
  const templates = [...document.querySelectorAll("template")].map(({ content }) => content);
  const all = [document.body, ...templates].flatMap((root) => [...root.querySelectorAll("*")]);
  const spoken = ["aria-label", "aria-valuetext", "title", "data-done-text"];
  const parts = all.filter((one) => !one.matches("noscript")).flatMap((one) => [
    ...spoken.map((name) => one.getAttribute(name) ?? ""),
    ...[...one.childNodes].map((node) => (node instanceof Text ? node.data : "")),
  ]);
  return [document.title, ...parts].map((part) => part.trim()).filter(Boolean);
}"""


def latin_words(text):
    return set(re.findall(r"[A-Za-z]{2,}", re.sub(r"%\(\w+\)s|http://\S*", " ", text)))


def allowed_in(tag):
    """Such as ZiNi and CSV, and the languages' own names."""
    catalogue = polib.pofile(languages.FOLDER / f"{tag}.po")
    texts = [text for entry in catalogue for text in (entry.msgstr, *entry.msgstr_plural.values())]
    return latin_words(" ".join(texts + [own_name(languages.load(t)) for t in languages.tags()]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tag", "device"), [("de", PHONE), ("de", TURNED), ("ru", PHONE), ("ja", PHONE)]
)
def test_on_a_phone_nothing_is_cut_off_and_no_text_bypasses_the_catalogue(open_tab, tag, device):
    tab = open_tab(locale=tag, reduced_motion="reduce", **device)
    tab.tolerate("status of 400")
    cut_off, latin = {}, set()
    for screen in tour(tab):
        if texts := tab.page.evaluate(CUT_OFF):
            cut_off[screen] = texts
        latin |= latin_words(" ".join(tab.page.evaluate(WORDS)))
    assert cut_off == {}
    if tag != "de":
        assert latin - allowed_in(tag) == set()


def test_a_choice_draws_the_screen_as_a_fresh_one_would_be_and_keeps_its_state(open_tab):
    tab = open_tab(wall(), locale="es", prepare=stopped_at(NOON))
    expect(tab["html"]).to_have_attribute("lang", "es")
    tab["#hint"].click()
    tab["#flag-mode"].click()
    tab["#settings-link"].click()
    tab["#setting-language"].focus()
    tab["#setting-language"].select_option(label="Русский")
    expect(tab["h1"]).to_have_text("Настройки")
    expect(tab["#setting-language"]).to_be_focused()
    redrawn = set(tab.page.evaluate(WORDS))

    assert 'lang="ru"' in tab.page.reload().text()
    expect(tab["#setting-language"]).to_have_value("ru")
    assert redrawn == set(tab.page.evaluate(WORDS))
    tab.back()
    expect(tab["#message"]).to_have_text(NO_ENGLISH)
    expect(tab["#flag-mode"]).to_have_attribute("aria-pressed", "true")


def test_every_screen_follows_a_language_that_is_chosen_in_another_tab(open_tab):
    tab = open_tab()
    tab.add_players("Аня", "Боря")
    tab.visit("players")
    tab.sibling().choose("language", "ru")
    expect(tab["h1"]).to_have_text("Игроки")
    assert latin_words(" ".join(tab.page.evaluate(WORDS))) - allowed_in("ru") == set()


@pytest.mark.slow
def test_a_drill_and_an_offer_outlast_a_change_of_language(open_tab):
    tab = open_tab()
    tab.page.goto(f"{tab.url}learn/?drill=1-2")
    drill = tab["#saved [name=saved]"].input_value()
    tab.sibling().choose("language", "ja")
    expect(tab.cell(0)).to_have_attribute("aria-label", NO_ENGLISH)
    expect(tab["#saved [name=saved]"]).to_have_value(drill)
    tab.page.goto(f"{tab.url}?board={share_code.encode(wasteful())}")
    tab.sibling().choose("language", "")
    expect(tab["#offer-text"]).to_contain_text("A shared board: 5 × 5 with 3 mines.")


@pytest.mark.slow
def test_each_player_has_a_language_and_one_without_a_choice_follows_the_browser(open_tab):
    tab = open_tab(nearly_won(), locale="fr")
    tab.add_players("Ana", "Ben")
    tab.choose("language", "de")
    tab.click(24)
    expect(tab["#outcome .time"]).to_have_text(re.compile(r"\d,\d\d"))
    for name, tag in ("Ben", "fr"), ("Ana", "de"):
        tab.switch_to(name)
        expect(tab["html"]).to_have_attribute("lang", tag)
    tab.page.context.clear_cookies()
    tab.page.reload()
    expect(tab["html"]).to_have_attribute("lang", "de")
    tab.choose("language", "")
    expect(tab["html"]).to_have_attribute("lang", "fr")


@pytest.mark.slow
def test_without_scripts_a_language_is_chosen_from_a_form_and_scripts_then_keep_it(open_tab):
    tab = open_tab(java_script_enabled=False)
    tab["#language-form select"].select_option(label="日本語")
    tab.button("Change language").click()
    expect(tab["html"]).to_have_attribute("lang", "ja")
    cookies = tab.page.context.cookies()
    scripted = open_tab(prepare=lambda page: page.context.add_cookies(cookies))
    scripted["#settings-link"].click()
    expect(scripted["#setting-language"]).to_have_value("ja")


@pytest.mark.slow
def test_a_cold_start_offline_is_in_the_chosen_language(open_tab, own_server):
    tab = ready_tab(open_tab, wall(), own_server.url)
    tab.choose("language", "ru")
    cached = "async () => (await caches.match('/offline')).headers.get('Content-Language') === 'ru'"
    deadline = monotonic() + PATIENCE_MS / 1000
    while not tab.page.evaluate(cached):
        assert monotonic() < deadline
    own_server.stop()
    assert 'lang="ru"' in tab.page.goto(f"{tab.url}help").text()
    tab.page.goto(tab.url)
    tab["#hint"].click()
    expect(tab["#message"]).to_have_text(NO_ENGLISH)
