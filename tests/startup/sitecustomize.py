"""Python runs this as a `Server` starts. It sets that process's clock as tests/clock.py says."""

import os
import sys
from importlib.util import find_spec
from time import time

# The benchmarks set no clock, and the environment of a built wheel has no time-machine.
if "TESTS_CLOCK_SHIFT_S" in os.environ and find_spec("time_machine"):
    sys.modules["pytest"] = None  # or time-machine imports it, which slows every start
    import time_machine

    time_machine.travel(time() + float(os.environ["TESTS_CLOCK_SHIFT_S"])).start()
