"""Starting Firefox and WebKit under Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.chromium import LAN_NAME

VENV = Path(__file__).parents[2] / ".venv"
GECKODRIVER = VENV / "geckodriver/bin/geckodriver"
OLDEST_FIREFOX = VENV / "firefox-115/bin/FirefoxApp/firefox"

_HOSTS = Path(__file__).with_name("hosts")
_FIREFOX_PREFERENCES = {
    # Anything but loopback goes to a proxy that refuses it, so it asks no other host.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "network.dns.localDomains": LAN_NAME,
    "network.proxy.no_proxies_on": LAN_NAME,
    "dom.push.connection.enabled": False,
    # Or the first win would ask whether the page may keep its storage.
    "dom.storageManager.prompt.testing": True,
    "dom.storageManager.prompt.testing.allow": True,
}


@contextmanager
def virtual_screen():
    """Yields the environment of a program that is to draw on it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        finally:
            xvfb.terminate()


@contextmanager
def firefox(environment, program=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(program or shutil.which("firefox-esr") or shutil.which("firefox"))
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(str(GECKODRIVER), env=environment)
    # Bound, so that no other program has the port, but never listening.
    with socket.socket() as proxy:
        proxy.bind(("127.0.0.1", 0))
        for scheme in "http", "ssl":
            options.set_preference(f"network.proxy.{scheme}_port", proxy.getsockname()[1])
        with webdriver.Firefox(options, service) as driver:
            yield driver


def oldest_firefox(environment):
    return firefox(environment, OLDEST_FIREFOX)


def webkit(environment):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # With no graphics card, its compositor crashes now and then as a window is resized.
    environment = environment | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    # WebKit has no setting that maps a name, so it gets a hosts file of its own.
    environment |= {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(_HOSTS)}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)
