"""The page in another language: all of it, and from then on."""

import re
from time import monotonic

import pytest
from playwright.sync_api import expect

from minesweeper.formats import share_code
from tests.browser.engine import ready_tab
from tests.browser.tab import PATIENCE_MS, stopped_at
from tests.browser.words import WORDS, allowed_in, latin_words
from tests.clock import NOON
from tests.games import nearly_won, wall, wasteful

NO_ENGLISH = re.compile("^[^A-Za-z]+$")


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
    expect(tab["[data-measure=time] dd"]).to_have_text(re.compile(r"\d,\d\d"))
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
