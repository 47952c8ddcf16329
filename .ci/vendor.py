"""Fetch the vendored libraries again, and check every file against its pinned hash.

    python .ci/vendor.py                  restore what static/vendor/pinned.json describes
    python .ci/vendor.py htmx 4.0.2       move one library to another version, and pin that

It needs npm, which knows where packages come from.
"""

import json
import subprocess
import sys
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

VENDOR = Path(__file__).parents[1] / "static/vendor"
PINS = VENDOR / "pinned.json"


def download(package: str, version: str, paths: list[str]) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", f"{package}@{version}"], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            members = {path: archive.extractfile(f"package/{path}") for path in paths}
            return {path: member.read() for path, member in members.items() if member}


def main(moved: str = "", new_version: str = "") -> None:
    pins = json.loads(PINS.read_text())
    if moved:
        pins[moved]["version"] = new_version
    fetched = {}
    for name, library in pins.items():
        files = library["files"]
        contents = download(library["package"], library["version"], [f["from"] for f in files])
        for file in files:
            content = fetched[VENDOR / name / file["to"]] = contents[file["from"]]
            if name == moved:
                file["sha256"] = sha256(content).hexdigest()
            elif file["sha256"] != sha256(content).hexdigest():
                sys.exit(f"{name}: {file['from']} does not match its hash. Nothing was changed.")
    for path, content in fetched.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    PINS.write_text(json.dumps(pins, indent=2) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
