"""The engine's quick start, tried under this Python."""

import shutil
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile
from zipimport import zipimporter

from minesweeper.web.offline import bytecode
from minesweeper.web.offline.archive import python_archive

START = """
import sys
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and compiled.append(str(args[1])))
from minesweeper.web.offline import bytecode, device
device.Device("http://localhost/", "any")
print(sum(name.startswith(sys.argv[1]) for name in compiled))
open("../bytecode.zip", "wb").write(bytecode.application())
"""


def files_compiled_by_a_start(folder, *archives):
    for archive in archives:
        ZipFile(BytesIO(archive)).extractall(folder)
    command = [sys.executable, "-B", "-c", START, str(folder)]
    return int(subprocess.check_output(command, cwd=folder))


def test_with_its_bytecode_the_app_starts_without_compiling_a_module_or_a_template(tmp_path):
    folder = tmp_path / "app"
    assert files_compiled_by_a_start(folder, python_archive()) > 100
    shutil.rmtree(folder)
    stored = (tmp_path / "bytecode.zip").read_bytes()
    assert files_compiled_by_a_start(folder, python_archive(), stored) == 0


def test_the_standard_library_gains_bytecode_and_keeps_what_is_not_imported_yet(
    tmp_path, monkeypatch
):
    path = tmp_path / "library.zip"
    with ZipFile(path, "w") as library:
        library.writestr("in_use.py", "ANSWER = 42")
        library.writestr("unused.py", "")
    monkeypatch.syspath_prepend(path)
    import_module("in_use")
    quick = tmp_path / "quick.zip"
    quick.write_bytes(bytecode.standard_library())
    del sys.modules["in_use"]
    importer = zipimporter(str(quick))
    assert importer.get_filename("in_use").endswith(".pyc")
    assert importer.get_filename("unused").endswith(".py")
