"""Finding and starting Chromium. Run as a module, it fails when there is none."""

import os
import shutil

from playwright.sync_api import Browser, Playwright, sync_playwright

# Names that resolve to this machine, but which the browser treats as plain HTTP on a LAN.
LAN_NAME = "mines.home.test"
UNDERSCORED_NAME = "home_server.home.test"
# The same engine without the browser around it. It opens a profile much sooner.
HEADLESS_SHELL = "chromium-headless-shell"

_PLACES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def find(playwright: Playwright, prefer: str = "") -> str:
    chosen = os.environ.get("CHROMIUM", "")
    for place in chosen, prefer, *_PLACES, playwright.chromium.executable_path:
        if path := shutil.which(place):
            return path
    raise SystemExit("No Chromium was found: install it, or set CHROMIUM to its path.")


def launch(playwright: Playwright, prefer: str = "") -> Browser:
    rules = "--host-resolver-rules=MAP *.home.test 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find(playwright, prefer), args=[rules, "--no-proxy-server"]
    )


if __name__ == "__main__":
    with sync_playwright() as started:
        print(find(started))
