"""Under a catalogue that marks every message, no unmarked word may reach the player."""

import json
import re
from dataclasses import replace
from functools import cache
from gettext import NullTranslations
from io import BytesIO
from itertools import product

import pytest
from bs4.element import Doctype

from minesweeper.dealing.daily import daily_game
from minesweeper.formats import share_code
from minesweeper.learning import saved_exercise
from minesweeper.learning.lessons import Lesson
from minesweeper.logic.patterns import Pattern
from minesweeper.rules.cells import each
from minesweeper.rules.moves import Action
from minesweeper.rules.setup import Setup
from minesweeper.translations import catalogue, languages
from minesweeper.web.lib import paths
from minesweeper.web.screens.script_messages import script_messages
from tests.games import encoded, nearly_won, opened, safe_cells, tricky_endgame, wall, wasteful
from tests.translations.messages import extracted
from tests.web.player import TODAY, parse
from tests.web.screens.test_screens import ADDRESSES

SPOKEN = ["aria-label", "title", "data-title", "data-done-text"]
MARKED = re.compile("«[^«»]*»")


@cache
def offered():
    """The messages that a translator would be given."""
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in extracted()}


class Marking(NullTranslations):
    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return f"«{message}»" if (context, message, "") in offered() else message

    def ngettext(self, singular, plural, count):
        form = singular if count == 1 else plural
        return f"«{form}»" if (None, singular, plural) in offered() else form


@pytest.fixture(autouse=True)
def _marking(monkeypatch):
    monkeypatch.setattr(languages, "load", lambda tag: Marking())
    token = catalogue.set(Marking())
    yield
    catalogue.reset(token)


def unmarked_words(text):
    while MARKED.search(text):
        text = MARKED.sub("", text)
    return re.findall(r"[A-Za-z]{2,}", text)


def assert_all_marked(page):
    texts = ["".join(s for s in page.find_all(string=True) if not isinstance(s, Doctype))]
    texts += [element[name] for name in SPOKEN for element in page.select(f"[{name}]")]
    assert "«" in "".join(texts)
    assert [word for text in texts for word in unmarked_words(text)] == []


def test_pages(player):
    link = "/?board=" + share_code.encode(nearly_won().play(Action.REVEAL, 24, 5000))
    daily = "/?board=" + share_code.encode(daily_game(TODAY, practice=False))
    for path in *ADDRESSES, "/offline", link, daily, "/density?width=9&height=9&mines=9":
        assert_all_marked(player.page(path))
    for path, status in ("/nowhere", 404), ("/hint", 405), ("/board.mbf", 409), ("/?board=x", 400):
        assert_all_marked(player.page(path, status))


def test_refusals(player):
    assert_all_marked(player.post("/new", 400, preset="custom", width="x"))
    assert_all_marked(player.post("/daily/new", 400, date="2001-01-01"))
    assert_all_marked(player.post("/import", 400, board=(BytesIO(b"6x5x1\nMH"), "short.mine")))
    assert_all_marked(player.post("/flag", revision="other.1"))
    assert_all_marked(player.post("/daily/new", date=TODAY, practice="on"))


def test_a_whole_game_with_the_coach(player):
    player.hold(replace(opened(Setup.named("intermediate", hexagonal=True)), to_beat_ms=5000))
    assert_all_marked(player.post("/odds"))
    while not player.game().over:
        answer = player.post("/hint")
        assert_all_marked(answer)
        ((cell, hint),) = answer.cells("data-hint").items()
        cell = cell if hint == "safe" else safe_cells(player.game())[0]
        assert_all_marked(player.post("/reveal", cell=cell))
    assert_all_marked(player.post("/share"))


def test_a_loss_and_its_review(player):
    player.hold(wall()).post("/flag", cell=15)
    assert_all_marked(player.post("/reveal", cell=17))
    assert_all_marked(player.post("/share"))
    assert_all_marked(player.post("/review", reviewed=encoded(player.game())))
    for step in range(3):
        assert_all_marked(
            player.post("/review/comment", reviewed=encoded(player.game()), step=step)
        )


@pytest.mark.parametrize("game", [wasteful(), tricky_endgame().play(Action.REVEAL, 14, 9000)])
def test_the_review_screen_and_every_comment(player, game):
    fields = {"reviewed": encoded(game), "notes": "i100.0"}
    assert_all_marked(player.post("/review", **fields))
    for step, proof in product(range(len(game.moves) + 1), ["on", "off"]):
        assert_all_marked(player.post("/review/comment", step=step, proof=proof, **fields))


def test_lessons_and_drills(player):
    paths = [f"/learn/?lesson={lesson.value}" for lesson in Lesson]
    paths += [f"/learn/?pattern={pattern.value}" for pattern in Pattern]
    for path in (
        "/learn/",
        "/learn/guessing",
        "/learn/puzzles",
        "/learn/rush",
        "/learn/rush?round=0~4~3~0~2~9000",
        *paths,
    ):
        assert_all_marked(player.page(path))
    saved = player.page("/learn/?drill=count").field("saved")
    for _stage in range(3):
        assert_all_marked(answer := player.post("/learn/hint", saved=saved))
        saved = answer.field("saved")
    for cell in each(saved_exercise.decode(saved).puzzle.clues.covered):
        assert_all_marked(player.post("/learn/reveal", saved=saved, cell=cell))


def test_what_the_scripts_say(player):
    page = parse(player.client.get("/"))
    for message in json.loads(page.find(id="screen")["data-messages"]).values():
        for form in message.values() if isinstance(message, dict) else [message]:
            assert MARKED.fullmatch(form)


def test_scripts_name_only_messages_that_exist_and_hold_no_sentence():
    source = "".join(path.read_text() for path in paths.files(paths.STATIC / "js"))
    named = re.findall(r'\b(?:text|warnOnce|BackupError)\("([\w.]+)"', source)
    named += re.findall(
        r'"((?:backup|cell|copy|costs|daily|focus|ghosts|learn|luck|next|name|players|report|share|sitting|standing|storage)\.\w+)"',
        source,
    )
    assert len(named) > 40
    assert set(named) <= set(script_messages())
    code = re.sub(r"/\*.*?\*/|//[^\n]*|new Error\([^\n]*", "", source, flags=re.DOTALL)
    assert re.findall(r'["`][A-Z][a-z]+ [^\n]*', code) == []
