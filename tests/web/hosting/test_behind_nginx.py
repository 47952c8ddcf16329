import pytest

from minesweeper.rules.cells import each
from minesweeper.rules.game import Status
from minesweeper.web.lib.forms import utc_today
from tests import videos
from tests.games import safe_cells, wall
from tests.nginx import behind_nginx
from tests.web.player import Curl


@pytest.mark.slow
def test_the_longest_game_and_a_daily_outlive_one_of_two_servers(tmp_path):
    with behind_nginx(tmp_path) as (url, servers):
        curl = Curl(url)
        curl.opener.addheaders = [("HX-Request", "true")]

        def post(route, **fields):
            curl.post(route, **fields)
            assert len(f"Set-Cookie: {curl.headers['Set-Cookie']}; Secure") < 3000

        post("daily/new", date=utc_today())
        covered = safe_cells(curl.game("daily"))[0]
        for _ in range(700):  # until its cookie is full too
            post("daily/flag", cell=covered)
        daily = curl.game("daily")

        post("new", preset="custom", width=50, height=40, mines=900)
        post("reveal", cell=0)
        game = curl.game()
        moves = [("flag", cell) for cell in each(game.layout.mines)]
        moves += [("reveal", cell) for cell in safe_cells(game)]
        for played, (route, cell) in enumerate(moves):
            if played == len(moves) // 2:
                servers[0].stop()
            post(route, cell=cell)

        assert curl.game().status is Status.WON
        assert curl.game().position.flags == game.layout.mines
        assert curl.game("daily") == daily
        assert daily.folded + len(daily.moves) == 700


@pytest.mark.slow
def test_a_recording_of_two_megabytes_passes_nginx_and_waitress(tmp_path):
    layout = wall().layout
    text = videos.rawvf(layout, videos.winning_clicks(layout)).decode().ljust(2**21, "x")
    with behind_nginx(tmp_path) as (url, _servers):
        assert 'data-result="won"' in Curl(url).post("load", code=text)
