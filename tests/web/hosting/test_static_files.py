"""How files are sent: whole, compressed, and cached for good."""

import gzip
import json
import tracemalloc
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

from minesweeper.web import create_app
from minesweeper.web.lib import paths
from tests.server import KEY
from tests.web.player import Player


def test_pages_and_static_files_are_compressed_and_files_cached_for_good(player):
    script = player.page().select_one("script[type=module]")["src"]
    for path in "/help", "/service-worker.js", script:
        response = player.client.get(path, headers={"Accept-Encoding": "gzip"})
        assert gzip.decompress(response.data) == player.client.get(path).data
        assert (response.content_encoding, list(response.vary)) == ("gzip", ["Accept-Encoding"])
    assert "immutable" in response.headers["Cache-Control"]
    assert response.cache_control.max_age >= 365 * 24 * 60 * 60
    assert player.client.get(script.replace("/static/", "/static/old")).status_code == 404
    assert player.client.get(script.replace("js/main.js", "../app.py")).status_code == 404


def test_a_file_that_is_edited_under_debug_is_compressed_again(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "STATIC", tmp_path)
    player = Player(create_app({"SECRET_KEY": KEY, "DEBUG": True}))
    for content in b"before", b"after":
        (tmp_path / "edited.js").write_bytes(content)
        url = f"/static/{player.page().html['data-version']}/edited.js"
        response = player.client.get(url, headers={"Accept-Encoding": "gzip"})
        assert gzip.decompress(response.data) == content


def test_no_template_is_left_for_the_first_players_to_compile(monkeypatch):
    app = create_app({"SECRET_KEY": KEY, "PROPAGATE_EXCEPTIONS": True})
    monkeypatch.setattr(app.jinja_env, "compile", None)
    player = Player(app)
    assert player.page().status["status"] == "ready"
    assert player.post("/reveal", cell=40).cells()[40] == "open"


def test_the_engine_is_sent_whole_without_being_held_in_memory(player):
    (name,) = paths.static_names("**/*.wasm")
    script = player.page().select_one("script[type=module]")["src"]
    tracemalloc.start()
    with player.client.get(script.replace("js/main.js", name)) as response:
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert response.data == (paths.STATIC / name).read_bytes()
        assert peak < response.content_length / 10


def test_the_engine_is_compressed_unless_a_part_of_it_is_asked_for(player):
    name = "vendor/pyodide/pyodide.asm.wasm"
    url = player.page().select_one("script[type=module]")["src"].replace("js/main.js", name)
    response = player.client.get(url, headers={"Accept-Encoding": "gzip"})
    assert (response.content_encoding, response.mimetype) == ("gzip", "application/wasm")
    assert gzip.decompress(response.data) == (paths.STATIC / name).read_bytes()
    assert "immutable" in response.headers["Cache-Control"]
    part = player.client.get(url, headers={"Accept-Encoding": "gzip", "Range": "bytes=1000000-"})
    assert part.data == (paths.STATIC / name).read_bytes()[1_000_000:]


def test_scripts_are_sent_as_they_were_written(player):
    folder = player.page().select_one("script[type=module]")["src"].removesuffix("js/main.js")
    for name in paths.static_names("js/**/*.js"):
        assert player.client.get(folder + name).data == (paths.STATIC / name).read_bytes()


def test_a_missing_file_is_not_cached(player):
    script = player.page().select_one("script[type=module]")["src"]
    assert player.client.get(script + "x").headers["Cache-Control"] == "no-store"


def test_the_offline_archive_is_the_running_code_and_no_other_file(player):
    version = player.page().html["data-version"]
    listed = player.client.get(f"/offline/{version}/files.json").json["engine"]["app.zip"]
    archive = ZipFile(BytesIO(player.client.get(listed["url"]).data))
    assert (
        archive.read("minesweeper/rules/grid.py") == (paths.PACKAGE / "rules/grid.py").read_bytes()
    )
    kinds = ".py", ".html", ".mo"
    assert all(name.endswith(kinds) or "LICENSE" in name for name in archive.namelist())
    folders = (
        "minesweeper blinker click flask itsdangerous jinja2 markupsafe werkzeug sweeping_view"
    )
    assert {name.partition("/")[0] for name in archive.namelist()} == set(folders.split())
    assert not [name for name in archive.namelist() if "hosting" in name]


def test_vendored_files_match_their_pinned_hashes():
    vendor = paths.STATIC / "vendor"
    for name, library in json.loads((vendor / "pinned.json").read_text()).items():
        assert (vendor / name / "LICENSE").is_file()
        for file in library["files"]:
            assert sha256((vendor / name / file["to"]).read_bytes()).hexdigest() == file["sha256"]


def test_a_page_preloads_what_its_script_imports_at_once(tmp_path, monkeypatch):
    scripts = {
        "main": 'import "./lib/a.js";\nimport "./missing.js";\nimport("./lib/later.js");',
        "lib/a": 'import {\n  b,\n} from "../lib/b.js";\n/** @import { L } from "./later.js" */',
        "lib/b": 'export { c } from "./c.js";\nimport * as a from "./a.js";',
        "lib/c": 'export const later = () => import("./later.js");',
        "lib/later": "",
    }
    (tmp_path / "js/lib").mkdir(parents=True)
    for name, source in scripts.items():
        (tmp_path / f"js/{name}.js").write_text(source)
    monkeypatch.setattr(paths, "STATIC", tmp_path)
    links = Player(create_app({"SECRET_KEY": KEY})).page().select("[rel=modulepreload]")
    assert [link["href"].split("/js/")[1] for link in links] == ["lib/a.js", "lib/b.js", "lib/c.js"]
