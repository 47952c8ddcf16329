"""The key that signs the cookie: making it, keeping it and changing it."""

import stat
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from flask import Flask

from minesweeper.web import create_app
from minesweeper.web.hosting import keys
from tests.games import wall
from tests.server import KEY
from tests.web.player import Player


@pytest.fixture
def key_file(tmp_path, monkeypatch):
    monkeypatch.delenv("MINESWEEPER_SECRET_KEY", raising=False)
    monkeypatch.setattr(keys, "user_config_path", lambda *_, **__: tmp_path / "config")
    return tmp_path / "config/secret-key"


@pytest.mark.parametrize(
    ("setting", "accepted"),
    [
        ("", []),
        (" , ", []),
        ("correct horse battery staple", ["correct horse battery staple"]),
        ("one, two, buckle a shoe", ["one, two, buckle a shoe"]),
    ],
)
def test_no_word_of_an_old_key_is_a_key(setting, accepted):
    assert keys.listed_in(setting) == accepted


def test_several_old_keys_are_separated_by_commas():
    assert {"the first of two keys", "the second of two keys"} < set(
        keys.listed_in("the first of two keys, the second of two keys")
    )


def test_a_game_survives_a_change_of_key(monkeypatch):
    monkeypatch.setenv("MINESWEEPER_SECRET_KEY", "the new key, long enough")
    monkeypatch.setenv("MINESWEEPER_OLD_KEYS", KEY)
    player = Player(create_app()).hold(wall())
    player.post("/flag", cell=15)
    monkeypatch.delenv("MINESWEEPER_OLD_KEYS")
    later = Player(create_app())
    later.client.set_cookie("minesweeper_game", player.client.get_cookie("minesweeper_game").value)
    assert later.page().status["flags"] == "1"


def test_workers_that_start_together_share_one_private_key(key_file):
    # Built beforehand: adding routes from several threads can crash Python 3.11's parser.
    apps = [Flask(__name__) for _ in range(8)]
    together = Barrier(len(apps))

    def start(app):
        together.wait()
        keys.init_app(app)
        return app.secret_key

    with ThreadPoolExecutor(len(apps)) as workers:
        made = set(workers.map(start, apps))
    assert made == {key_file.read_text().strip()}
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    assert list(key_file.parent.iterdir()) == [key_file]


def test_where_nothing_can_be_written_the_key_is_temporary(key_file, caplog):
    key_file.parent.write_text("a file where the folder should be")
    assert create_app().secret_key != create_app().secret_key
    assert "temporary key" in caplog.text
