"""One date for the whole run, on every clock, even if midnight passes meanwhile.

Python's clock is set to noon, here and in each `Server`. A browser keeps the real clock, in a time
zone where the date has hours to go. The offline engine goes by the real date in UTC, and accepts
yesterday's daily as the server does.
"""

import os
from datetime import datetime, timezone
from time import time

import time_machine

# Through the environment, the workers of pytest-xdist agree on it.
_BEGAN = datetime.fromtimestamp(
    float(os.environ.setdefault("TESTS_BEGAN", str(time()))), timezone.utc
)
NOON = _BEGAN.replace(hour=12, minute=0, second=0, microsecond=0)
_SHIFT_S = (NOON - _BEGAN).total_seconds()
# Etc/GMT+3 is three hours behind UTC.
BROWSER_ZONE = "UTC" if _BEGAN.hour < 21 else "Etc/GMT+3"


def set_to_noon():
    os.environ["TESTS_CLOCK_SHIFT_S"] = str(_SHIFT_S)  # for startup/sitecustomize.py
    time_machine.travel(time() + _SHIFT_S).start()


def browser_time():
    """The real time, in seconds."""
    return time() - _SHIFT_S
