import re

import pytest

from minesweeper.dealing import clearing
from minesweeper.rules import grid
from minesweeper.web import create_app
from tests.games import wall
from tests.server import KEY
from tests.web.player import Player, parse

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/mines"}


@pytest.mark.parametrize("path", ["/", "/daily/", "/help", "/offline", "/nowhere"])
def test_pages_are_locked_down_and_have_nothing_inline(player, path):
    response = player.client.get(path)
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy.split("; ")
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert response.headers["Referrer-Policy"] == "same-origin"
    assert response.headers["Cache-Control"] == "no-store"
    assert not parse(response, response.status_code).select("script:not([src]), style, [style]")
    tags = parse(response, response.status_code).find_all()
    assert not [name for tag in tags for name in tag.attrs if name.startswith(("on", "hx-on"))]
    assert "://" not in re.sub("<code>.*?</code>", "", response.text)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 303),
        ({"Origin": "http://localhost"}, 303),
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_posts_from_other_sites_are_refused(player, headers, status):
    assert player.client.post("/new", headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/reveal", "/import", "/forget"])
def test_a_large_body_is_refused_and_the_game_stays(player, path):
    assert "64 kB" in player.hold(wall()).post(path, 413, cell="1" * 70_000).message
    assert player.game() == wall()


@pytest.mark.parametrize(("path", "status"), [("/nowhere", 404), ("/reveal", 405)])
def test_error_pages_lead_back_to_the_game(player, path, status):
    assert player.page(path, status).find(id="way-back")["href"] == "/"


def test_only_the_worker_may_compile_webassembly(player):
    worker = (
        player.page().select_one("script[type=module]")["src"].replace("main", "offline/worker")
    )
    assert "wasm-unsafe-eval" in player.client.get(worker).headers["Content-Security-Policy"]
    for other in "/", worker.replace("offline/worker", "main"):
        assert "wasm" not in player.client.get(other).headers.get("Content-Security-Policy", "")


@pytest.mark.parametrize(
    ("trusted", "location"), [([], "/"), (["10.0.0.0/8"], "/"), (["127.0.0.1"], "/mines/")]
)
def test_only_a_trusted_proxy_is_believed(trusted, location):
    player = Player(create_app({"SECRET_KEY": KEY, "TRUSTED_PROXIES": trusted}))
    response = player.client.post("/new", headers=FORWARDED)
    attributes = response.headers["Set-Cookie"].split("; ")
    assert response.location == location
    assert f"Path={location}" in attributes
    assert ("Secure" in attributes) == (location == "/mines/")


def test_caches_stay_bounded_as_sizes_are_played(player):
    for width in range(5, 51):
        player.post("/new", preset="custom", width=width, height=6, mines=width, no_guess="on")
        player.post("/reveal", cell=0)
    assert grid.shared_grid.cache_info().currsize <= 32
    assert clearing._geometry.cache_info().currsize <= 16
